package org.voxdrag.ui.simulation.internal.drive;

import java.util.List;
import org.voxdrag.dynamics.Conditions;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.scenario.Markings;
import org.voxdrag.geometry.Vec3;

/** Follows the user's input. Its vehicle and its conditions may change on the way. */
public final class ManualDriver implements Driver {
    private DrivenVehicle vehicle;
    private Simulation simulation;
    private final JumpMeter jumps = new JumpMeter();
    private int putDowns;

    /** Why it cannot go on; empty while it can. */
    private String trouble = "";

    public ManualDriver(DrivenVehicle vehicle, Simulation simulation) {
        this.vehicle = vehicle;
        this.simulation = simulation;
    }

    @Override
    public Simulation simulation() {
        return simulation;
    }

    @Override
    public VehicleSample sample() {
        return VehicleSample.of(vehicle, simulation, putDowns, jumps.last());
    }

    @Override
    public void step(DriverInput.Axes axes) {
        simulation.step(axes.throttle(), axes.steer(), axes.parking());
        if (!simulation.isFinite()) {
            trouble = "The run diverged.";
        } else if (simulation.isOffGround()) {
            trouble = "The vehicle went over the edge of the ground.";
        } else if (!simulation.isUpright() && simulation.speed() <= 0.05) {
            trouble = "The vehicle rolled over.";
        } else {
            jumps.observe(simulation);
        }
    }

    /** Goes on with other values. A vehicle that the new ground would bury is put down on it, and one that it leaves in the void at the start. */
    void retune(DrivenVehicle other, Conditions conditions) {
        vehicle = other;
        if (simulation.time() == 0) {
            simulation = new Simulation(other.spec(), conditions, 0);
            return;
        }
        Vec3 at = simulation.position();
        double before = simulation.conditions().ground().height(at.x(), at.y());
        double after = conditions.ground().height(at.x(), at.y());
        simulation = simulation.retuned(other.spec(), conditions);
        if (Double.isNaN(after) && !Double.isNaN(before)) {
            putDown(SafePlaces.START);
        } else if (after - before > 0.03 * other.size()
                && after > at.z() - other.spec().mass().centre().z()) {
            putDown(new SafePlaces.Place(at.plus(Vec3.Z.times(after - before)), simulation.heading(), 0));
        }
    }

    void putDown(SafePlaces.Place place) {
        simulation = simulation.putDown(place.position(), place.heading());
        jumps.interrupt();
        putDowns++;
        trouble = "";
    }

    @Override
    public boolean isOver() {
        return !trouble.isEmpty();
    }

    @Override
    public DriveOutcome outcome() {
        return new DriveOutcome(List.of(), List.of(), trouble);
    }

    @Override
    public Markings markings() {
        return Markings.NONE;
    }
}
