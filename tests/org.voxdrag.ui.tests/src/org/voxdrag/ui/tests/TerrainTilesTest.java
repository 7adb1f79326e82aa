package org.voxdrag.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.MeshBuilder;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.render.TerrainTiles;

/** The tiles that a large ground is drawn in. */
class TerrainTilesTest {
    private static final int SIDE = 240;

    private static Vec3 at(int x, int y) {
        return new Vec3(x, y, Math.sin(x / 9.0) * Math.cos(y / 7.0));
    }

    @Test
    void aPictureHasTheNearGroundInFullAndTheFarGroundCoarselyWithoutAGap() {
        MeshBuilder ground = new MeshBuilder();
        for (int x = 0; x < SIDE; x++) {
            for (int y = 0; y < SIDE; y++) {
                ground.quad(at(x, y), at(x + 1, y), at(x + 1, y + 1), at(x, y + 1));
            }
        }
        Mesh drawn = Mesh.join(
                new TerrainTiles(List.of(ground.build())).choose(box -> true, new Vec3(30, 30, 3), 600, 30_000));

        assertTrue(drawn.triangleCount() < 35_000, drawn.triangleCount() + " of 115,200 triangles");
        assertEquals(0, drawn.rays().nearest(at(33, 34), 5).orElseThrow().distance(), 1e-5);
        // Each edge is run through once in each direction, unless it is on the ground's own rim.
        Map<List<Vec3>, Integer> edges = new HashMap<>();
        for (int i = 0; i < 3 * drawn.triangleCount(); i++) {
            Vec3 from = drawn.point(i / 3, i % 3);
            Vec3 to = drawn.point(i / 3, (i + 1) % 3);
            edges.merge(List.of(from, to), 1, Integer::sum);
            edges.merge(List.of(to, from), -1, Integer::sum);
        }
        edges.forEach((edge, surplus) -> assertTrue(
                surplus == 0
                        || Math.max(
                                        Math.abs(edge.get(0).x() - SIDE / 2.0),
                                        Math.abs(edge.get(0).y() - SIDE / 2.0))
                                > SIDE / 2.0 - 12,
                () -> "a gap at " + edge));
    }
}
