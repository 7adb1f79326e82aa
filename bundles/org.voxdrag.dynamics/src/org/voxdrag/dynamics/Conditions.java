package org.voxdrag.dynamics;

/**
 * The air and the road.
 *
 * @param airDensity in kg/m³
 * @param headwind along the road, against the direction of travel, in m/s
 * @param gravity in m/s²
 * @param grade uphill, in rad
 * @param step the solver's time step, in s
 */
public record Conditions(double airDensity, double headwind, double gravity, double grade, double step) {
    public static final Conditions STANDARD = new Conditions(1.225, 0, 9.81, 0, 0.005);
}
