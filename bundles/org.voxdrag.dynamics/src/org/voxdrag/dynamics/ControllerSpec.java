package org.voxdrag.dynamics;

/**
 * How the driver's inputs become torque and steering.
 *
 * @param classic whether it behaves as the Unity scripts do
 * @param steerAtRest the angle at full input, at rest and in reverse, in rad
 * @param steerAtLimit the same at the forward limit
 * @param ackermann 1 where all wheels roll about one centre, and 0 where both sides steer alike
 * @param forwardLimit in m/s
 * @param backwardLimit in m/s, above zero
 */
public record ControllerSpec(
        boolean classic,
        double steerAtRest,
        double steerAtLimit,
        double ackermann,
        double forwardLimit,
        double backwardLimit,
        boolean abs,
        boolean tractionControl) {
    /** The steering angle at full input and the given forward speed. */
    public double steerLimit(double speed) {
        return steerAtRest + (steerAtLimit - steerAtRest) * Math.max(0, Math.min(1, speed / forwardLimit));
    }
}
