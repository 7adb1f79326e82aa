package org.voxdrag.dynamics.scenario;

import java.util.List;
import org.voxdrag.dynamics.VehicleSpec;

/** The fastest lap of a track. */
final class Lap extends CarriedLap {

    private static final Metric FASTEST = new Metric("max_speed_kmh", "Highest speed", "km/h", Metric.Better.HIGHER);
    private static final Metric SLOWEST = new Metric("min_speed_kmh", "Lowest speed", "km/h", Metric.Better.HIGHER);
    static final List<Metric> METRICS = List.of(LAP_TIME, DISTANCE, FASTEST, SLOWEST, Consumption.ENERGY);

    Lap(VehicleSpec vehicle, ScenarioSpec spec) {
        super(vehicle, spec, track(spec));
    }

    @Override
    List<Reading> figures() {
        return List.of(
                Reading.of(LAP_TIME, lap.lapTime()),
                Reading.of(DISTANCE, lap.distance()),
                Reading.of(FASTEST, 3.6 * lap.speeds().getMax()),
                Reading.of(SLOWEST, 3.6 * lap.speeds().getMin()),
                Reading.of(Consumption.ENERGY, lap.energy().supplied() / lap.distance() / 3.6));
    }
}
