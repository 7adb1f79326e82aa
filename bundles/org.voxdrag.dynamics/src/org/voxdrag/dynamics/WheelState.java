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
 */
public record WheelState(Vec3 hub, double steer, double angle, double spin, Vec3 force, double load) {}
