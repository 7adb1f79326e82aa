package org.voxdrag.dynamics.scenario;

import org.voxdrag.dynamics.Conditions;

/**
 * One test with its settings.
 *
 * @param speed at the start, in m/s
 * @param endSpeed at which a coastdown ends, in m/s
 * @param duration the time limit, in s
 */
public record ScenarioSpec(ScenarioKind kind, double speed, double endSpeed, double duration, Conditions conditions) {}
