package org.voxdrag.dynamics;

/**
 * A place on a level road, with the motion there.
 *
 * @param heading in rad
 * @param curvature of the path, to the left, in 1/m
 * @param throttle from 0 to 1, as is the brake
 */
public record Waypoint(
        double x, double y, double heading, double speed, double curvature, double throttle, double brake) {}
