package org.voxdrag.dynamics;

import org.voxdrag.aero.Atmosphere;

/**
 * Air that thins with height, as the standard atmosphere does.
 *
 * @param groundAltitude how far the height 0 is above sea level, in m
 * @param warming how much warmer the air is than the standard day's at the same altitude, in K
 */
public record AirColumn(double groundAltitude, double warming) {
    /** No air is colder than this, in °C, whatever a very cold start would give far above it. */
    private static final double COLDEST = -150;

    /**
     * The air of a flight that starts at an altitude, and at a height above the ground. Where that would put the ground
     * under the sea, the ground is at sea level and the start is raised.
     *
     * @param celsius the temperature at that altitude
     */
    public static AirColumn of(double altitude, double celsius, double height) {
        return new AirColumn(
                Math.max(altitude - height, Math.min(0, altitude)), celsius - Atmosphere.temperature(altitude));
    }

    /** The altitude whose air there is at a height. A flight with no ground may sink below sea level, where the air stays as it is. */
    public double altitude(double height) {
        return Math.max(groundAltitude + height, Math.min(0, groundAltitude));
    }

    /** In °C. */
    public double temperature(double height) {
        return Math.max(COLDEST, Atmosphere.temperature(altitude(height)) + warming);
    }

    /** In kg/m³. */
    public double density(double height) {
        return Atmosphere.density(altitude(height), temperature(height));
    }
}
