package org.voxdrag.render;

import java.util.List;
import org.voxdrag.geometry.Mesh;

/**
 * The ground of a drive, in the road's axes. The vehicle casts its shadow on it.
 *
 * @param terrain its triangles, of which there may be none
 * @param endless whether the plane z = 0 lies under and around them
 * @param relief meshes that make the ground lighter or darker where their colour is not {@link #NEUTRAL}; without a terrain, they are also its shape
 * @param raised meshes that lie on all else, such as a bump
 * @param reach how far one can see, in m
 */
public record Landscape(
        TerrainTiles terrain, boolean endless, List<Mesh> relief, List<MeshInstance> raised, double reach) {
    /** The level of each of red, green and blue that shades nothing. */
    public static final int NEUTRAL = 128;
}
