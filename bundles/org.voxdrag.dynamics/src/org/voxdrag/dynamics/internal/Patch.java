package org.voxdrag.dynamics.internal;

import java.util.Arrays;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.space.BoxTree;

/** The triangles of a terrain that may reach into a box that is fixed to the body. They are given in body axes, from the box's centre. */
final class Patch {
    /** The endless plane is given as one triangle, so many times as large as the box. */
    private static final double PLANE_SIZE = 8;

    private final TerrainIndex index;
    private final Mesh mesh;
    private final int[] order;
    private final float[] boxes;
    private final Matrix3d toRoad;
    private final RigidBody body;

    /** The box's centre in the road's axes, its half sizes in the body's, and the half sizes of an upright box around it. */
    private final Vector3d centre = new Vector3d();

    private final Vector3d half = new Vector3d();
    private final Vector3d around = new Vector3d();

    /** Nine numbers for each triangle. */
    private double[] corners = new double[9 * 16];

    private int[] triangles = new int[16];
    private int count;

    Patch(TerrainIndex index, RigidBody body) {
        this.index = index;
        this.body = body;
        mesh = index.mesh;
        order = index.tree.order();
        boxes = index.tree.boxes();
        toRoad = body.toRoad;
    }

    /**
     * Finds the triangles anew, and gives their number.
     *
     * @param middle the box's centre, from the centre of mass in body axes
     * @param raised how far the terrain is taken to lie above its place, in m
     */
    int gather(Vector3d middle, Vector3d halfSize, double raised) {
        body.placeOf(middle, centre).z -= raised;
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
            keep(TerrainIndex.PLANE);
        }
        return count;
    }

    /** Sets a vector to corner 0, 1 or 2 of one of the triangles. */
    Vector3d corner(int triangle, int corner, Vector3d result) {
        int at = 9 * triangle + 3 * corner;
        return result.set(corners[at], corners[at + 1], corners[at + 2]);
    }

    double grip(int triangle) {
        return index.grip(triangles[triangle]);
    }

    /** Whether a node meets the upright box, and is not wholly under the floor of the box itself. */
    private boolean reaches(int node) {
        int at = 6 * node;
        return boxes[at] <= centre.x + around.x
                && boxes[at + 3] >= centre.x - around.x
                && boxes[at + 1] <= centre.y + around.y
                && boxes[at + 4] >= centre.y - around.y
                && boxes[at + 2] <= centre.z + around.z
                && boxes[at + 5] >= centre.z - around.z
                && toRoad.m20 * (boxes[toRoad.m20 > 0 ? at + 3 : at] - centre.x)
                                + toRoad.m21 * (boxes[toRoad.m21 > 0 ? at + 4 : at + 1] - centre.y)
                                + toRoad.m22 * (boxes[toRoad.m22 > 0 ? at + 5 : at + 2] - centre.z)
                        >= -half.z;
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
        if (!isBeyond(0, half.x) && !isBeyond(1, half.y) && !isBeyond(2, half.z)) {
            keep(triangle);
        }
    }

    private void put(int corner, double x, double y, double z) {
        int at = 9 * count + 3 * corner;
        corners[at] = toRoad.m00 * x + toRoad.m01 * y + toRoad.m02 * z;
        corners[at + 1] = toRoad.m10 * x + toRoad.m11 * y + toRoad.m12 * z;
        corners[at + 2] = toRoad.m20 * x + toRoad.m21 * y + toRoad.m22 * z;
    }

    private boolean isBeyond(int axis, double limit) {
        int at = 9 * count + axis;
        double a = corners[at];
        double b = corners[at + 3];
        double c = corners[at + 6];
        return a > limit && b > limit && c > limit || a < -limit && b < -limit && c < -limit;
    }

    private void keep(int triangle) {
        triangles[count++] = triangle;
        if (count == triangles.length) {
            triangles = Arrays.copyOf(triangles, 2 * count);
            corners = Arrays.copyOf(corners, 18 * count);
        }
    }
}
