package org.voxdrag.dynamics.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.voxdrag.dynamics.Terrain;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.geometry.space.BoxTree;

/** A terrain's triangles in one tree of boxes, with their grips. Threads may share it. */
public final class TerrainIndex {
    /** Stands for the triangle's number where the endless plane is met. */
    static final int PLANE = -1;

    /** Where a vertical line meets a surface. The normal is of length 1 and points upward. */
    public record Level(double height, Vec3 normal, double grip) {}

    final Mesh mesh;
    final BoxTree tree;
    private final boolean endless;
    private final double[] grips;
    /** The number of each part's last triangle. */
    private final int[] ends;

    public TerrainIndex(List<Terrain.Part> parts, boolean endless) {
        this.endless = endless;
        List<Terrain.Part> solid =
                parts.stream().filter(part -> part.mesh().triangleCount() > 0).toList();
        mesh = Mesh.join(solid.stream().map(Terrain.Part::mesh).toList());
        tree = BoxTree.of(mesh);
        grips = solid.stream().mapToDouble(Terrain.Part::grip).toArray();
        ends = new int[solid.size()];
        for (int i = 0; i < ends.length; i++) {
            ends[i] = (i == 0 ? -1 : ends[i - 1]) + solid.get(i).mesh().triangleCount();
        }
    }

    public boolean isEndless() {
        return endless;
    }

    double grip(int triangle) {
        if (triangle == PLANE) {
            return 1;
        }
        int found = Arrays.binarySearch(ends, triangle);
        return grips[found < 0 ? -found - 1 : found];
    }

    /** Every surface over or under a place, in no order. */
    public List<Level> levels(double x, double y) {
        List<Level> levels = new ArrayList<>();
        addLevels(1, 0, mesh.triangleCount(), new Vec3(x, y, 0), levels);
        if (endless) {
            levels.add(new Level(0, Vec3.Z, 1));
        }
        return levels;
    }

    /** The surface over or under a point that is nearest to it. */
    Optional<Level> nearestLevel(Vec3 point) {
        return levels(point.x(), point.y()).stream()
                .min(Comparator.comparingDouble(level -> Math.abs(level.height() - point.z())));
    }

    private void addLevels(int node, int from, int to, Vec3 place, List<Level> levels) {
        float[] boxes = tree.boxes();
        int at = 6 * node;
        if (place.x() < boxes[at]
                || place.y() < boxes[at + 1]
                || place.x() > boxes[at + 3]
                || place.y() > boxes[at + 4]) {
            return;
        }
        if (to - from > BoxTree.LEAF) {
            addLevels(2 * node, from, (from + to) / 2, place, levels);
            addLevels(2 * node + 1, (from + to) / 2, to, place, levels);
            return;
        }
        for (int i = from; i < to; i++) {
            int triangle = tree.order()[i];
            mesh.heightAt(triangle, place.x(), place.y()).ifPresent(height -> {
                Vec3 normal = mesh.areaVector(triangle).unit();
                levels.add(new Level(height, normal.times(Math.signum(normal.z())), grip(triangle)));
            });
        }
    }
}
