package org.voxdrag.dynamics.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.voxdrag.base.Finding;
import org.voxdrag.dynamics.EnergyAccount;
import org.voxdrag.dynamics.EnergyCause;
import org.voxdrag.dynamics.VehicleSpec;

/** A steady speed, while a wind goes once around the vehicle, so that each direction counts alike. */
final class Cruise extends Procedure {
    private static final Metric DISTANCE = new Metric("distance_m", "Measured distance", "m", Metric.Better.NEITHER);
    static final List<Metric> METRICS =
            Stream.concat(Consumption.METRICS.stream(), Stream.of(DISTANCE)).toList();

    /** The driver settles for so long, and the wind's round takes so long, in s. */
    private static final double SETTLING = 15;

    private static final double ROUND = 60;
    /** The speed counts as held from this share of it on. */
    private static final double HELD = 0.99;

    private final SpeedDriver driver;
    private EnergyAccount before;
    private double start;
    private double slowest = Double.POSITIVE_INFINITY;

    Cruise(VehicleSpec vehicle, ScenarioSpec spec) {
        super(vehicle, spec);
        driver = new SpeedDriver(simulation);
        before = simulation.energy();
    }

    /** The wind is already going round while the driver settles, so that the round ends as it began. */
    @Override
    protected void step() {
        double wind = spec.manoeuvre().cruiseWind();
        if (wind > 0) {
            double from = 2 * Math.PI * (simulation.time() - SETTLING) / ROUND;
            simulation.addWind(wind * Math.cos(from), wind * Math.sin(from));
        }
        driver.hold(spec.speed(), holdLine());
    }

    @Override
    protected boolean observe() {
        if (simulation.time() < SETTLING + spec.conditions().step() / 2) {
            start = simulation.distance();
            before = simulation.time() > SETTLING - spec.conditions().step() ? simulation.energy() : before;
        } else {
            slowest = Math.min(slowest, simulation.speed());
        }
        return isOver();
    }

    private boolean isOver() {
        return simulation.time() > SETTLING + ROUND - spec.conditions().step() / 2;
    }

    @Override
    protected boolean isStraight() {
        return true;
    }

    @Override
    protected List<Reading> readings(String notReached) {
        double metres = isOver() ? simulation.distance() - start : Double.NaN;
        EnergyAccount round = energy();
        List<Reading> readings = new ArrayList<>(Consumption.readings(
                simulation.spec().powertrain().motor(),
                round.supplied() / metres,
                round.spent(EnergyCause.AIR) / metres,
                notReached));
        readings.add(Reading.unlessMissing(DISTANCE, metres, notReached));
        return readings;
    }

    /** That of the wind's round. */
    @Override
    EnergyAccount energy() {
        return simulation.energy().since(before);
    }

    @Override
    protected List<Finding> findings() {
        return unlessSpeedHeld(HELD, slowest);
    }
}
