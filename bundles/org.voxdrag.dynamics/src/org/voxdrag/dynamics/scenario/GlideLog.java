package org.voxdrag.dynamics.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Remembers a flight at even times, to tell what glide it has settled into. Distances and speeds are through the air. */
final class GlideLog {
    /** When there are more marks than this, every other one is dropped. */
    private static final int MOST_MARKS = 256;

    /** The last two quarters of a settled flight differ in their glide ratio by at most this share, plus a little. */
    private static final double AGREEMENT = 0.03;

    private static final double LITTLE = 0.02;

    /** A smaller ratio is what rounding leaves of a fall straight down. */
    private static final double PLUMB = 1e-4;

    /** In each of them, at most this share of the height that is lost has gone into speed or come from it. */
    private static final double MOST_TRADED = 0.2;

    /**
     * @param distance the horizontal length of the path so far
     * @param speedHeight the height that its speed is worth
     */
    private record Mark(double distance, double height, double speedHeight) {}

    /** What changed from one mark to a later one. */
    private record Leg(double distance, double drop, double traded) {
        Leg(Mark from, Mark to) {
            this(to.distance - from.distance, from.height - to.height, to.speedHeight - from.speedHeight);
        }

        /** Height that was only traded for speed is not counted, so a slow wave in the path does not show. */
        double ratio() {
            return distance / (drop - traded);
        }

        boolean isSteady() {
            return Math.abs(traded) < MOST_TRADED * drop;
        }
    }

    private final double gravity;
    private final double step;
    private final List<Mark> marks = new ArrayList<>();
    private long steps;
    private long stride = 1;
    private double distance;

    GlideLog(double gravity, double step) {
        this.gravity = gravity;
        this.step = step;
    }

    /** Takes note of one step. */
    void add(double height, double airspeed, double levelAirspeed) {
        distance += levelAirspeed * step;
        if (steps++ % stride == 0) {
            marks.add(new Mark(distance, height, airspeed * airspeed / (2 * gravity)));
        }
        if (marks.size() > MOST_MARKS) {
            List<Mark> kept = IntStream.range(0, marks.size())
                    .filter(i -> i % 2 == 0)
                    .mapToObj(marks::get)
                    .toList();
            marks.clear();
            marks.addAll(kept);
            stride *= 2;
        }
    }

    /** Whether it lost height in the last quarter of the flight, and under gravity. */
    boolean isFalling() {
        return gravity > 0 && marks.size() > 1 && quarter(4).drop > 0;
    }

    /** This and the ratio are for a flight that is falling. */
    boolean isSettled() {
        Leg last = quarter(4);
        Leg before = quarter(3);
        return last.isSteady()
                && before.isSteady()
                && Math.abs(last.ratio() - before.ratio()) < AGREEMENT * last.ratio() + LITTLE;
    }

    /** The distance for each metre of height, over the last quarter of the flight. */
    double ratio() {
        Leg last = quarter(4);
        double ratio = isSettled() ? last.ratio() : last.distance / last.drop;
        return ratio < PLUMB ? 0 : ratio;
    }

    private Leg quarter(int number) {
        int end = marks.size() - 1;
        return new Leg(marks.get(end * (number - 1) / 4), marks.get(end * number / 4));
    }
}
