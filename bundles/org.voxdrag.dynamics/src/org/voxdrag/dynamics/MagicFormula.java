package org.voxdrag.dynamics;

import java.util.HashMap;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.voxdrag.dynamics.internal.Trig;

/**
 * Pacejka's steady-state tyre, from the coefficients of version 5.2, at no camber and without the shifts that make a tyre
 * pull to one side. Combined slip follows the weighting functions where their coefficients are given. Otherwise both
 * curves are read at one combined slip, which is 1 at the peak.
 */
public final class MagicFormula implements Grip {
    /** Fits go astray far above their measurements, so past this many nominal loads the force only grows in proportion. */
    private static final double MOST_LOAD = 3;

    private static final double LEAST = 1e-7;

    /** The coefficients of one direction, with their scaling factors multiplied in. */
    private record Direction(
            double shape,
            double peak,
            double peakSlope,
            double bend,
            double bendSlope,
            double bendSquare,
            double peakAt) {
        static Direction of(Map<String, Double> c, String axis) {
            double shape = value(c, "PC" + axis + 1) * factor(c, "LC" + axis);
            double grip = factor(c, "LMU" + axis);
            double bending = factor(c, "LE" + axis);
            double bend = value(c, "PE" + axis + 1) * bending;
            // The peak lies where the sine's argument is a right angle. A curve with no peak is given a knee.
            double wanted = Math.tan(Math.PI / 2 / Math.max(1.15, shape));
            double at = wanted;
            for (int i = 0; i < 20; i++) {
                double e = Math.min(0.9, bend);
                at -= (at - e * (at - Math.atan(at)) - wanted) / (1 - e * at * at / (1 + at * at));
            }
            return new Direction(
                    shape,
                    value(c, "PD" + axis + 1) * grip,
                    value(c, "PD" + axis + 2) * grip,
                    bend,
                    value(c, "PE" + axis + 2) * bending,
                    axis.equals("X") ? value(c, "PEX3") * bending : 0,
                    at);
        }

        double grip(double overload) {
            return Math.max(0.1 * Math.abs(peak), Math.signum(peak) * (peak + peakSlope * overload));
        }

        /** The force over its peak, at B times the slip. */
        double share(double bx, double overload) {
            return Math.max(
                    LEAST * LEAST, Trig.sin(shape * bent(bx, bend + (bendSlope + bendSquare * overload) * overload)));
        }
    }

    /** How slip in the other direction weakens a force. */
    private record Weighting(double slope, double easing, double shape, double bend, double bendSlope) {
        static Weighting of(Map<String, Double> c, String axis, String scaling) {
            return new Weighting(
                    value(c, "RB" + axis + 1) * factor(c, scaling),
                    value(c, "RB" + axis + 2),
                    factor(c, "RC" + axis + 1),
                    value(c, "RE" + axis + 1),
                    value(c, "RE" + axis + 2));
        }

        double at(double own, double other, double overload) {
            double b = slope / Math.sqrt(1 + easing * easing * own * own);
            return Math.max(0.01, Trig.cos(shape * bent(b * other, bend + bendSlope * overload)));
        }
    }

    private final Map<String, Double> coefficients;
    private final double nominal;
    private final Direction along;
    private final Direction across;
    private final Weighting weightAlong;
    private final Weighting weightAcross;
    private final double slipStiffness;
    private final double slipStiffnessSlope;
    private final double slipStiffnessGrowth;
    private final double corneringPeak;
    private final double corneringPeakLoad;
    private final double corneringShape;

