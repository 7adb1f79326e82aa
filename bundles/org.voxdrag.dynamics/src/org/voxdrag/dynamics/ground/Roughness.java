package org.voxdrag.dynamics.ground;

import java.util.Arrays;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.voxdrag.dynamics.Ground;

/**
 * A road that is rough by a class of ISO 8608, on top of a smooth one. Along a line in any direction, its heights have the spectral density G (n / 0.1)^-2 at n
 * cycles/m, where G is 16e-6 m³ for class A and four times as much for each class after it.
 *
 * <p>It is the sum of one random profile laid in five directions, so two wheel tracks share their long waves and differ in their short ones. Each wave is averaged over a
 * tyre's contact length. The start is level, so that a vehicle can settle there.
 */
public final class Roughness implements Ground {
    /** In m. */
    public static final double CONTACT_LENGTH = 0.15;

    /** The road is level within this distance of the start, and wholly rough from twice as far, in m. */
    public static final double LEVEL_RADIUS = 5;

    private static final double CLASS_A = 16e-6;
    /** The standard's reference frequency and its lowest one, in cycles/m. */
    private static final double REFERENCE = 0.1;

    private static final double LOWEST = 0.011;

    /** The profile repeats after so many points, this far apart in m. */
    private static final int POINTS = 1 << 16;

    private static final double SPACING = 0.04;
    /** Each wave of the profile stands for a band of frequencies, of this ratio where the profile's length allows. */
    private static final double BAND = 1.02;

    /** No two of these directions meet the road's axes at the same angle, or their waves would add or cancel. */
    private static final double[] COSINES =
            IntStream.range(0, 5).mapToDouble(k -> Math.cos(direction(k))).toArray();

    private static final double[] SINES =
            IntStream.range(0, 5).mapToDouble(k -> Math.sin(direction(k))).toArray();

    private final Ground smooth;
    private final int rank;
    private final long seed;
    private final float[] profile;

    /** @param rank 0 for class A, up to 7 for class H */
    public Roughness(Ground smooth, int rank, long seed) {
        this.smooth = smooth;
        this.rank = rank;
        this.seed = seed;
        profile = profile(CLASS_A * Math.pow(4, rank), new Random(new SplittableRandom(seed).nextLong()));
    }

    private static double direction(int k) {
        return Math.toRadians(9 + 36 * k);
    }

    private static float[] profile(double density, Random random) {
        // A line that crosses a profile at an angle has its spectral density times the cosine, at frequencies that are
        // as much lower. So
        // the profile starts higher than the standard does, which gives the sum the standard's variance.
        double cosines = Arrays.stream(COSINES).map(Math::abs).sum();
        double length = POINTS * SPACING;
        double[] sine = IntStream.range(0, POINTS)
                .mapToDouble(i -> Math.sin(2 * Math.PI * i / POINTS))
                .toArray();
        float[] heights = new float[POINTS + 1];
        int first = (int) Math.round(LOWEST * COSINES.length / cosines * length);
        while (first < length / CONTACT_LENGTH) {
            int next = Math.max(first + 1, (int) (first * BAND));
            int cycles = first + random.nextInt(next - first);
            double variance =
                    density * REFERENCE * REFERENCE / cosines * length * (1 / (first - 0.5) - 1 / (next - 0.5));
            double contact = Math.PI * cycles / length * CONTACT_LENGTH;
            double amplitude = Math.sqrt(2 * variance) * Math.sin(contact) / contact;
            int phase = random.nextInt(POINTS);
            for (int i = 0; i <= POINTS; i++) {
                heights[i] += (float) (amplitude * sine[(phase + i * cycles) & (POINTS - 1)]);
            }
            first = next;
        }
        return heights;
    }

    /** Where a place lies along the profile of one direction, in points. Each direction starts elsewhere in it. */
    private static double along(int k, double x, double y) {
        return (x * COSINES[k] + y * SINES[k]) / SPACING + k * (POINTS / 5.0);
    }

    private double waves(double x, double y) {
        double sum = 0;
        for (int k = 0; k < COSINES.length; k++) {
            double along = along(k, x, y);
            double whole = Math.floor(along);
            int i = (int) ((long) whole & (POINTS - 1));
            sum += profile[i] + (along - whole) * (profile[i + 1] - profile[i]);
        }
        return sum;
    }

    /** How much of the roughness there is at a place, from 0 at the start to 1. */
    private static double share(double x, double y) {
        double squared = (x * x + y * y) / (LEVEL_RADIUS * LEVEL_RADIUS);
        if (squared >= 4) {
            return 1;
        }
        double out = Math.max(0, Math.sqrt(squared) - 1);
        return out * out * (3 - 2 * out);
    }

    private double roughness(double x, double y) {
        return share(x, y) * waves(x, y);
    }

    @Override
    public double height(double x, double y) {
        return smooth.height(x, y) + roughness(x, y);
    }

    @Override
    public void normal(double x, double y, double[] result) {
        smooth.normal(x, y, result);
        double here = roughness(x, y);
        double step = SPACING / 4;
        result[0] -= result[2] * (roughness(x + step, y) - here) / step;
        result[1] -= result[2] * (roughness(x, y + step) - here) / step;
    }

    @Override
    public double grip(double x, double y) {
        return smooth.grip(x, y);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Roughness rough
                && smooth.equals(rough.smooth)
                && rank == rough.rank
                && seed == rough.seed;
    }

    @Override
    public int hashCode() {
        return Objects.hash(smooth, rank, seed);
    }
}
