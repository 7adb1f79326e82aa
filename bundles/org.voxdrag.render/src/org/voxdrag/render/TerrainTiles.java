package org.voxdrag.render;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.voxdrag.geometry.Bounds;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.RayTree;
import org.voxdrag.geometry.Vec3;

/**
 * A ground's triangles as a tree of tiles. Each tile above the leaves is a coarser copy of its two halves that keeps the vertices of its
 * border, so tiles of any levels meet without a gap. A picture takes the near ground in full and the far ground coarsely, which makes its cost
 * nearly the same for any number of triangles. Making one takes about two seconds for a million. Threads may share it.
 */
public final class TerrainTiles {
    public static final TerrainTiles NONE = new TerrainTiles(List.of());

    /** A tile whose error covers fewer pixels than this is never split. */
    private static final double UNSEEN = 1.5;

    /**
     * @param bounds of all its triangles, before they were made coarser
     * @param error about how far its vertices were moved, in m
     */
    record Tile(Mesh mesh, Bounds bounds, double error, List<Tile> halves) {}

    private final List<Mesh> parts;
    private final Tile root;
    private final Set<Mesh> meshes = new HashSet<>();

    public TerrainTiles(List<Mesh> parts) {
        this.parts = List.copyOf(parts);
        root = new TileBuilder(Mesh.join(parts)).build();
        collect(root);
    }

    private void collect(Tile tile) {
        meshes.add(tile.mesh());
        tile.halves().forEach(this::collect);
    }

    /** The meshes that it was made of. */
    public List<Mesh> parts() {
        return parts;
    }

    boolean owns(Mesh mesh) {
        return meshes.contains(mesh);
    }

    /**
     * The tiles for one picture: those with the largest error on the screen are split, for as long as the budget of triangles lasts.
     *
     * @param seen whether anything within a box can be seen
     * @param pixels how many pixels a metre covers at a distance of one metre
     */
    public List<Mesh> choose(Predicate<Bounds> seen, Vec3 eye, double pixels, int budget) {
        ToDoubleFunction<Tile> onScreen = tile -> pixels * tile.error() / (1e-9 + distance(tile.bounds(), eye));
        Queue<Tile> chosen =
                new PriorityQueue<>(Comparator.comparingDouble(onScreen).reversed());
        if (root.mesh().triangleCount() + root.halves().size() > 0 && seen.test(root.bounds())) {
            chosen.add(root);
        }
        int triangles = root.mesh().triangleCount();
        while (!chosen.isEmpty() && triangles < budget && onScreen.applyAsDouble(chosen.element()) > UNSEEN) {
            Tile worst = chosen.remove();
            triangles -= worst.mesh().triangleCount();
            for (Tile half : worst.halves()) {
                if (seen.test(half.bounds())) {
                    chosen.add(half);
                    triangles += half.mesh().triangleCount();
                }
            }
        }
        // Near tiles first, as what they hide need not be shaded.
        return chosen.stream()
                .sorted(Comparator.comparingDouble(tile -> distance(tile.bounds(), eye)))
                .map(Tile::mesh)
                .toList();
    }

    private static double distance(Bounds box, Vec3 point) {
        return box.with(point).size().minus(box.size()).length();
    }

    /** How far a ray goes along a unit direction before it meets a triangle; the reach where it meets none. */
    public double clearance(Vec3 origin, Vec3 direction, double reach) {
        return clearance(root, origin, direction, reach);
    }

    private static double clearance(Tile tile, Vec3 origin, Vec3 direction, double reach) {
        if (tile.bounds().isEmpty() || distance(tile.bounds(), origin.plus(direction.times(reach / 2))) > reach / 2) {
            return reach;
        }
        if (tile.halves().isEmpty()) {
            return tile.mesh()
                    .rays()
                    .cast(origin, direction, reach)
                    .map(RayTree.Hit::distance)
                    .orElse(reach);
        }
        double nearest = reach;
        for (Tile half : tile.halves()) {
            nearest = clearance(half, origin, direction, nearest);
        }
        return nearest;
    }
}
