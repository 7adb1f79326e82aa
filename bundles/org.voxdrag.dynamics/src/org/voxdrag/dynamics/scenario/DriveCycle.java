package org.voxdrag.dynamics.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.voxdrag.base.Finding;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.dynamics.EnergyAccount;
import org.voxdrag.dynamics.EnergyCause;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.Table;
import org.voxdrag.dynamics.VehicleSpec;

/** Follows a table of speed, grade and wind against time. */
final class DriveCycle extends Procedure {
    private static final Metric DISTANCE = new Metric("distance_m", "Cycle distance", "m", Metric.Better.NEITHER);
    private static final Metric MISSED =
            new Metric("off_speed_s", "Time off the target speed", "s", Metric.Better.LOWER);
    static final List<Metric> METRICS = List.of(
            DISTANCE,
            Consumption.ENERGY,
            Consumption.AIR,
            Consumption.RANGE,
            Consumption.FUEL,
            MISSED,
            Consumption.SOCKET,
            Consumption.ECONOMY,
            Consumption.CARBON);

    /** The 2 mph that drivers on a test bench are allowed, in m/s. */
    private static final double TOLERANCE = 0.894;

    /** A vehicle has not driven the cycle where it is off the speed for more than this share of the time, or its distance is off by this share. */
    private static final double MOST_TIME_OFF = 0.02;

    private static final double MOST_DISTANCE_OFF = 0.01;

    private final Table table;
    private final SpeedDriver driver;
    private final boolean windy;
    private double missed;
    private double shortfall;
    private double firstMiss;
    private double largestMiss;

    DriveCycle(VehicleSpec vehicle, ScenarioSpec spec) {
        super(
                spec,
                new Simulation(
                        vehicle, spec.conditions(), spec.manoeuvre().table().value(0, 1)));
        table = spec.manoeuvre().table();
        driver = new SpeedDriver(simulation);
        windy = table.has(4)
                && IntStream.range(0, table.rows())
                        .anyMatch(row -> table.value(row, 3) != 0 || table.value(row, 4) != 0);
    }

    @Override
    protected void step() {
        double dt = spec.conditions().step();
        double speed = table.between(1, simulation.time());
        double grade = spec.conditions().road().grade() + table.between(2, simulation.time() + dt / 2);
        simulation.setGrade(grade);
        if (windy) {
            simulation.addWind(
                    table.between(3, simulation.time() + dt / 2), table.between(4, simulation.time() + dt / 2));
        }
        driver.step(speed, (table.between(1, simulation.time() + dt) - speed) / dt, grade, holdLine());
    }

    @Override
    protected boolean observe() {
        double miss = Math.abs(table.between(1, simulation.time()) - simulation.forwardSpeed());
        if (miss > TOLERANCE) {
            firstMiss = missed == 0 ? simulation.time() : firstMiss;
            missed += spec.conditions().step();
            shortfall += miss * spec.conditions().step();
            largestMiss = Math.max(largestMiss, miss);
        }
        return isTimeUp();
    }

    @Override
    protected boolean isStraight() {
        return true;
    }

    @Override
    protected List<Reading> readings(String notReached) {
        double metres = isTimeUp() ? simulation.distance() : Double.NaN;
        String reason = isTimeUp() ? "the vehicle did not move" : notReached;
        double moved = metres > 0.1 ? metres : Double.NaN;
        EnergyAccount energy = energy();
        List<Reading> readings = new ArrayList<>(Consumption.readings(
                simulation.spec().powertrain().motor(),
                energy.supplied() / moved,
                energy.spent(EnergyCause.AIR) / moved,
                reason));
        readings.add(Reading.unlessMissing(DISTANCE, metres, reason));
        readings.add(Reading.unlessMissing(MISSED, isTimeUp() ? missed : Double.NaN, reason));
        return readings;
    }

    @Override
    protected List<Finding> findings() {
        List<Finding> findings = new ArrayList<>(unlessTableEnded());
        if (missed > 0) {
            boolean undone =
                    missed > MOST_TIME_OFF * simulation.time() || shortfall > MOST_DISTANCE_OFF * simulation.distance();
            findings.add(new Finding(
                    undone ? Finding.Kind.NOT_DONE : Finding.Kind.LIMITED,
                    "cycle",
                    "the vehicle could not keep up with the cycle for " + Numbers.rounded(missed, 3) + " s, by up to "
                            + Numbers.rounded(3.6 * largestMiss, 3) + " km/h, first at " + Numbers.rounded(firstMiss, 4)
                            + " s" + (undone ? ", so its consumption is not that of this cycle" : ""),
                    METRICS.stream()
                            .filter(metric -> metric != MISSED)
                            .map(Metric::key)
                            .toList()));
        }
        return findings;
    }
}
