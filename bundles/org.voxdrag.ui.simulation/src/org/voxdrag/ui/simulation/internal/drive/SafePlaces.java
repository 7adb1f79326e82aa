package org.voxdrag.ui.simulation.internal.drive;

import java.util.ArrayDeque;
import java.util.Deque;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.geometry.Vec3;

/** The places of a drive where the vehicle stood on all its wheels, without those that led straight into a jump or into trouble. */
final class SafePlaces {
    /** @param position of the centre of mass */
    record Place(Vec3 position, double heading, double time) {}

    static final Place START = new Place(Vec3.ZERO, 0, 0);

    /** A place to go back to lies at least so many seconds, and so many sizes of the vehicle, before the last safe moment. */
    private static final double LEAD_TIME = 3;

    private static final double LEAD_SIZES = 4;

    /** A wheel that lifts for less than this, in s, has only met a bump. */
    private static final double MOMENT = 0.4;

    private static final int MOST = 5000;

    private final Deque<Place> places = new ArrayDeque<>();
    private final double size;
    private Place lastSafe = START;

    /** @param size of the vehicle, in m */
    SafePlaces(double size) {
        this.size = size;
    }

    void observe(Simulation simulation) {
        if (simulation.isSafe()) {
            lastSafe = new Place(simulation.position(), simulation.heading(), simulation.time());
            if (places.isEmpty() || gapTo(places.getLast()) > size / 2) {
                places.addLast(lastSafe);
            }
            if (places.size() > MOST) {
                places.removeFirst();
            }
        } else if (simulation.time() > lastSafe.time() + MOMENT) {
            dropApproach();
        }
    }

    private double gapTo(Place place) {
        return place.position().minus(lastSafe.position()).length();
    }

    private void dropApproach() {
        while (!places.isEmpty()
                && (places.getLast().time() > lastSafe.time() - LEAD_TIME
                        || gapTo(places.getLast()) < LEAD_SIZES * size)) {
            places.removeLast();
        }
    }

    /** The place to go back to. Asked again from there, it gives one further back. */
    Place goBack() {
        dropApproach();
        lastSafe = places.isEmpty() ? START : places.getLast();
        return lastSafe;
    }
}
