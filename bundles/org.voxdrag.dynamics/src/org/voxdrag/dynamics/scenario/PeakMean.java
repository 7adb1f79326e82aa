package org.voxdrag.dynamics.scenario;

/** The highest mean of a value over any stretch of a given length, from one sample in each step. Before the first, the value is 0. */
final class PeakMean {
    /** The length of the stretch, in steps. */
    private final double steps;
    /** The latest samples, in a ring, of which the oldest counts only in part. */
    private final double[] latest;

    private int next;
    private double sum;
    private double peak;

    PeakMean(double length, double step) {
        steps = length / step;
        latest = new double[(int) steps + 1];
    }

    void add(double value) {
        sum += value - latest[next];
        latest[next] = value;
        next = (next + 1) % latest.length;
        peak = Math.max(peak, (sum - (latest.length - steps) * latest[next]) / steps);
    }

    double peak() {
        return peak;
    }
}
