package org.voxdrag.dynamics.scenario;

import org.voxdrag.dynamics.Launch;
import org.voxdrag.dynamics.Table;

/**
 * The settings that only some kinds of test have.
 *
 * @param endSpeed at which a coastdown ends, in m/s
 * @param radius of the circle, in m
 * @param lateral the acceleration that a step steer settles at, in m/s²
 * @param steerTime how long the steering of a step steer takes, in s
 * @param launch how a flight starts
 * @param table in SI units: for a cycle time, speed and grade angle; for a lap x and y; for inputs time, throttle, steer
 *     and parking brake. Times start at 0
 */
public record Manoeuvre(
        double endSpeed,
        double radius,
        double lateral,
        double steerTime,
        LaneCourse lanes,
        Launch launch,
        Table table) {}
