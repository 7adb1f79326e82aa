package org.voxdrag.ui.tests;

import java.util.List;
import java.util.Optional;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.Conditions;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.scenario.ScenarioSpec;
import org.voxdrag.model.Design;
import org.voxdrag.model.rules.Configurations;
import org.voxdrag.render.TerrainTiles;
import org.voxdrag.study.Workshop;
import org.voxdrag.ui.simulation.internal.drive.Drive;
import org.voxdrag.ui.simulation.internal.drive.DriveHistory;
import org.voxdrag.ui.simulation.internal.drive.DrivenVehicle;
import org.voxdrag.ui.simulation.internal.drive.Driver;
import org.voxdrag.ui.simulation.internal.drive.DriverInput;
import org.voxdrag.ui.simulation.internal.drive.ManualDriver;
import org.voxdrag.ui.simulation.internal.drive.ScenarioDriver;
import org.voxdrag.ui.simulation.internal.drive.Venue;

/** Drives by hand, without the window. */
final class Drives {
    private Drives() {}

    static DrivenVehicle vehicle(Design design) {
        return new DrivenVehicle(
                design.getName(), 0, new Workshop().assemble(Configurations.resolve(design), Progress.NONE));
    }

    static Venue venue(Conditions conditions) {
        return Venue.of(conditions, List.of(), TerrainTiles.NONE);
    }

    static Drive byHand(
            List<DrivenVehicle> vehicles, Conditions conditions, DriverInput input, Optional<DriveHistory> lastRun) {
        return new Drive(
                vehicles.stream()
                        .<Driver>map(
                                vehicle -> new ManualDriver(vehicle, new Simulation(vehicle.spec(), conditions, 0)))
                        .toList(),
                venue(conditions),
                input,
                lastRun);
    }

    static Drive watched(DrivenVehicle vehicle, ScenarioSpec scenario) {
        return new Drive(
                List.of(new ScenarioDriver(vehicle, scenario, List.of())),
                venue(scenario.conditions()),
                DriverInput.IDLE,
                Optional.empty());
    }
}
