package org.voxdrag.dynamics;

import org.voxdrag.geometry.Vec3;

/**
 * One raycast wheel.
 *
 * @param x where it meets the ground at rest, forward from the vehicle's origin, in m
 * @param y the same, to the left
 * @param axle a number that the two wheels of an axle share
 * @param steerFactor multiplies the steering angle
 * @param driveShare multiplies the drive torque; over the driven wheels its mean is 1
 * @param brakeShare the same for the brakes
 * @param parking whether the parking brake acts on it
 */
public record WheelSpec(
        double x,
        double y,
        int axle,
        TyreSpec tyre,
        SuspensionSpec suspension,
        double steerFactor,
        double driveShare,
        double brakeShare,
        boolean parking) {
    /** The wheel's centre at rest, in vehicle axes. */
    public Vec3 hub() {
        return new Vec3(x, y, tyre.radius());
    }
}
