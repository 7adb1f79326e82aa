package org.voxdrag.dynamics.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.voxdrag.dynamics.Motor;

/** The energy for a distance, in each of the ways that it is quoted. */
final class Consumption {
    static final Metric ENERGY = new Metric("energy_wh_km", "Consumption", "Wh/km", Metric.Better.LOWER);
    static final Metric AIR = new Metric("aero_wh_km", "Work against the air", "Wh/km", Metric.Better.LOWER);
    static final Metric RANGE = new Metric("range_km", "Range", "km", Metric.Better.HIGHER);
    static final Metric FUEL = new Metric("fuel_l_100km", "Fuel", "l/100 km", Metric.Better.LOWER);
    static final Metric SOCKET = new Metric("socket_wh_km", "Consumption at the socket", "Wh/km", Metric.Better.LOWER);
    static final Metric ECONOMY = new Metric("fuel_mpg", "Fuel economy", "mpg (US)", Metric.Better.HIGHER);
    static final Metric CARBON = new Metric("co2_g_km", "CO₂ at the tailpipe", "g/km", Metric.Better.LOWER);
    static final List<Metric> METRICS = List.of(ENERGY, AIR, RANGE, FUEL, SOCKET, ECONOMY, CARBON);

    /** Metres for a litre, at one mile for a US gallon. */
    private static final double MPG = 1609.344 / 3.785411784;

    private Consumption() {}

    /** From the energy that is supplied and that goes to the air, in J/m. Where those are NaN, the readings take the reason. */
    static List<Reading> readings(Motor motor, double supplied, double air, String reason) {
        List<Reading> readings = new ArrayList<>(List.of(
                Reading.unlessMissing(ENERGY, supplied / 3.6, reason), Reading.unlessMissing(AIR, air / 3.6, reason)));
        if (motor instanceof Motor.Electric electric) {
            readings.add(
                    supplied <= 0
                            ? Reading.missing(RANGE, "it takes no energy from the battery")
                            : Reading.unlessMissing(RANGE, electric.battery() / supplied / 1000, reason));
            readings.add(Reading.unlessMissing(SOCKET, supplied / electric.charging() / 3.6, reason));
            Stream.of(FUEL, ECONOMY, CARBON).map(Reading::inapplicable).forEach(readings::add);
        } else if (motor instanceof Motor.Engine engine) {
            double litres = supplied / engine.fuelEnergy();
            readings.add(Reading.unlessMissing(FUEL, 1e5 * litres, reason));
            readings.add(
                    supplied <= 0
                            ? Reading.missing(ECONOMY, "it takes no fuel")
                            : Reading.unlessMissing(ECONOMY, 1 / litres / MPG, reason));
            readings.add(Reading.unlessMissing(
                    CARBON, 1e6 * litres * engine.combustion().carbonDioxide(), reason));
            Stream.of(RANGE, SOCKET).map(Reading::inapplicable).forEach(readings::add);
        }
        return readings;
    }
}
