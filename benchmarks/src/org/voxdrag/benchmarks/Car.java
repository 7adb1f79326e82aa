package org.voxdrag.benchmarks;

/** A car in any engine, at full throttle on a level plane. */
interface Car {
    /** Takes one step with the steering at an angle to the left, in rad. */
    void step(double steerAngle);

    /** In m/s. */
    double speed();

    /** To the left, in rad/s. */
    double yawRate();
}
