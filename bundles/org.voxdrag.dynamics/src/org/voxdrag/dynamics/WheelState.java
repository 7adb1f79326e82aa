package org.voxdrag.dynamics;

import org.voxdrag.geometry.Vec3;

/**
 * One wheel at one moment.
 *
 * @param hub its centre, in vehicle axes
 * @param steer to the left, in rad
 * @param angle how far it has rolled, in rad
 * @param spin in rad/s
 * @param force what the road puts on it, in vehicle axes, in N
 * @param load the part of that force along the road's normal
 * @param slip how far its rim runs ahead of the road, as a share of the faster of the two
 * @param slipAngle from its motion to where it points, to the left, in rad
 */
public record WheelState(
        Vec3 hub, double steer, double angle, double spin, Vec3 force, double load, double slip, double slipAngle) {
    /** A wheel that does not slip. */
    public WheelState(Vec3 hub, double steer, double angle, double spin, Vec3 force, double load) {
        this(hub, steer, angle, spin, force, load, 0, 0);
    }
}
