package org.voxdrag.core.tests;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * Prandtl's lifting line for an untwisted wing of thin sections, solved by Glauert's sine series. It is the peer of the lift law.
 *
 * @param slope the lift coefficient for each radian
 * @param induced the coefficient of the induced drag for each square radian
 */
public record LiftingLine(double slope, double induced) {
    private static final int TERMS = 40;

    public static LiftingLine rectangle(double aspect) {
        return of(aspect, place -> 1);
    }

    /** @param chord over the mean chord, from the root at 0 to the tip at 1 */
    static LiftingLine of(double aspect, DoubleUnaryOperator chord) {
        double[][] rows = new double[TERMS][TERMS + 1];
        for (int i = 0; i < TERMS; i++) {
            double angle = (i + 1) * Math.PI / 2 / TERMS;
            double mu = 2 * Math.PI * chord.applyAsDouble(Math.cos(angle)) / (4 * aspect);
            for (int j = 0; j < TERMS; j++) {
                rows[i][j] = Math.sin((2 * j + 1) * angle) * (Math.sin(angle) + (2 * j + 1) * mu);
            }
            rows[i][TERMS] = mu * Math.sin(angle);
        }
        double[] terms = solve(rows);
        double squares = IntStream.range(0, TERMS)
                .mapToDouble(j -> (2 * j + 1) * terms[j] * terms[j])
                .sum();
        return new LiftingLine(Math.PI * aspect * terms[0], Math.PI * aspect * squares);
    }

    private static double[] solve(double[][] rows) {
        for (int pivot = 0; pivot < TERMS; pivot++) {
            int column = pivot;
            Arrays.sort(rows, pivot, TERMS, Comparator.comparingDouble(row -> -Math.abs(row[column])));
            for (int i = 0; i < TERMS; i++) {
                double factor = i == pivot ? 0 : rows[i][pivot] / rows[pivot][pivot];
                for (int j = pivot; j <= TERMS; j++) {
                    rows[i][j] -= factor * rows[pivot][j];
                }
            }
        }
        return IntStream.range(0, TERMS)
                .mapToDouble(i -> rows[i][TERMS] / rows[i][i])
                .toArray();
    }
}
