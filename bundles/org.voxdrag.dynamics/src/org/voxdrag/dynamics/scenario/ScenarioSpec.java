package org.voxdrag.dynamics.scenario;

import org.voxdrag.dynamics.Conditions;
import org.voxdrag.dynamics.Launch;

/**
 * One test with its settings.
 *
 * @param speed at the start, in m/s
 * @param endSpeed at which a coastdown ends, in m/s
 * @param duration the time limit, in s
 * @param launch how a flight starts
 */
public record ScenarioSpec(
        ScenarioKind kind, double speed, double endSpeed, double duration, Conditions conditions, Launch launch) {}
