package org.voxdrag.aero.wing;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * How far some voxels reach along one axis. Voxels are points with an area, so each end lies half a row beyond the last of them.
 *
 * @param gap the width of the one wide gap among them, such as a fuselage leaves; else 0
 */
record Extent(double from, double to, double gap) {
    /** Voxels within this share of a voxel's width stand in one row. */
    private static final double SAME_ROW = 0.3;

    /** A step between rows is a gap where it is this many times as long as those beside it. */
    private static final double GAP = 1.8;

    /**
     * @param areas of the voxels at those places
     * @param width of a voxel, if it were square
     */
    static Extent of(double[] places, double[] areas, double width) {
        double[] rising = DoubleStream.of(places).sorted().toArray();
        double[] falling = DoubleStream.of(places).map(place -> -place).sorted().toArray();
        if (rising[rising.length - 1] - rising[0] <= SAME_ROW * width) {
            double middle = (rising[0] + rising[rising.length - 1]) / 2;
            return new Extent(middle, middle, 0);
        }
        double from = edge(rising, width);
        double to = -edge(falling, width);
        int split = IntStream.range(1, rising.length)
                .boxed()
                .max(Comparator.comparingDouble(i -> rising[i] - rising[i - 1]))
                .orElseThrow();
        double gap = gap(rising, split, width);
        // Scattered voxels stand in no rows, and then the ends come out short. Their spread gives a rectangle's length,
        // and less for a taper.
        double[] closed = DoubleStream.of(places)
                .map(place -> place >= rising[split] ? place - gap : place)
                .toArray();
        double lacking = Math.max(0, Math.min(width, Math.sqrt(12 * variance(closed, areas)) - (to - from - gap)));
        return new Extent(from - lacking / 2, to + lacking / 2, gap);
    }

    private static double variance(double[] places, double[] weights) {
        double total = DoubleStream.of(weights).sum();
        double mean = IntStream.range(0, places.length)
                        .mapToDouble(i -> weights[i] * places[i])
                        .sum()
                / total;
        return IntStream.range(0, places.length)
                        .mapToDouble(i -> weights[i] * Math.pow(places[i] - mean, 2))
                        .sum()
                / total;
    }

    private static double edge(double[] sorted, double width) {
        int second = nextRow(sorted, 0, width);
        double outer = mean(sorted, 0, second);
        double step = mean(sorted, second, nextRow(sorted, second, width)) - outer;
        return outer - step / 2;
    }

    private static int nextRow(double[] sorted, int first, double width) {
        int next = first;
        while (next < sorted.length && sorted[next] - sorted[first] <= SAME_ROW * width) {
            next++;
        }
        return next;
    }

    private static double mean(double[] values, int from, int to) {
        return Arrays.stream(values, from, to).average().orElseThrow();
    }

    /** @param split the place after the longest step */
    private static double gap(double[] sorted, int split, double width) {
        double next = IntStream.range(1, sorted.length)
                .filter(i -> i != split)
                .mapToDouble(i -> sorted[i] - sorted[i - 1])
                .max()
                .orElse(0);
        double usual = Math.max(next, width);
        double longest = sorted[split] - sorted[split - 1];
        // Two rows alone may just as well be two wide ones that touch.
        boolean twoRows = sorted[split - 1] - sorted[0] <= SAME_ROW * width
                && sorted[sorted.length - 1] - sorted[split] <= SAME_ROW * width;
        return !twoRows && longest > GAP * usual ? longest - usual : 0;
    }

    /** Without the gap; 0 for a single row. */
    double length() {
        return to - from - gap;
    }

    double middle() {
        return (from + to) / 2;
    }

    /** The same, with a single row given a length. */
    Extent orAbout(double length) {
        return to > from ? this : new Extent(from - length / 2, to + length / 2, 0);
    }
}
