package org.voxdrag.dynamics.scenario;

import java.util.List;
import org.voxdrag.dynamics.VehicleSpec;

/** Full throttle over a distance. */
final class Sprint extends Procedure {
    private static final Metric TIME = new Metric("time_s", "Sprint time", "s", Metric.Better.LOWER);
    private static final Metric SPEED = new Metric("end_speed_kmh", "Speed at the line", "km/h", Metric.Better.HIGHER);
    static final List<Metric> METRICS = List.of(TIME, SPEED);

    private final Crossing time;
    private final Crossing speed;

    Sprint(VehicleSpec vehicle, ScenarioSpec spec) {
        super(vehicle, spec);
        time = new Crossing(spec.manoeuvre().distance());
        speed = new Crossing(spec.manoeuvre().distance());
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
        double ahead = ahead();
        return time.observe(ahead, simulation.time()) & speed.observe(ahead, 3.6 * simulation.forwardSpeed());
    }

    @Override
    protected List<Reading> readings(String notReached) {
        return List.of(
                Reading.unlessMissing(TIME, time.value(), notReached),
                Reading.unlessMissing(SPEED, speed.value(), notReached));
    }
}
