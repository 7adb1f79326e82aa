package org.voxdrag.dynamics;

import org.voxdrag.geometry.Vec3;

/**
 * How a body starts a flight.
 *
 * @param height of its centre of mass, in m
 * @param attitude its roll, pitch and yaw, in rad
 * @param direction of its motion, as a unit vector in level axes
 * @param spin about its own axes, in rad/s
 */
public record Launch(double height, Vec3 attitude, Vec3 direction, Vec3 spin) {}
