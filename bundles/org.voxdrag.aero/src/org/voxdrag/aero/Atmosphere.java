package org.voxdrag.aero;

/** Dry air under the pressure of the International Standard Atmosphere, which holds up to 11 km. */
public final class Atmosphere {
    private Atmosphere() {}

    /** In kg/m³, at an altitude in m and a temperature in °C. */
    public static double density(double altitude, double celsius) {
        double pressure = 101_325 * Math.pow(1 - 0.0065 * altitude / 288.15, 5.25588);
        return pressure / (287.053 * (celsius + 273.15));
    }
}
