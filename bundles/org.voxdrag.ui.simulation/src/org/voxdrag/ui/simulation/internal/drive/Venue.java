package org.voxdrag.ui.simulation.internal.drive;

import java.util.List;
import org.voxdrag.dynamics.Conditions;
import org.voxdrag.dynamics.Ground;
import org.voxdrag.dynamics.Terrain;
import org.voxdrag.dynamics.Wind;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.render.TerrainTiles;

/**
 * Where a drive takes place.
 *
 * @param tiles the ground's triangles, ready to draw
 * @param cones those that belong to the ground
 */
public record Venue(Conditions conditions, TerrainTiles tiles, List<Vec3> cones) {
    /** Slow for a large ground, unless the given tiles are already those of it. */
    public static Venue of(Conditions conditions, List<Vec3> cones, TerrainTiles atHand) {
        List<Mesh> parts = conditions.ground() instanceof Terrain terrain
                ? terrain.parts().stream().map(Terrain.Part::mesh).toList()
                : List.of();
        return new Venue(conditions, parts.equals(atHand.parts()) ? atHand : new TerrainTiles(parts), cones);
    }

    public boolean hasTerrain() {
        return conditions.ground() instanceof Terrain;
    }

    /** Whether the plane z = 0 is part of the ground. */
    public boolean isEndless() {
        return !(conditions.ground() instanceof Terrain terrain) || terrain.isEndless();
    }

    /** The heights that lie on the plane and on the triangles. */
    public Ground relief() {
        return conditions.ground() instanceof Terrain terrain ? terrain.relief() : conditions.ground();
    }

    /** The air's velocity over the road at a time, in m/s. */
    public Vec3 wind(double time) {
        Wind wind = conditions.wind();
        return wind.steady().plus(wind.gust().times(wind.gustShare(time)));
    }

    public boolean isGusting(double time) {
        return conditions.wind().gust().length() > 0 && conditions.wind().gustShare(time) > 0;
    }
}
