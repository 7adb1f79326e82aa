package org.voxdrag.dynamics.scenario;

import org.voxdrag.dynamics.Conditions;

/**
 * One test with its settings.
 *
 * @param speed at the start, in m/s
 * @param duration the time limit, in s; 0 for the table's length or the kind's usual limit
 */
public record ScenarioSpec(
        ScenarioKind kind, double speed, double duration, Conditions conditions, Manoeuvre manoeuvre) {
    /** The time at which the run ends, if it has not finished, in s. */
    public double timeLimit() {
        boolean timed = kind == ScenarioKind.CYCLE || kind == ScenarioKind.INPUTS;
        double length = timed ? manoeuvre.table().end() : 0;
        if (duration > 0) {
            return kind == ScenarioKind.CYCLE ? Math.min(duration, length) : duration;
        }
        return length > 0 ? length : kind.usualDuration();
    }
}
