package org.voxdrag.aero;

import org.voxdrag.geometry.Vec3;

/** A force in N, with its torque in N·m about the body's origin. */
public record Wrench(Vec3 force, Vec3 torque) {
    /** The part of the force that opposes the given motion. */
    public double dragAgainst(Vec3 velocity) {
        return 0 - force.dot(velocity.unit());
    }

    /** The point on the force's line of action that is nearest to a given one. */
    public Vec3 actsNear(Vec3 point) {
        double squared = force.dot(force);
        return squared == 0
                ? point
                : point.plus(force.cross(torque.minus(point.cross(force))).times(1 / squared));
    }
}
