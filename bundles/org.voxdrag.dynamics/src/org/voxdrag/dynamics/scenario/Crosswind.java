package org.voxdrag.dynamics.scenario;

import java.util.List;
import org.voxdrag.dynamics.VehicleSpec;

/** After ISO 12021: through a gust at a steady speed, with the steering held straight. */
final class Crosswind extends Procedure {
    private static final Metric DRIFT = new Metric("drift_m", "Sideways drift", "m", Metric.Better.LOWER);
    private static final Metric YAW = new Metric("peak_yaw_rate_deg_s", "Peak yaw rate", "deg/s", Metric.Better.LOWER);
    private static final Metric ROLL = new Metric("peak_roll_deg", "Peak roll", "deg", Metric.Better.LOWER);
    static final List<Metric> METRICS = List.of(DRIFT, YAW, ROLL);

    private final SpeedDriver pedals;
    private double yawRate;
    private double roll;

    Crosswind(VehicleSpec vehicle, ScenarioSpec spec) {
        super(vehicle, spec);
        pedals = new SpeedDriver(simulation);
    }

    @Override
    void step() {
        pedals.hold(spec.speed(), 0);
    }

    @Override
    boolean observe() {
        yawRate = Math.max(yawRate, Math.abs(simulation.yawRate()));
        roll = Math.max(roll, Math.abs(simulation.gauges().roll()));
        return isTimeUp();
    }

    @Override
    List<Reading> readings(String notReached) {
        return List.of(
                Reading.unlessMissing(
                        DRIFT, isTimeUp() ? Math.abs(simulation.position().y()) : Double.NaN, notReached),
                Reading.of(YAW, Math.toDegrees(yawRate)),
                Reading.of(ROLL, Math.toDegrees(roll)));
    }
}
