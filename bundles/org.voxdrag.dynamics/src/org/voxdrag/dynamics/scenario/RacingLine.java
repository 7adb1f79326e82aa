package org.voxdrag.dynamics.scenario;

import java.util.Arrays;
import java.util.List;
import org.voxdrag.dynamics.Table;

/** The path of least curvature through a row of lanes. */
final class RacingLine {
    private static final int CELLS = 64;
    private static final int SWEEPS = 20_000;

    /** The share of each lane's spare width that the line may use. The rest is for the driver's errors. */
    private static final double USED = 0.7;

    private final double cell;

    /** x, y, heading and curvature. */
    private final Table points;

    /** The line starts straight at x = 0, for a body whose sides are at the given y. */
    RacingLine(List<LaneCourse.Lane> lanes, double right, double left, double length) {
        cell = length / CELLS;
        double[] low = new double[CELLS + 1];
        double[] high = new double[CELLS + 1];
        Arrays.fill(low, 2, CELLS + 1, -Double.MAX_VALUE);
        Arrays.fill(high, 2, CELLS + 1, Double.MAX_VALUE);
        for (LaneCourse.Lane lane : lanes) {
            double middle = (lane.left() + lane.right() - left - right) / 2;
            double spare = USED * Math.max(0, lane.left() - lane.right() - left + right) / 2;
            int last = lane == lanes.get(lanes.size() - 1) ? CELLS : (int) Math.round(lane.to() / cell);
            for (int i = Math.max(2, (int) Math.round(lane.from() / cell)); i <= last; i++) {
                low[i] = middle - (i < CELLS - 1 ? spare : 0);
                high[i] = middle + (i < CELLS - 1 ? spare : 0);
            }
        }
        double[] y = low.clone();
        Arrays.fill(y, 2, CELLS - 1, 0);
        // Projected over-relaxation on the sum of the squared second differences.
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int i = 2; i < CELLS - 1; i++) {
                double smooth = (4 * (y[i - 1] + y[i + 1]) - y[i - 2] - y[i + 2]) / 6;
                y[i] = Math.max(low[i], Math.min(high[i], y[i] + 1.8 * (smooth - y[i])));
            }
        }
        double[][] columns = {new double[CELLS + 1], y, new double[CELLS + 1], new double[CELLS + 1]};
        for (int i = 1; i <= CELLS; i++) {
            columns[0][i] = i * cell;
            if (i < CELLS) {
                columns[2][i] = Math.atan((y[i + 1] - y[i - 1]) / (2 * cell));
                columns[3][i] = (y[i + 1] - 2 * y[i] + y[i - 1]) / (cell * cell) * Math.pow(Math.cos(columns[2][i]), 3);
            }
        }
        points = new Table(columns);
    }

    double y(double x) {
        return points.between(1, x);
    }

    double heading(double x) {
        return points.between(2, x);
    }

    double curvature(double x) {
        return points.between(3, x);
    }
}
