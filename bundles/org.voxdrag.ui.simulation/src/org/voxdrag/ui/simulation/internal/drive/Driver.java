package org.voxdrag.ui.simulation.internal.drive;

import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.scenario.Markings;

/** Whoever is at the wheel of one vehicle: the user, or a scenario. */
public sealed interface Driver permits ManualDriver, ScenarioDriver {
    Simulation simulation();

    VehicleSample sample();

    void step(DriverInput.Axes axes);

    /** As a ghost, keeps up with a drive that has just stepped to a time. */
    default void follow(DriverInput.Axes axes, double time) {
        if (!isOver()) {
            step(axes);
        }
    }

    boolean isOver();

    /** What to tell the user once the drive is over. */
    DriveOutcome outcome();

    Markings markings();
}
