package org.voxdrag.aero;

import org.voxdrag.geometry.Vec3;

/** A force in N, with its torque in N·m about the body's origin. */
public record Wrench(Vec3 force, Vec3 torque) {
    public static final Wrench ZERO = new Wrench(Vec3.ZERO, Vec3.ZERO);

    public static Wrench at(Vec3 point, Vec3 force) {
        return new Wrench(force, point.cross(force));
    }

    public Wrench plus(Wrench other) {
        return new Wrench(force.plus(other.force), torque.plus(other.torque));
    }

    public Wrench times(double factor) {
        return new Wrench(force.times(factor), torque.times(factor));
    }

    /** The torque about another point. */
    public Vec3 about(Vec3 point) {
        return torque.minus(point.cross(force));
    }

    /** The part of the force that opposes the given motion. */
    public double dragAgainst(Vec3 velocity) {
        return 0 - force.dot(velocity.unit());
    }

    /** The part of the force that is at right angles to the given motion, and upward. For a motion along z, that is forward or back. */
    public double liftAcross(Vec3 velocity) {
        Vec3 along = velocity.unit();
        double level = Math.hypot(along.x(), along.y());
        Vec3 heading = level > 1e-9 ? new Vec3(along.x() / level, along.y() / level, 0) : Vec3.X;
        double lift = velocity.length() == 0 ? force.z() : level * force.z() - along.z() * force.dot(heading);
        // Pure drag leaves only rounding.
        return Math.abs(lift) < 1e-9 * force.length() ? 0 : lift;
    }

    /** The point on the force's line of action that is nearest to a given one. */
    public Vec3 actsNear(Vec3 point) {
        double squared = force.dot(force);
        return squared == 0 ? point : point.plus(force.cross(about(point)).times(1 / squared));
    }
}
