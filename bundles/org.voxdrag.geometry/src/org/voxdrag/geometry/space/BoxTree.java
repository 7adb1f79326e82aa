package org.voxdrag.geometry.space;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.voxdrag.geometry.Mesh;

/**
 * Boxes around a mesh's triangles, each within its parent's. The root is node 1. The children of node n are 2n and 2n + 1, and each has
 * half of its run of triangles.
 *
 * @param order the triangles' numbers, so that each node's are one run
 * @param boxes the low and the high corner of each node
 */
public record BoxTree(int[] order, float[] boxes) {
    /** A node with at most so many triangles has no children. */
    public static final int LEAF = 4;

    public static BoxTree of(Mesh mesh) {
        int[] order = IntStream.range(0, mesh.triangleCount()).toArray();
        BoxTree tree = new BoxTree(order, new float[6 * 4 * Integer.highestOneBit(1 + order.length / LEAF)]);
        float[] centres = new float[3 * order.length];
        for (int i = 0; i < 9 * order.length; i++) {
            centres[i / 9 * 3 + i % 3] += mesh.coordinate(mesh.corner(i / 9, i / 3 % 3), i % 3);
        }
        double reach = mesh.bounds().size().length() + mesh.bounds().centre().length();
        tree.build(mesh, 1, 0, order.length, new MedianSplit(centres, 3, order), (float) (1e-6 * reach));
        return tree;
    }

    /** The margin lets a ray that grazes a box reach its triangles. */
    private void build(Mesh mesh, int node, int from, int to, MedianSplit halving, float margin) {
        int at = 6 * node;
        if (to - from > LEAF) {
            halving.split(from, to);
            build(mesh, 2 * node, from, (from + to) / 2, halving, margin);
            build(mesh, 2 * node + 1, (from + to) / 2, to, halving, margin);
            for (int axis = 0; axis < 3; axis++) {
                boxes[at + axis] = Math.min(boxes[2 * at + axis], boxes[2 * at + 6 + axis]);
                boxes[at + 3 + axis] = Math.max(boxes[2 * at + 3 + axis], boxes[2 * at + 9 + axis]);
            }
            return;
        }
        Arrays.fill(boxes, at, at + 3, Float.MAX_VALUE);
        Arrays.fill(boxes, at + 3, at + 6, -Float.MAX_VALUE);
        for (int i = 9 * from; i < 9 * to; i++) {
            float value = mesh.coordinate(mesh.corner(order[i / 9], i / 3 % 3), i % 3);
            boxes[at + i % 3] = Math.min(boxes[at + i % 3], value - margin);
            boxes[at + 3 + i % 3] = Math.max(boxes[at + 3 + i % 3], value + margin);
        }
    }
}
