package org.voxdrag.dynamics;

/**
 * The air and the road.
 *
 * @param airDensity in kg/m³
 * @param gravity in m/s²
 * @param step the solver's time step, in s
 */
public record Conditions(double airDensity, Wind wind, double gravity, Road road, double step) {}
