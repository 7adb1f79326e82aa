package org.voxdrag.ui.simulation.internal.scene;

import java.util.List;
import org.voxdrag.dynamics.scenario.Markings;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.render.Backdrop;
import org.voxdrag.render.Landscape;
import org.voxdrag.render.MeshInstance;
import org.voxdrag.render.TerrainTiles;
import org.voxdrag.ui.simulation.internal.drive.DrivenVehicle;
import org.voxdrag.ui.simulation.internal.drive.VehicleSample;
import org.voxdrag.ui.simulation.internal.drive.Venue;

/** The ground of a venue and all that lies on it, as one vehicle's pictures need it. */
final class Scenery {
    /** How far one can see, in sizes of the vehicle. */
    private static final double SIGHT = 160;

    private final Venue venue;
    private final double size;
    private final RoadMarkers markers;
    private final ReliefTiles relief;

    Scenery(DrivenVehicle vehicle, Markings markings, Venue venue, boolean lane, Backdrop backdrop) {
        this.venue = venue;
        size = vehicle.size();
        markers = new RoadMarkers(vehicle, markings, venue, lane, backdrop);
        relief = new ReliefTiles(venue, size);
    }

    /** The bare plane that a flight comes down on. */
    static Landscape below(VehicleSample flier) {
        return new Landscape(
                TerrainTiles.NONE,
                true,
                List.of(),
                List.of(),
                Math.max(SIGHT * flier.vehicle().size(), 10 * flier.centre().z()));
    }

    Landscape landscape(Vec3 place) {
        return new Landscape(venue.tiles(), venue.isEndless(), relief.around(place), markers.raised(), SIGHT * size);
    }

    List<MeshInstance> props(Vec3 place) {
        return markers.near(place);
    }
}
