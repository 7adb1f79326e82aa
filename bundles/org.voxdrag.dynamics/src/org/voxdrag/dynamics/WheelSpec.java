package org.voxdrag.dynamics;

import org.voxdrag.geometry.Vec3;

/**
 * One raycast wheel.
 *
 * @param x where it meets the ground at rest, forward from the vehicle's origin, in m
 * @param y the same, to the left
 * @param brakeFactor multiplies the vehicle's brake torque on this wheel
 */
public record WheelSpec(
        double x,
        double y,
        TyreSpec tyre,
        SuspensionSpec suspension,
        boolean steered,
        boolean driven,
        double brakeFactor) {
    /** The wheel's centre at rest, in vehicle axes. */
    public Vec3 hub() {
        return new Vec3(x, y, tyre.radius());
    }
}
