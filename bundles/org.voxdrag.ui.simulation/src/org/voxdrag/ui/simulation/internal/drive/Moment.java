package org.voxdrag.ui.simulation.internal.drive;

import java.util.List;
import java.util.stream.IntStream;

/** The vehicles of a drive at one time: the user's own first, then its ghosts. */
public record Moment(double time, List<Sample> vehicles) {
    public Sample own() {
        return vehicles.get(0);
    }

    /** At a time between this moment and a later one. */
    Moment toward(Moment next, double at) {
        double share = (at - time) / (next.time - time);
        return new Moment(
                at,
                IntStream.range(0, vehicles.size())
                        .mapToObj(i -> vehicles.get(i).toward(next.vehicles.get(i), share))
                        .toList());
    }
}
