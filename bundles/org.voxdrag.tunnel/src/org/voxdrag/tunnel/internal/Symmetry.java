package org.voxdrag.tunnel.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.voxdrag.aero.Voxel;
import org.voxdrag.geometry.Bounds;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.RayTree;
import org.voxdrag.geometry.Vec3;

/** Whether a shape is its own mirror image, left to right, and which of its parts mirror each other. */
public final class Symmetry {
    /** As a share of the shape's size. It is well below a cell. */
    private static final double TOLERANCE = 1e-3;
    /** The share of the wetted surface that may lack a mirror image. One wing mirror is about three times this. */
    private static final double ODD_SHARE = 1e-3;

    private Symmetry() {}

    /** Only the wetted surface counts, so a steering wheel on one side does not. */
    public static boolean holds(Mesh mesh, List<Voxel> wetted) {
        RayTree tree = mesh.rays();
        Bounds bounds = mesh.bounds();
        double reach = TOLERANCE * bounds.size().length();
        long allowed = (long) (ODD_SHARE * wetted.size());
        return wetted.parallelStream()
                        .unordered()
                        .filter(voxel -> !tree.isNear(
                                mirror(voxel.position(), bounds.centre().y()), reach))
                        .limit(allowed + 1)
                        .count()
                <= allowed;
    }

    /** For each part, the number of the one that mirrors it; its own where none other does. */
    public static List<Integer> partners(List<Bounds> parts, Bounds whole) {
        List<Integer> partners =
                new ArrayList<>(IntStream.range(0, parts.size()).boxed().toList());
        double reach = 10 * TOLERANCE * whole.size().length();
        for (int a = 0; a < parts.size(); a++) {
            Vec3 image = mirror(parts.get(a).centre(), whole.centre().y());
            for (int b = a + 1;
                    b < parts.size()
                            && partners.get(a) == a
                            && image.minus(parts.get(a).centre()).length() > reach;
                    b++) {
                if (partners.get(b) == b
                        && parts.get(b).centre().minus(image).length() < reach
                        && parts.get(b).size().minus(parts.get(a).size()).length() < reach) {
                    partners.set(a, b);
                    partners.set(b, a);
                }
            }
        }
        return List.copyOf(partners);
    }

    static Vec3 mirror(Vec3 point, double plane) {
        return new Vec3(point.x(), 2 * plane - point.y(), point.z());
    }
}
