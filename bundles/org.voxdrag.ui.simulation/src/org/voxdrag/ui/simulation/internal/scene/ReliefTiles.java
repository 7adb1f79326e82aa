package org.voxdrag.ui.simulation.internal.scene;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.voxdrag.dynamics.Road;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.MeshBuilder;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.render.Landscape;
import org.voxdrag.ui.simulation.internal.drive.Venue;

/**
 * A relief such as roughness, as square meshes around the vehicle. They lie in rings, each of tiles twice as large as the one within it, and a
 * tile is kept for as long as it is needed. Its colours stress the slopes, which are mostly too gentle to show.
 */
final class ReliefTiles {
    private static final int CELLS = 16;

    /** On a terrain the tiles only shade what is there, so they need not reach far. */
    private static final int RINGS_ON_TERRAIN = 3;

    private static final int RINGS_ON_PLANE = 6;

    /** A slope of one in this many takes about three quarters of the most shade, which is in levels of a colour. */
    private static final double STRESS = 12;

    private static final double MOST_SHADE = 40;

    private record Tile(double side, long column, long row) {}

    private final Venue venue;
    private final double size;
    private Map<Tile, Mesh> kept = Map.of();

    /** @param size of the vehicle, which is that of the smallest tiles */
    ReliefTiles(Venue venue, double size) {
        this.venue = venue;
        this.size = size;
    }

    List<Mesh> around(Vec3 place) {
        if (venue.relief() instanceof Road || venue.relief().isPlain()) {
            return List.of();
        }
        Map<Tile, Mesh> needed = new LinkedHashMap<>();
        for (int ring = 0; ring < (venue.hasTerrain() ? RINGS_ON_TERRAIN : RINGS_ON_PLANE); ring++) {
            double side = size * (1 << ring);
            // Four by four tiles, of which the ring within covers two by two.
            for (int i = 0; i < 16; i++) {
                Tile tile = new Tile(
                        side,
                        2 * Math.round(place.x() / (2 * side)) + i % 4 - 2,
                        2 * Math.round(place.y() / (2 * side)) + i / 4 - 2);
                if (ring == 0
                        || !isBeside(tile.column(), place.x() / side)
                        || !isBeside(tile.row(), place.y() / side)) {
                    needed.put(tile, Objects.requireNonNullElseGet(kept.get(tile), () -> mesh(tile)));
                }
            }
        }
        kept = needed;
        return List.copyOf(needed.values());
    }

    /** Whether a column or a row touches the line of the grid that is nearest to a place, which is given in tiles. */
    private static boolean isBeside(long index, double place) {
        return index == Math.round(place) || index == Math.round(place) - 1;
    }

    private Mesh mesh(Tile tile) {
        double cell = tile.side() / CELLS;
        Vec3[][] drawn = new Vec3[CELLS + 1][CELLS + 1];
        double[][] heights = new double[CELLS + 1][CELLS + 1];
        for (int i = 0; i <= CELLS; i++) {
            for (int j = 0; j <= CELLS; j++) {
                double x = (tile.column() * CELLS + i) * cell;
                double y = (tile.row() * CELLS + j) * cell;
                double relief = venue.relief().height(x, y);
                // The bump is drawn by itself, as it may be narrower than a cell.
                heights[i][j] = relief - venue.conditions().road().height(x);
                drawn[i][j] = new Vec3(
                        x,
                        y,
                        venue.hasTerrain()
                                ? venue.conditions().ground().height(x, y) - relief + 0.02 * cell
                                : heights[i][j]);
            }
        }
        MeshBuilder mesh = new MeshBuilder();
        for (int i = 0; i < CELLS; i++) {
            for (int j = 0; j < CELLS; j++) {
                if (!venue.hasTerrain()
                        || RoadMarkers.isOneSurface(
                                cell, drawn[i][j], drawn[i + 1][j], drawn[i + 1][j + 1], drawn[i][j + 1])) {
                    mesh.colour(shade((heights[i + 1][j + 1] - heights[i][j]) / cell))
                            .quad(drawn[i][j], drawn[i + 1][j], drawn[i + 1][j + 1], drawn[i][j + 1]);
                }
            }
        }
        return mesh.build();
    }

    private static int shade(double rise) {
        return 0x010101 * (Landscape.NEUTRAL - (int) Math.round(MOST_SHADE * Math.tanh(STRESS * rise)));
    }
}
