package org.voxdrag.ui.simulation.internal.drive;

import java.util.List;
import java.util.stream.IntStream;

/** A drive at one time, as it then was. The user's own vehicle comes first, then its ghosts. */
public record DriveSnapshot(double time, Venue venue, List<VehicleSample> vehicles) {
    public VehicleSample own() {
        return vehicles.get(0);
    }

    /** At a time between this moment and a later one. */
    DriveSnapshot toward(DriveSnapshot next, double at) {
        double share = (at - time) / (next.time - time);
        return new DriveSnapshot(
                at,
                venue,
                IntStream.range(0, vehicles.size())
                        .mapToObj(i -> vehicles.get(i).toward(next.vehicles.get(i), share))
                        .toList());
    }
}
