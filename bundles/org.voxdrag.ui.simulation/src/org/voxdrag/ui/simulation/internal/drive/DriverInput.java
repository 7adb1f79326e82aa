package org.voxdrag.ui.simulation.internal.drive;

/** Works the controls of a drive that no scenario steers. It is asked once for each step, on the solver's thread. */
public interface DriverInput {
    /** Both axes run from -1 to 1, forward and to the left. */
    record Axes(double throttle, double steer, boolean parking) {}

    /** For a drive that a scenario steers. */
    DriverInput IDLE = (time, step) -> new Axes(0, 0, false);

    Axes next(double time, double step);

    /** Drops what lingers of keys that were held before, as the vehicle has been put down. */
    default void letGo() {}
}
