package org.voxdrag.dynamics.scenario;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.voxdrag.dynamics.Conditions;
import org.voxdrag.dynamics.Launch;

/** The kinds of test, each with its usual start speed, its time limit and its metrics. */
public enum ScenarioKind {
    ACCELERATE("accelerate", 0, 120, Acceleration.METRICS, spec -> new Acceleration(spec.speed())),
    TOP_SPEED("top-speed", 0, 1200, TopSpeed.METRICS, spec -> new TopSpeed()),
    BRAKE("brake", 100 / 3.6, 120, Braking.METRICS, spec -> new Braking()),
    COASTDOWN("coastdown", 115 / 3.6, 1800, Coastdown.METRICS, Coastdown::new),
    FLIGHT("flight", 20, 10, Flight.METRICS, Flight::new);

    private final String key;
    private final double speed;
    private final double duration;
    private final List<Metric> metrics;
    private final Function<ScenarioSpec, Procedure> procedure;

    ScenarioKind(
            String key,
            double speed,
            double duration,
            List<Metric> metrics,
            Function<ScenarioSpec, Procedure> procedure) {
        this.key = key;
        this.speed = speed;
        this.duration = duration;
        this.metrics = metrics;
        this.procedure = procedure;
    }

    public static Optional<ScenarioKind> withKey(String key) {
        return Arrays.stream(values()).filter(kind -> kind.key.equals(key)).findFirst();
    }

    /** Its name in files and on the command line. */
    public String key() {
        return key;
    }

    public List<Metric> metrics() {
        return metrics;
    }

    /** The test with its usual settings. */
    public ScenarioSpec usual(Conditions conditions) {
        return new ScenarioSpec(this, speed, 15 / 3.6, duration, conditions, Launch.STRAIGHT);
    }

    Procedure start(ScenarioSpec spec) {
        return procedure.apply(spec);
    }
}
