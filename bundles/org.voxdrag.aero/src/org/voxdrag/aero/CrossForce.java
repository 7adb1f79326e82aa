package org.voxdrag.aero;

import org.voxdrag.geometry.Vec3;

/** A force that no voxel carries. Each grows with the square of the speed. */
public sealed interface CrossForce permits CrossForce.Areas, CrossForce.Side, YawCorrection {
    /** The force, with its torque about the body's origin. */
    Wrench in(Flow flow);

    /** Adds a force at a point to six sums: the force, then its torque about the origin. */
    static void add(double[] sums, Vec3 point, Vec3 force) {
        sums[0] += force.x();
        sums[1] += force.y();
        sums[2] += force.z();
        sums[3] += point.y() * force.z() - point.z() * force.y();
        sums[4] += point.z() * force.x() - point.x() * force.z();
        sums[5] += point.x() * force.y() - point.y() * force.x();
    }

    /** A drag area and a lift area, in m², at a point. The lift is at right angles to that point's motion, so it does no work. */
    record Areas(Vec3 point, double drag, double lift) implements CrossForce {
        @Override
        public Wrench in(Flow flow) {
            Vec3 u = flow.at(point);
            Vec3 upward = u.cross(Vec3.Z).cross(u);
            return Wrench.at(
                    point, upward.times(lift).minus(u.times(drag * u.length())).times(flow.density() / 2));
        }
    }

    /** A side force at a point, of the given slope in m²/rad at small yaw. It too is at right angles to the point's motion. */
    record Side(Vec3 point, double slope) implements CrossForce {
        @Override
        public Wrench in(Flow flow) {
            Vec3 u = flow.at(point);
            // It peaks near 24° and then dies away, as the flow leaves the lee side. Unchecked, it would drive the body
            // forward.
            double stall = Math.pow(u.unit().x(), 4);
            return Wrench.at(point, Vec3.Z.cross(u.unit()).times(-flow.density() / 2 * slope * u.x() * u.y() * stall));
        }
    }
}
