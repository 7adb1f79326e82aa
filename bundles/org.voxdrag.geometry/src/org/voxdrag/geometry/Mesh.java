package org.voxdrag.geometry;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Immutable triangles over shared vertices. Nothing relies on their winding, or on their being closed. A triangle may have a
 * colour, which is only ever drawn.
 */
public final class Mesh {
    /** Stands for the colour of a triangle that has none. */
    public static final int NO_COLOUR = -1;

    public static final Mesh EMPTY = new Mesh(new float[0], new int[0], new int[0]);

    private final float[] coordinates;
    private final int[] corners;
    /** One for each triangle; empty where none has a colour. */
    private final int[] colours;

    private final Bounds bounds;
    private final AtomicReference<@Nullable RayTree> rays = new AtomicReference<>();

    private Mesh(float[] coordinates, int[] corners, int[] colours) {
        this.colours = Arrays.stream(colours).allMatch(colour -> colour == NO_COLOUR) ? new int[0] : colours;
        this.coordinates = coordinates;
        this.corners = corners;
        double[] low = {Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE};
        double[] high = {-Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE};
        for (int i = 0; i < coordinates.length; i++) {
            low[i % 3] = Math.min(low[i % 3], coordinates[i]);
            high[i % 3] = Math.max(high[i % 3], coordinates[i]);
        }
        bounds = coordinates.length == 0
                ? Bounds.EMPTY
                : new Bounds(new Vec3(low[0], low[1], low[2]), new Vec3(high[0], high[1], high[2]));
    }

    /** A mesh from three coordinates for each vertex and three vertex numbers for each triangle; both are copied. */
    public static Mesh of(float[] coordinates, int[] corners) {
        return of(coordinates, corners, new int[0]);
    }

    /** The same, with a {@link #colour} for each triangle, or with none at all. */
    public static Mesh of(float[] coordinates, int[] corners, int[] colours) {
        if (colours.length > 0 && colours.length != corners.length / 3) {
            throw new IllegalArgumentException("there must be one colour for each triangle");
        }
        for (int corner : corners) {
            if (corner < 0 || corner >= coordinates.length / 3) {
                throw new IllegalArgumentException("a triangle names a vertex that does not exist");
            }
        }
        return new Mesh(coordinates.clone(), corners.clone(), colours.clone());
    }

    public static Mesh join(List<Mesh> meshes) {
        if (meshes.size() == 1) {
            return meshes.get(0);
        }
        float[] coordinates =
                new float[3 * meshes.stream().mapToInt(Mesh::vertexCount).sum()];
        int[] corners =
                new int[3 * meshes.stream().mapToInt(Mesh::triangleCount).sum()];
        int vertices = 0;
        int next = 0;
        for (Mesh mesh : meshes) {
            System.arraycopy(mesh.coordinates, 0, coordinates, 3 * vertices, mesh.coordinates.length);
            for (int corner : mesh.corners) {
                corners[next++] = vertices + corner;
            }
            vertices += mesh.vertexCount();
        }
        int[] colours = meshes.stream().anyMatch(Mesh::isColoured)
                ? meshes.stream()
                        .flatMapToInt(
                                mesh -> IntStream.range(0, mesh.triangleCount()).map(mesh::colour))
                        .toArray()
                : new int[0];
        return new Mesh(coordinates, corners, colours);
    }

    public int vertexCount() {
        return coordinates.length / 3;
    }

    public int triangleCount() {
        return corners.length / 3;
    }

    /** Whether any triangle has a colour. */
    public boolean isColoured() {
        return colours.length > 0;
    }

    /** A triangle's colour, as 0xRRGGBB in sRGB, or {@link #NO_COLOUR}. */
    public int colour(int triangle) {
        return isColoured() ? colours[triangle] : NO_COLOUR;
    }

    public Bounds bounds() {
        return bounds;
    }

    /** The tree for rays and nearest points, which is built when it is first asked for. */
    public RayTree rays() {
        RayTree tree = rays.get();
        if (tree != null) {
            return tree;
        }
        synchronized (rays) {
            tree = rays.get();
            if (tree == null) {
                tree = new RayTree(this);
                rays.set(tree);
            }
            return tree;
        }
    }

    public float coordinate(int vertex, int axis) {
        return coordinates[3 * vertex + axis];
    }

    /** The vertex at corner 0, 1 or 2 of a triangle. */
    public int corner(int triangle, int corner) {
        return corners[3 * triangle + corner];
    }

    public Vec3 vertex(int vertex) {
        return new Vec3(coordinates[3 * vertex], coordinates[3 * vertex + 1], coordinates[3 * vertex + 2]);
    }

