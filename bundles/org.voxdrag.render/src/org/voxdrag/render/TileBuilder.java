package org.voxdrag.render;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.voxdrag.geometry.Bounds;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.MeshBuilder;
import org.voxdrag.geometry.space.MedianSplit;
import org.voxdrag.render.TerrainTiles.Tile;

/** Makes the tree of {@link TerrainTiles}. A tile is made coarser by letting one vertex in each cell of a grid stand for the others. */
final class TileBuilder {
    /** The most triangles in a leaf, and about the most in any other tile. */
    private static final int TRIANGLES = 2048;

    /** @param corners four numbers for each triangle: three vertices of the whole mesh, and its colour */
    private record Built(Tile tile, int[] corners) {}

    private final Mesh whole;

    /** The triangles, so that those of each tile are a run. */
    private final int[] order;

    /** For each vertex, the first and the last place in that order that uses it. One that reaches out of a tile's run is on its border. */
    private final int[] firstUse;

    private final int[] lastUse;

    TileBuilder(Mesh whole) {
        this.whole = whole;
        order = IntStream.range(0, whole.triangleCount()).toArray();
        float[] centres = new float[3 * order.length];
        for (int i = 0; i < 9 * order.length; i++) {
            centres[i / 9 * 3 + i % 3] += whole.coordinate(whole.corner(i / 9, i / 3 % 3), i % 3);
        }
        sort(new MedianSplit(centres, 3, order), 0, order.length);
        firstUse = new int[whole.vertexCount()];
        lastUse = new int[whole.vertexCount()];
        Arrays.fill(firstUse, Integer.MAX_VALUE);
        for (int i = 0; i < 3 * order.length; i++) {
            int vertex = whole.corner(order[i / 3], i % 3);
            firstUse[vertex] = Math.min(firstUse[vertex], i / 3);
            lastUse[vertex] = i / 3;
        }
    }

    private static void sort(MedianSplit halving, int from, int to) {
        if (to - from > TRIANGLES) {
            halving.split(from, to);
            sort(halving, from, (from + to) / 2);
            sort(halving, (from + to) / 2, to);
        }
    }

    Tile build() {
        return build(0, order.length).tile();
    }

    private Built build(int from, int to) {
        if (to - from <= TRIANGLES) {
            int[] corners = new int[4 * (to - from)];
            Arrays.setAll(
                    corners,
                    i -> i % 4 == 3 ? whole.colour(order[from + i / 4]) : whole.corner(order[from + i / 4], i % 4));
            Mesh mesh = mesh(corners);
            return new Built(new Tile(mesh, mesh.bounds(), 0, List.of()), corners);
        }
        Built low = build(from, (from + to) / 2);
        Built high = build((from + to) / 2, to);
        Bounds bounds = low.tile().bounds().with(high.tile().bounds());
        double size = Math.max(1e-9, bounds.size().length());
        int[] corners = IntStream.concat(Arrays.stream(low.corners()), Arrays.stream(high.corners()))
                .toArray();
        // A long border alone may hold more triangles than a tile should, so a fifth fewer than its halves is enough.
        int wanted = Math.max(4 * TRIANGLES, corners.length * 4 / 5);
        double cell =
                Math.max(size / 1000, Math.max(low.tile().error(), high.tile().error()));
        do {
            cell *= 1.4;
            corners = gather(corners, cell, from, to);
        } while (corners.length > wanted && cell < size / 4);
        return new Built(new Tile(mesh(corners), bounds, cell, List.of(low.tile(), high.tile())), corners);
    }

    private int[] gather(int[] corners, double cell, int from, int to) {
        Map<Long, Integer> inCell = new HashMap<>();
        int[] kept = new int[corners.length];
        int count = 0;
        for (int t = 0; t < corners.length; t += 4) {
            for (int c = 0; c < 3; c++) {
                int vertex = corners[t + c];
                boolean onBorder = firstUse[vertex] < from || lastUse[vertex] >= to;
                kept[count + c] = onBorder ? vertex : inCell.computeIfAbsent(key(vertex, cell), absent -> vertex);
            }
            kept[count + 3] = corners[t + 3];
            if (kept[count] != kept[count + 1]
                    && kept[count + 1] != kept[count + 2]
                    && kept[count + 2] != kept[count]) {
                count += 4;
            }
        }
        return Arrays.copyOf(kept, count);
    }

    private long key(int vertex, double cell) {
        long key = 0;
        for (int axis = 0; axis < 3; axis++) {
            key = key * 1_000_003 + Math.round(whole.coordinate(vertex, axis) / cell);
        }
        return key;
    }

    private Mesh mesh(int[] corners) {
        MeshBuilder builder = new MeshBuilder();
        for (int t = 0; t < corners.length; t += 4) {
            builder.colour(corners[t + 3])
                    .triangle(whole.vertex(corners[t]), whole.vertex(corners[t + 1]), whole.vertex(corners[t + 2]));
        }
        return builder.build();
    }
}
