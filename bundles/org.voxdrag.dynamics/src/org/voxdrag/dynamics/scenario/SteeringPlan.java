package org.voxdrag.dynamics.scenario;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.voxdrag.dynamics.Table;

/** The curvature that a driver asks for along a line. It starts as the line's own, seen ahead, and gets better with practice. */
final class SteeringPlan {
    private static final int CELLS = 80;

    /** The share of an attempt's faults that the next one takes back. */
    private static final double LEARNING = 0.7;

    private final RacingLine line;
    private final double[] places;
    private final double[] curvatures;
    private final Table table;

    /** How far ahead the driver looks, in m. */
    private final double preview;

    SteeringPlan(RacingLine line, double length, double preview) {
        this(
                line,
                IntStream.rangeClosed(0, CELLS)
                        .mapToDouble(i -> i * length / CELLS)
                        .toArray(),
                preview,
                IntStream.rangeClosed(0, CELLS)
                        .mapToDouble(i -> line.curvature(i * length / CELLS + preview))
                        .toArray());
    }

    private SteeringPlan(RacingLine line, double[] places, double preview, double[] curvatures) {
        this.line = line;
        this.places = places;
        this.preview = preview;
        this.curvatures = curvatures;
        table = new Table(places, curvatures);
    }

    double curvature(double x) {
        return table.between(1, x);
    }

    /** What happened in one attempt with this plan. */
    final class Review {
        private final double[] corrections = new double[CELLS + 1];
        private final double[] shortfalls = new double[CELLS + 1];
        private int next;

        /** Takes the curvature that the driver added to the plan, and the one that the path then had. */
        void note(double x, double correction, double reached) {
            for (; next <= CELLS && places[next] <= x; next++) {
                corrections[next] = correction;
                shortfalls[next] = line.curvature(x) - reached;
            }
        }

        /** A plan that holds the corrections, and makes up each shortfall before it comes. */
        SteeringPlan improved() {
            Table faults = new Table(places, corrections, shortfalls);
            DoubleUnaryOperator fault = x -> faults.between(1, x) + faults.between(2, x + preview);
            double cell = places[1];
            return new SteeringPlan(
                    line,
                    places,
                    preview,
                    IntStream.rangeClosed(0, CELLS)
                            .mapToDouble(i -> curvatures[i]
                                    + LEARNING
                                            * (fault.applyAsDouble(places[i] - cell)
                                                    + fault.applyAsDouble(places[i])
                                                    + fault.applyAsDouble(places[i] + cell))
                                            / 3)
                            .toArray());
        }
    }
}