    /** The coefficients have their usual names, such as PDY1, with FNOMIN in N. A missing one is 0, or 1 if it scales. */
    public MagicFormula(Map<String, Double> coefficients) {
        Map<String, Double> c = Map.copyOf(coefficients);
        this.coefficients = c;
        nominal = value(c, "FNOMIN") * factor(c, "LFZO");
        along = Direction.of(c, "X");
        across = Direction.of(c, "Y");
        weightAlong = Weighting.of(c, "X", "LXAL");
        weightAcross = Weighting.of(c, "Y", "LYKA");
        slipStiffness = value(c, "PKX1") * factor(c, "LKX");
        slipStiffnessSlope = value(c, "PKX2") * factor(c, "LKX");
        slipStiffnessGrowth = value(c, "PKX3");
        corneringPeak = value(c, "PKY1") * factor(c, "LKY");
        corneringPeakLoad = value(c, "PKY2");
        corneringShape = value(c, "PKY4") == 0 ? 2 : value(c, "PKY4");
    }

    private static double value(Map<String, Double> c, String name) {
        return c.getOrDefault(name, 0.0);
    }

    private static double factor(Map<String, Double> c, String name) {
        return c.getOrDefault(name, 1.0);
    }

    private static double bent(double bx, double bend) {
        return Trig.atan(bx - Math.min(1, bend) * (bx - Trig.atan(bx)));
    }

    /** The load that it is sized for, in N. */
    public double nominalLoad() {
        return nominal;
    }

    /** The same tyre with its peak forces and its cornering stiffness multiplied. */
    public MagicFormula scaled(double grip, double cornering) {
        Map<String, Double> c = new HashMap<>(coefficients);
        Map.of("LMUX", grip, "LMUY", grip, "LKY", cornering).forEach((name, by) -> c.put(name, factor(c, name) * by));
        return new MagicFormula(c);
    }

    @Override
    public Grip onRoad(double grip) {
        return scaled(grip, 1);
    }

    private double overload(double load) {
        return Math.max(LEAST, Math.min(MOST_LOAD, load / nominal)) - 1;
    }

    /** The formula's B, which is the stiffness over C D. */
    private double steepnessAlong(double overload) {
        double stiffness = Math.max(0.1 * slipStiffness, slipStiffness + slipStiffnessSlope * overload)
                * Math.exp(slipStiffnessGrowth * overload);
        return stiffness / (along.shape() * along.grip(overload));
    }

    private double steepnessAcross(double overload) {
        double x = (1 + overload) / corneringPeakLoad;
        double rise = corneringShape == 2 ? 2 * x / (1 + x * x) : Math.sin(corneringShape * Math.atan(x));
        return Math.max(LEAST, Math.abs(corneringPeak * rise) / (1 + overload))
                / (across.shape() * across.grip(overload));
    }

    @Override
    public double peakSlip(double load) {
        return along.peakAt() / steepnessAlong(overload(load));
    }

    @Override
    public double peakAngle(double load) {
        return across.peakAt() / steepnessAcross(overload(load));
    }

    @Override
    public void evaluate(double load, double slip, double angle, Traction result) {
        double overload = overload(load);
        double size = Math.max(LEAST, Math.abs(slip));
        // The formula measures slip against the road speed alone.
        double kappa = slip > 0 ? size / Math.max(0.02, 1 - size) : size;
        double alpha = Math.max(LEAST, angle);
        double x = kappa * steepnessAlong(overload);
        double y = alpha * steepnessAcross(overload);
        double usedX;
        double usedY;
        if (weightAlong.slope() != 0 && weightAcross.slope() != 0) {
            usedX = along.share(x, overload) * weightAlong.at(kappa, alpha, overload);
            usedY = across.share(y, overload) * weightAcross.at(alpha, kappa, overload);
        } else {
            x /= along.peakAt();
            y /= across.peakAt();
            double combined = Math.sqrt(x * x + y * y);
            usedX = x / combined * along.share(combined * along.peakAt(), overload);
            usedY = y / combined * across.share(combined * across.peakAt(), overload);
        }
        double gripX = along.grip(overload);
        double gripY = across.grip(overload);
        double swell = Math.max(1, Math.sqrt(usedX * usedX + usedY * usedY));
        result.set(gripX * usedX / size, gripY * usedY / alpha, gripX * swell, gripY * swell);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MagicFormula tyre && coefficients.equals(tyre.coefficients);
    }

    @Override
    public int hashCode() {
        return coefficients.hashCode();
    }
}