    public Vec3 point(int triangle, int corner) {
        return vertex(corners[3 * triangle + corner]);
    }

    public Vec3 centroid(int triangle) {
        return point(triangle, 0)
                .plus(point(triangle, 1))
                .plus(point(triangle, 2))
                .times(1.0 / 3);
    }

    /** The triangle's normal, as long as its area. */
    public Vec3 areaVector(int triangle) {
        Vec3 a = point(triangle, 0);
        return point(triangle, 1).minus(a).cross(point(triangle, 2).minus(a)).times(0.5);
    }

    /**
     * The z at which a vertical line meets a triangle; empty where it misses, or the triangle is upright. A line that misses by a rounding error meets it, so that none slips through a seam.
     */
    public OptionalDouble heightAt(int triangle, double x, double y) {
        Vec3 place = new Vec3(x, y, 0);
        Vec3 a = point(triangle, 0).minus(place);
        Vec3 b = point(triangle, 1).minus(place);
        Vec3 c = point(triangle, 2).minus(place);
        Vec3 normal = b.minus(a).cross(c.minus(a));
        double ofA = b.cross(c).z() / normal.z();
        double ofB = c.cross(a).z() / normal.z();
        double seam = 1e-9;
        return Math.abs(normal.z()) > seam * normal.length() && ofA >= -seam && ofB >= -seam && ofA + ofB <= 1 + seam
                ? OptionalDouble.of(normal.dot(a) / normal.z())
                : OptionalDouble.empty();
    }

    public double area() {
        return IntStream.range(0, triangleCount())
                .mapToDouble(t -> areaVector(t).length())
                .sum();
    }

    /** Each vertex's distance along a direction. */
    public double[] project(Vec3 direction) {
        double[] distances = new double[vertexCount()];
        for (int v = 0; v < distances.length; v++) {
            distances[v] = coordinates[3 * v] * direction.x()
                    + coordinates[3 * v + 1] * direction.y()
                    + coordinates[3 * v + 2] * direction.z();
        }
        return distances;
    }

    public Mesh transformed(Transform transform) {
        float[] moved = new float[coordinates.length];
        for (int v = 0; v < vertexCount(); v++) {
            Vec3 p = transform.point(vertex(v));
            moved[3 * v] = (float) p.x();
            moved[3 * v + 1] = (float) p.y();
            moved[3 * v + 2] = (float) p.z();
        }
        return new Mesh(moved, corners, colours);
    }

    /** The triangles whose numbers pass a test. */
    public Mesh filtered(IntPredicate keep) {
        MeshBuilder builder = new MeshBuilder();
        IntStream.range(0, triangleCount())
                .filter(keep)
                .forEach(t -> builder.colour(colour(t)).triangle(point(t, 0), point(t, 1), point(t, 2)));
        return builder.build();
    }

    /** The triangles along a Z curve, so that neighbours in the order are neighbours in space. */
    public int[] coherentOrder() {
        Vec3 min = bounds().min();
        double scale = 1023 / bounds().size().length();
        long[] keys = new long[triangleCount()];
        for (int t = 0; t < keys.length; t++) {
            Vec3 cell = centroid(t).minus(min).times(scale);
            long code = spread((int) cell.x()) << 2 | spread((int) cell.y()) << 1 | spread((int) cell.z());
            keys[t] = code << 32 | t;
        }
        Arrays.sort(keys);
        return Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
    }

    /** Puts two zero bits between each of ten. */
    private static long spread(int bits) {
        long x = (bits | bits << 16) & 0x030000FF;
        x = (x | x << 8) & 0x0300F00F;
        x = (x | x << 4) & 0x030C30C3;
        return (x | x << 2) & 0x09249249;
    }

    /** The triangles with these numbers, in their order. Unlike {@link #filtered}, it joins no vertices and drops no triangle. */
    public Mesh select(int[] chosen) {
        int[] renumbered = new int[vertexCount()];
        float[] kept = new float[3 * Math.min(renumbered.length, 3 * chosen.length)];
        int[] keptCorners = new int[3 * chosen.length];
        int count = 0;
        for (int c = 0; c < keptCorners.length; c++) {
            int vertex = corner(chosen[c / 3], c % 3);
            if (renumbered[vertex] == 0) {
                for (int axis = 0; axis < 3; axis++) {
                    kept[3 * count + axis] = coordinate(vertex, axis);
                }
                renumbered[vertex] = ++count;
            }
            keptCorners[c] = renumbered[vertex] - 1;
        }
        return Mesh.of(
                Arrays.copyOf(kept, 3 * count),
                keptCorners,
                isColoured() ? Arrays.stream(chosen).map(this::colour).toArray() : colours);
    }
}
