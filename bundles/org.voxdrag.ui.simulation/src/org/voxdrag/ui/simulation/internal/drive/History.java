package org.voxdrag.ui.simulation.internal.drive;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.voxdrag.geometry.Vec3;

/** A drive so far, at even intervals and at its newest moment. The solver's thread writes it, and any thread may read it. */
public final class History {
    /** A longer drive has its interval doubled as often as it takes. */
    private static final int MOST_MOMENTS = 1 << 13;

    private final List<Moment> moments = new ArrayList<>();

    /** In s. */
    private double interval = 0.02;

    /** Whether the last moment came before its time, and so gives way to the next. */
    private boolean early;

    History(Moment first) {
        moments.add(first);
    }

    synchronized boolean isDue(double time) {
        return time >= moments.get(moments.size() - (early ? 2 : 1)).time() + interval - 1e-9;
    }

    synchronized void add(Moment moment) {
        if (moment.time() <= end()) {
            return;
        }
        boolean due = isDue(moment.time());
        if (early) {
            moments.remove(moments.size() - 1);
        }
        if (moments.size() == MOST_MOMENTS) {
            for (int i = 0; i < MOST_MOMENTS / 2; i++) {
                moments.set(i, moments.get(2 * i));
            }
            moments.subList(MOST_MOMENTS / 2, MOST_MOMENTS).clear();
            interval *= 2;
        }
        moments.add(moment);
        early = !due;
    }

    /** The time of the newest moment, in s. */
    public synchronized double end() {
        return moments.get(moments.size() - 1).time();
    }

    synchronized Moment at(double time) {
        int index = indexAt(time);
        Moment before = moments.get(index);
        return index == moments.size() - 1 || time <= before.time()
                ? before
                : before.toward(moments.get(index + 1), time);
    }

    /** Of the last moment that is not later than a time. */
    private int indexAt(double time) {
        int found = Collections.binarySearch(
                moments, new Moment(time, List.of()), Comparator.comparingDouble(Moment::time));
        return found >= 0 ? found : Math.max(0, -found - 2);
    }

    /** At most about so many moments, from the first to the newest. */
    public synchronized List<Moment> thinned(int most) {
        int stride = 1 + moments.size() / most;
        return IntStream.range(0, moments.size())
                .filter(i -> i % stride == 0 || i == moments.size() - 1)
                .mapToObj(moments::get)
                .toList();
    }

    /** Where a point of one vehicle has been, going back from a moment, in at most so many strides of at least this length. */
    public synchronized List<Vec3> path(int vehicle, Vec3 point, Moment from, double stride, int most) {
        List<Vec3> path =
                new ArrayList<>(List.of(from.vehicles().get(vehicle).pose().point(point)));
        for (int i = indexAt(from.time()); i >= 0 && path.size() <= most; i--) {
            Vec3 place = moments.get(i).vehicles().get(vehicle).pose().point(point);
            if (i == 0 || place.minus(path.get(path.size() - 1)).length() >= stride) {
                path.add(place);
            }
        }
        return path;
    }
}
