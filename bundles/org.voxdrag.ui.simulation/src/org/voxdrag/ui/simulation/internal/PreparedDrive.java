package org.voxdrag.ui.simulation.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.voxdrag.base.Finding;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.scenario.ScenarioDefinition;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.dynamics.scenario.ScenarioSpec;
import org.voxdrag.ui.simulation.internal.drive.Drive;
import org.voxdrag.ui.simulation.internal.drive.DriveHistory;
import org.voxdrag.ui.simulation.internal.drive.DrivenVehicle;
import org.voxdrag.ui.simulation.internal.drive.Driver;
import org.voxdrag.ui.simulation.internal.drive.DriverInput;
import org.voxdrag.ui.simulation.internal.drive.ManualDriver;
import org.voxdrag.ui.simulation.internal.drive.ScenarioDriver;
import org.voxdrag.ui.simulation.internal.drive.Venue;
import org.voxdrag.ui.simulation.internal.scene.VoxelLoadSampler;

/**
 * A drive that is ready to start, or values that are ready to apply to one.
 *
 * @param vehicles the user's own first, then its ghosts
 * @param watched whether the scenario drives, rather than only giving the air and the road
 * @param findings what is known of the user's own vehicle and of the scenario before the run
 * @param loading of the voxels at rest
 */
record PreparedDrive(
        List<DrivenVehicle> vehicles,
        ScenarioSpec scenario,
        boolean watched,
        Venue venue,
        List<Finding> findings,
        DriveValues values,
        VoxelLoadSampler.Loading loading) {
    /** An earlier run, to go along as a ghost. */
    record LastRun(PreparedDrive prepared, DriveHistory history) {}

    /** The kind of test whose channels the drive has. */
    ScenarioDefinition kind() {
        return watched ? scenario.definition() : ScenarioKind.INPUTS;
    }

    /** A scenario's last run is solved again, so that it goes on past the moment at which it was left. One by hand is its recording. */
    Drive start(DriverInput input, Optional<LastRun> last) {
        List<Driver> drivers = new ArrayList<>();
        for (DrivenVehicle vehicle : vehicles) {
            drivers.add(
                    watched
                            ? new ScenarioDriver(vehicle, scenario, findings)
                            : new ManualDriver(vehicle, new Simulation(vehicle.spec(), scenario.conditions(), 0)));
        }
        if (!watched) {
            return new Drive(drivers, venue, input, last.map(LastRun::history));
        }
        last.map(LastRun::prepared)
                .ifPresent(before -> drivers.add(
                        new ScenarioDriver(before.vehicles().get(0).asLastRun(), before.scenario(), List.of())));
        return new Drive(drivers, venue, DriverInput.IDLE, Optional.empty());
    }
}
