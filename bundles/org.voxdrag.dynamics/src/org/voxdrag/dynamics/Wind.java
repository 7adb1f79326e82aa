package org.voxdrag.dynamics;

import org.voxdrag.geometry.Vec3;

/**
 * A steady wind and gusts, the same everywhere. Velocities are the air's, in the road's axes, in m/s; times are in s.
 *
 * @param gustLength from the start of a gust's rise to the start of its fall
 * @param gustPeriod 0 for a single gust
 */
public record Wind(Vec3 steady, Vec3 gust, double gustStart, double gustLength, double gustPeriod) {
    public static final Wind CALM = new Wind(Vec3.ZERO, Vec3.ZERO, 0, 1, 0);

    private static final double RISE = 0.1;

    /** How much of the gust blows, from 0 to 1. */
    public double gustShare(double time) {
        double since = time - gustStart;
        if (since <= 0) {
            return 0;
        }
        if (gustPeriod > 0 && gustLength + RISE > gustPeriod) {
            return risen(since);
        }
        double phase = gustPeriod > 0 ? since % gustPeriod : since;
        return risen(phase) - risen(phase - gustLength);
    }

    private static double risen(double since) {
        double x = Math.max(0, Math.min(1, since / RISE));
        return x * x * (3 - 2 * x);
    }

    public boolean isCalm() {
        return steady.length() == 0 && gust.length() == 0;
    }
}
