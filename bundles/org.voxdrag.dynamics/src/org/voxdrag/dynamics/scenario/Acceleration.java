package org.voxdrag.dynamics.scenario;

import java.util.List;
import org.voxdrag.dynamics.Simulation;

/** Full throttle, until both 100 km/h and a quarter of a mile are passed. */
final class Acceleration implements Procedure {
    private static final Metric TO_100 = new Metric("time_0_100_s", "0 to 100 km/h", "s", Metric.Better.LOWER);
    private static final Metric QUARTER = new Metric("quarter_mile_s", "Quarter mile", "s", Metric.Better.LOWER);
    private static final Metric QUARTER_SPEED =
            new Metric("quarter_mile_kmh", "Quarter-mile speed", "km/h", Metric.Better.HIGHER);
    static final List<Metric> METRICS = List.of(TO_100, QUARTER, QUARTER_SPEED);

    private static final double QUARTER_MILE = 402.336;

    private final Crossing hundred = new Crossing(100 / 3.6);
    private final Crossing quarter = new Crossing(QUARTER_MILE);
    private final Crossing quarterSpeed = new Crossing(QUARTER_MILE);
    private final boolean fromRest;

    Acceleration(double startSpeed) {
        fromRest = startSpeed == 0;
    }

    @Override
    public double throttle() {
        return 1;
    }

    @Override
    public boolean observe(Simulation simulation) {
        double ahead = simulation.position().x();
        quarterSpeed.observe(ahead, simulation.forwardSpeed() * 3.6);
        return hundred.observe(simulation.forwardSpeed(), simulation.time())
                & quarter.observe(ahead, simulation.time());
    }

    @Override
    public List<Reading> readings(String notReached) {
        return List.of(
                fromRest
                        ? Reading.unlessMissing(TO_100, hundred.value(), notReached)
                        : Reading.missing(TO_100, "the run did not start from rest"),
                Reading.unlessMissing(QUARTER, quarter.value(), notReached),
                Reading.unlessMissing(QUARTER_SPEED, quarterSpeed.value(), notReached));
    }
}
