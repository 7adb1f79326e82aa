package org.voxdrag.dynamics.internal;

import org.joml.Matrix3d;
import org.joml.Vector3d;

/**
 * Passes over the triangles of a wheel's patch that cannot lift it higher than it already stands. That is nearly all of them, and it costs a
 * small part of trying them. It works in the axes in which the patch keeps them.
 */
final class RimSieve {
    private static final double ROUNDING = 1e-9;

    private final Patch patch;
    private final BoxedTriangles kept;
    private final double radiusSquared;
    /** The squared radius less the squared half width. */
    private final double flattening;

    private final Vector3d hub = new Vector3d();
    /** The wheel lies wholly above the plane of the points whose product with this vector is the level. */
    private final Vector3d support = new Vector3d();

    private double level;

    RimSieve(Patch patch, double radius, double halfWidth) {
        this.patch = patch;
        kept = patch.kept;
        radiusSquared = radius * radius;
        flattening = radiusSquared - halfWidth * halfWidth;
    }

    /** The wheel touches nothing yet, and its hub is at a height over the patch's centre. */
    void hangAt(double height) {
        Matrix3d toBody = patch.toBody;
        hub.set(toBody.m02, toBody.m12, toBody.m22).mul(height).add(patch.centre);
        level = Double.NEGATIVE_INFINITY;
    }

    /** The same for a wheel that stands on a plane. The plane's normal is in body axes, and its length is one over its distance from the hub. */
    void standAt(double height, Vector3d normal) {
        hangAt(height);
        level = patch.toBody.transformTranspose(normal, support).dot(hub) - 1 + ROUNDING;
    }

    /** The first triangle from a given one on that may lift the wheel, leaving one out; past the last where none may. */
    int next(int first, int tried) {
        int triangle = first;
        for (; triangle < kept.count; triangle++) {
            if (!isFar(triangle) && triangle != tried && !isBelowSupport(triangle) && !isPlaneClear(triangle)) {
                break;
            }
        }
        return triangle;
    }

    /** Whether its bounds are clear of a ball around the wheel, and of all above that. */
    private boolean isFar(int triangle) {
        double[] bounds = kept.bounds;
        int at = 6 * triangle;
        // A number plus its size is twice its positive part, which needs no branch.
        double behind = bounds[at] - hub.x;
        double ahead = hub.x - bounds[at + 3];
        double right = bounds[at + 1] - hub.y;
        double left = hub.y - bounds[at + 4];
        double above = hub.z - bounds[at + 5];
        double dx = behind + Math.abs(behind) + (ahead + Math.abs(ahead));
        double dy = right + Math.abs(right) + (left + Math.abs(left));
        double dz = above + Math.abs(above);
        return dx * dx + dy * dy + dz * dz > 4 * radiusSquared;
    }

    private boolean isBelowSupport(int triangle) {
        double[] corners = kept.corners;
        int at = 9 * triangle;
        return support.dot(corners[at], corners[at + 1], corners[at + 2]) <= level
                & support.dot(corners[at + 3], corners[at + 4], corners[at + 5]) <= level
                & support.dot(corners[at + 6], corners[at + 7], corners[at + 8]) <= level;
    }

    /** Whether it is no wall, and the wheel is wholly above its plane. */
    private boolean isPlaneClear(int triangle) {
        double[] corners = kept.corners;
        int at = 9 * triangle;
        double ux = corners[at + 3] - corners[at];
        double uy = corners[at + 4] - corners[at + 1];
        double uz = corners[at + 5] - corners[at + 2];
        double vx = corners[at + 6] - corners[at];
        double vy = corners[at + 7] - corners[at + 1];
        double vz = corners[at + 8] - corners[at + 2];
        double x = uy * vz - uz * vy;
        double y = uz * vx - ux * vz;
        double z = ux * vy - uy * vx;
        double size = x * x + y * y + z * z;
        double height = x * (hub.x - corners[at]) + y * (hub.y - corners[at + 1]) + z * (hub.z - corners[at + 2]);
        double across = x * patch.toBody.m01 + y * patch.toBody.m11 + z * patch.toBody.m21;
        return 2 * z * z > size
                & height * z > 0
                & height * height >= radiusSquared * size - flattening * across * across;
    }
}
