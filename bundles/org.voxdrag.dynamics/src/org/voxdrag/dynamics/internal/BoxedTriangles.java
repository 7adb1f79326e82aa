package org.voxdrag.dynamics.internal;

import java.util.Arrays;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.space.BoxTree;

/** The triangles of a terrain that may reach into one box, in that box's own axes. */
final class BoxedTriangles {
    /** The endless plane is given as one triangle, so many times as large as the box. */
    private static final double PLANE_SIZE = 8;

    /** The box, in the road's axes. */
    final Vector3d centre = new Vector3d();

    final Matrix3d toRoad = new Matrix3d();
    final Vector3d half = new Vector3d();

    int count;
    /** For each triangle, its three corners, and the low and the high corner of a box around them. */
    double[] corners = new double[9 * 16];

    double[] bounds = new double[6 * 16];
    private int[] numbers = new int[16];

    private final TerrainIndex index;
    private final Mesh mesh;
    private final int[] order;
    private final float[] boxes;
    /** The half sizes of an upright box around the box. */
    private final Vector3d around = new Vector3d();

    BoxedTriangles(TerrainIndex index) {
        this.index = index;
        mesh = index.mesh;
        order = index.tree.order();
        boxes = index.tree.boxes();
    }

    void fetch(Vector3d middle, Matrix3d axes, Vector3d halfSize) {
        centre.set(middle);
        toRoad.set(axes);
        half.set(halfSize);
        around.set(
                Math.abs(toRoad.m00) * half.x + Math.abs(toRoad.m10) * half.y + Math.abs(toRoad.m20) * half.z,
                Math.abs(toRoad.m01) * half.x + Math.abs(toRoad.m11) * half.y + Math.abs(toRoad.m21) * half.z,
                Math.abs(toRoad.m02) * half.x + Math.abs(toRoad.m12) * half.y + Math.abs(toRoad.m22) * half.z);
        count = 0;
        if (reaches(1)) {
            visit(1, 0, order.length);
        }
        if (index.isEndless() && Math.abs(centre.z) <= around.z) {
            double size = PLANE_SIZE * (around.x + around.y);
            put(0, -size, -size, -centre.z);
            put(1, size, -size, -centre.z);
            put(2, 0, size, -centre.z);
            keepIfNear(TerrainIndex.PLANE);
        }
    }

    double grip(int triangle) {
        return index.grip(numbers[triangle]);
    }

    /** Whether a node meets the upright box, and is not wholly under or beside the box itself. */
    private boolean reaches(int node) {
        int at = 6 * node;
        return boxes[at] <= centre.x + around.x
                && boxes[at + 3] >= centre.x - around.x
                && boxes[at + 1] <= centre.y + around.y
                && boxes[at + 4] >= centre.y - around.y
                && boxes[at + 2] <= centre.z + around.z
                && boxes[at + 5] >= centre.z - around.z
                && extent(at, toRoad.m20, toRoad.m21, toRoad.m22) >= -half.z
                && extent(at, toRoad.m10, toRoad.m11, toRoad.m12) >= -half.y
                && extent(at, -toRoad.m10, -toRoad.m11, -toRoad.m12) >= -half.y;
    }

    /** How far a node reaches along a direction, from the box's centre. */
    private double extent(int at, double x, double y, double z) {
        return x * (boxes[x > 0 ? at + 3 : at] - centre.x)
                + y * (boxes[y > 0 ? at + 4 : at + 1] - centre.y)
                + z * (boxes[z > 0 ? at + 5 : at + 2] - centre.z);
    }

    private void visit(int node, int from, int to) {
        if (to - from <= BoxTree.LEAF) {
            for (int i = from; i < to; i++) {
                take(order[i]);
            }
            return;
        }
        int middle = (from + to) >>> 1;
        if (reaches(2 * node)) {
            visit(2 * node, from, middle);
        }
        if (reaches(2 * node + 1)) {
            visit(2 * node + 1, middle, to);
        }
    }

    private void take(int triangle) {
        for (int corner = 0; corner < 3; corner++) {
            int vertex = mesh.corner(triangle, corner);
            put(
                    corner,
                    mesh.coordinate(vertex, 0) - centre.x,
                    mesh.coordinate(vertex, 1) - centre.y,
                    mesh.coordinate(vertex, 2) - centre.z);
        }
        keepIfNear(triangle);
    }

    private void put(int corner, double x, double y, double z) {
        int at = 9 * count + 3 * corner;
        corners[at] = toRoad.m00 * x + toRoad.m01 * y + toRoad.m02 * z;
        corners[at + 1] = toRoad.m10 * x + toRoad.m11 * y + toRoad.m12 * z;
        corners[at + 2] = toRoad.m20 * x + toRoad.m21 * y + toRoad.m22 * z;
    }

    private void keepIfNear(int triangle) {
        if (isWithin(1, half.y) && isWithin(0, half.x) && isWithin(2, half.z)) {
            numbers[count++] = triangle;
        }
        if (count == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * count);
            corners = Arrays.copyOf(corners, 18 * count);
            bounds = Arrays.copyOf(bounds, 12 * count);
        }
    }

    /** Writes the next triangle's bounds along one axis, and tells whether they reach into the box's. */
    private boolean isWithin(int axis, double limit) {
        int at = 9 * count + axis;
        double a = corners[at];
        double b = corners[at + 3];
        double c = corners[at + 6];
        double low = Math.min(a, Math.min(b, c));
        double high = Math.max(a, Math.max(b, c));
        bounds[6 * count + axis] = low;
        bounds[6 * count + 3 + axis] = high;
        return low <= limit && high >= -limit;
    }
}
