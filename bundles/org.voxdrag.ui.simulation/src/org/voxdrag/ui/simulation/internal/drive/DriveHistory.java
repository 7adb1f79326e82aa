package org.voxdrag.ui.simulation.internal.drive;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.voxdrag.geometry.Vec3;

/** A drive so far, at even intervals and at its newest moment. The solver's thread writes it, and any thread may read it. */
public final class DriveHistory {
    /** A longer drive has its interval doubled as often as it takes. */
    private static final int MOST_MOMENTS = 1 << 13;

    /** A moment at which values were changed, or at which the vehicle was put down elsewhere. */
    public record Intervention(double time, boolean putDown) {}

    private final List<DriveSnapshot> snapshots = new ArrayList<>();
    private final List<Intervention> interventions = new ArrayList<>();

    /** In s. */
    private double interval = 0.02;

    /** Whether the last moment came before its time, and so gives way to the next. */
    private boolean early;

    DriveHistory(DriveSnapshot first) {
        snapshots.add(first);
    }

    synchronized boolean isDue(double time) {
        return time >= snapshots.get(snapshots.size() - (early ? 2 : 1)).time() + interval - 1e-9;
    }

    synchronized void add(DriveSnapshot snapshot) {
        if (snapshot.time() <= end()) {
            return;
        }
        boolean due = isDue(snapshot.time());
        if (early) {
            snapshots.remove(snapshots.size() - 1);
        }
        if (snapshots.size() == MOST_MOMENTS) {
            for (int i = 0; i < MOST_MOMENTS / 2; i++) {
                snapshots.set(i, snapshots.get(2 * i));
            }
            snapshots.subList(MOST_MOMENTS / 2, MOST_MOMENTS).clear();
            interval *= 2;
        }
        snapshots.add(snapshot);
        early = !due;
    }

    synchronized void mark(Intervention intervention) {
        interventions.add(intervention);
    }

    public synchronized List<Intervention> interventions() {
        return List.copyOf(interventions);
    }

    /** The time of the newest moment, in s. */
    public synchronized double end() {
        return snapshots.get(snapshots.size() - 1).time();
    }

    public synchronized DriveSnapshot at(double time) {
        int index = indexAt(time);
        DriveSnapshot before = snapshots.get(index);
        return index == snapshots.size() - 1 || time <= before.time()
                ? before
                : before.toward(snapshots.get(index + 1), time);
    }

    /** Of the last moment that is not later than a time. */
    private int indexAt(double time) {
        int found = Collections.binarySearch(
                snapshots,
                new DriveSnapshot(time, snapshots.get(0).venue(), List.of()),
                Comparator.comparingDouble(DriveSnapshot::time));
        return found >= 0 ? found : Math.max(0, -found - 2);
    }

    /** At most about so many moments, from one time to another. */
    public synchronized List<DriveSnapshot> thinned(double from, double to, int most) {
        int first = indexAt(from);
        int last = indexAt(to);
        int stride = 1 + (last - first) / most;
        return IntStream.rangeClosed(first, last)
                .filter(i -> i % stride == 0 || i == first || i == last)
                .mapToObj(snapshots::get)
                .toList();
    }

    /** Where a point of one vehicle has been, going back from a moment to where it was put down, in at most so many strides of at least this length. */
    public synchronized List<Vec3> path(int vehicle, Vec3 point, DriveSnapshot from, double stride, int most) {
        List<Vec3> path =
                new ArrayList<>(List.of(from.vehicles().get(vehicle).pose().point(point)));
        for (int i = indexAt(from.time()); i >= 0 && path.size() <= most; i--) {
            VehicleSample sample = snapshots.get(i).vehicles().get(vehicle);
            if (sample.putDowns() != from.vehicles().get(vehicle).putDowns()) {
                break;
            }
            Vec3 place = sample.pose().point(point);
            if (i == 0 || place.minus(path.get(path.size() - 1)).length() >= stride) {
                path.add(place);
            }
        }
        return path;
    }
}
