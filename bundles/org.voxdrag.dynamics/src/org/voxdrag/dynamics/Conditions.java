package org.voxdrag.dynamics;

/**
 * The air and the road.
 *
 * @param airDensity in kg/m³
 * @param gravity in m/s²
 * @param step the solver's time step, in s
 */
public record Conditions(double airDensity, Wind wind, double gravity, Road road, double step) {
    public static final Conditions STANDARD = new Conditions(1.225, Wind.CALM, 9.81, Road.LEVEL, 0.005);
}
