package org.voxdrag.dynamics.scenario;

import java.util.List;
import org.voxdrag.base.Finding;
import org.voxdrag.dynamics.Motor;
import org.voxdrag.dynamics.VehicleSpec;

/** Full throttle, until the mean speed no longer changes from one stretch of time to the next. */
final class TopSpeed extends Procedure {
    private static final Metric SPEED = new Metric("top_speed_kmh", "Top speed", "km/h", Metric.Better.HIGHER);
    static final List<Metric> METRICS = List.of(SPEED);

    private static final double STRETCH = 5;
    /** A motor is held by its speed limit from this share of it on. */
    private static final double AT_LIMIT = 0.997;
    /** A relative change over one stretch that counts as none. */
    private static final double STEADY = 5e-5;

    private double stretchStart;
    private double sum;
    private int count;
    private double last = Double.NaN;
    private double lastChange;
    private int reversals;
    private boolean lost;
    private double result = Double.NaN;

    TopSpeed(VehicleSpec vehicle, ScenarioSpec spec) {
        super(vehicle, spec);
    }

    @Override
    protected void step() {
        stepStraight(1);
    }

    @Override
    protected boolean isStraight() {
        return true;
    }

    @Override
    protected boolean observe() {
        lost = isOffCourse();
        if (lost) {
            return true;
        }
        sum += simulation.forwardSpeed();
        count++;
        if (simulation.time() - stretchStart < STRETCH) {
            return false;
        }
        double mean = sum / count;
        double change = mean - last;
        // A limiter that cuts in and out makes the mean waver for ever.
        reversals += change * lastChange < 0 ? 1 : 0;
        if (Math.abs(change) <= STEADY * Math.abs(mean) + 1e-6 || reversals > 4 && Math.abs(change) < 0.005 * mean) {
            result = mean;
        }
        last = mean;
        lastChange = change;
        stretchStart = simulation.time();
        sum = 0;
        count = 0;
        return !Double.isNaN(result);
    }

    @Override
    protected List<Reading> readings(String notReached) {
        return List.of(
                result < 0.01
                        ? Reading.missing(SPEED, "the vehicle does not move forward")
                        : Reading.unlessMissing(
                                SPEED,
                                result * 3.6,
                                lost ? "the vehicle left its course before it got there" : notReached));
    }

    @Override
    protected List<Finding> findings() {
        if (simulation.spec().powertrain().motor() instanceof Motor.Electric electric
                && !Double.isNaN(result)
                && simulation.state().wheels().stream()
                        .anyMatch(wheel ->
                                wheel.spin() >= AT_LIMIT * electric.machine().topSpin())) {
            return List.of(
                    new Finding(
                            Finding.Kind.LIMITED,
                            "motor.ratio",
                            "the motor's speed limit sets the top speed, and not its power; a lower motor.ratio would raise it"));
        }
        boolean revs = simulation.spec().powertrain().motor() instanceof Motor.Engine engine
                && !Double.isNaN(result)
                && simulation.state().wheels().stream()
                        .anyMatch(wheel -> wheel.spin()
                                        * engine.ratios()
                                                .get(simulation.gauges().gear() - 1)
                                >= engine.curve().end());
        return revs
                ? List.of(new Finding(
                        Finding.Kind.LIMITED,
                        "engine.gears",
                        "the engine's rev limit sets the top speed, and not its power; a longer gear would raise it"))
                : List.of();
    }
}
