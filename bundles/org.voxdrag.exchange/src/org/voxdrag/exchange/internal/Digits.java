package org.voxdrag.exchange.internal;

/** Keeps the noise of single precision out of files that people read. */
public final class Digits {
    private Digits() {}

    /** The shortest decimal that is the same number in single precision. */
    public static double ofFloat(double value) {
        float single = (float) value;
        double magnitude = Math.floor(Math.log10(Math.abs(single)));
        // Powers of ten are exact up to the 22nd.
        for (int digits = 5; digits <= 8 && digits - magnitude <= 22 && digits >= magnitude; digits++) {
            double scale = Math.pow(10, digits - magnitude);
            double rounded = Math.rint(single * scale) / scale;
            if ((float) rounded == single) {
                return rounded;
            }
        }
        return single + 0.0;
    }
}
