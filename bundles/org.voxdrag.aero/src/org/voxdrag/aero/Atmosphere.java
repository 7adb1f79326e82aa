package org.voxdrag.aero;

/** Dry air under the pressure of the International Standard Atmosphere. Altitudes are in m, and temperatures in °C. */
public final class Atmosphere {
    private static final double GAS_CONSTANT = 287.053;
    private static final double GRAVITY = 9.80665;
    private static final double FREEZING = 273.15;

    /** The altitude at which each layer begins. */
    private static final double[] BASES = {0, 11_000, 20_000, 32_000, 47_000, 51_000, 71_000, 84_852};

    /** How the temperature rises in each, in K/m. The standard ends at the last base, and its temperature is kept above. */
    private static final double[] GRADIENTS = {-0.0065, 0, 0.001, 0.0028, 0, -0.0028, -0.002, 0};

    private Atmosphere() {}

    /** In kg/m³. */
    public static double density(double altitude, double celsius) {
        return pressure(altitude) / (GAS_CONSTANT * (celsius + FREEZING));
    }

    /** That of the standard day, which is 15 °C at sea level. */
    public static double temperature(double altitude) {
        double celsius = 15;
        for (int layer = 0; layer < BASES.length; layer++) {
            celsius += GRADIENTS[layer] * riseIn(layer, altitude);
        }
        return celsius;
    }

    private static double pressure(double altitude) {
        double pressure = 101_325;
        double kelvin = temperature(0) + FREEZING;
        for (int layer = 0; layer < BASES.length && riseIn(layer, altitude) != 0; layer++) {
            double rise = riseIn(layer, altitude);
            double gradient = GRADIENTS[layer];
            pressure *= gradient == 0
                    ? Math.exp(-GRAVITY * rise / (GAS_CONSTANT * kelvin))
                    : Math.pow(1 + gradient * rise / kelvin, -GRAVITY / (GAS_CONSTANT * gradient));
            kelvin += gradient * rise;
        }
        return pressure;
    }

    /** How much of the way from sea level to an altitude lies in a layer. The lowest goes on below sea level. */
    private static double riseIn(int layer, double altitude) {
        double top = layer + 1 < BASES.length ? Math.min(altitude, BASES[layer + 1]) : altitude;
        return layer == 0 ? top : Math.max(0, top - BASES[layer]);
    }
}
