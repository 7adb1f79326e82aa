package org.voxdrag.dynamics;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.voxdrag.dynamics.internal.TerrainIndex;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;

/**
 * A ground of triangles, in the road's axes. Unlike a ground that is only a height, it may have walls, bridges and edges. Wheels roll on it with
 * their whole rim, and the body collides with it. Both sides of a triangle are solid.
 */
public final class Terrain implements Ground {
    /**
     * A piece with one grip.
     *
     * @param grip multiplies the tyres' grip
     */
    public record Part(String name, Mesh mesh, double grip) {}

    private final List<Part> parts;
    private final TerrainIndex index;
    private final Ground relief;

    /**
     * Builds the spatial index, which takes about a second for a million triangles.
     *
     * @param endless whether the plane z = 0 lies under and around the parts
     */
    public Terrain(List<Part> parts, boolean endless) {
        this(List.copyOf(parts), new TerrainIndex(parts, endless), Road.LEVEL);
    }

    private Terrain(List<Part> parts, TerrainIndex index, Ground relief) {
        this.parts = parts;
        this.index = index;
        this.relief = relief;
    }

    /** The same triangles and index under a relief, such as roughness, whose height is added to theirs and whose grip multiplies theirs. */
    public Terrain under(Ground other) {
        return new Terrain(parts, index, other);
    }

    public List<Part> parts() {
        return parts;
    }

    public boolean isEndless() {
        return index.isEndless();
    }

    public Ground relief() {
        return relief;
    }

    TerrainIndex index() {
        return index;
    }

    /** That of the topmost surface, or NaN beyond the edge. */
    @Override
    public double height(double x, double y) {
        return topmost(x, y).map(TerrainIndex.Level::height).orElse(Double.NaN) + relief.height(x, y);
    }

    @Override
    public void normal(double x, double y, double[] result) {
        relief.normal(x, y, result);
        Vec3 own = topmost(x, y).map(TerrainIndex.Level::normal).orElse(Vec3.Z);
        result[0] += own.x() / own.z() * result[2];
        result[1] += own.y() / own.z() * result[2];
    }

    @Override
    public double grip(double x, double y) {
        return topmost(x, y).map(TerrainIndex.Level::grip).orElse(1.0) * relief.grip(x, y);
    }

    /** Two are equal where they share their index and have equal reliefs. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Terrain terrain && index == terrain.index && relief.equals(terrain.relief);
    }

    @Override
    public int hashCode() {
        return Objects.hash(index, relief);
    }

    private Optional<TerrainIndex.Level> topmost(double x, double y) {
        return index.levels(x, y).stream().max(Comparator.comparingDouble(TerrainIndex.Level::height));
    }
}
