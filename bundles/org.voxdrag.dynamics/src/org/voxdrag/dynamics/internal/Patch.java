package org.voxdrag.dynamics.internal;

import org.joml.Matrix3d;
import org.joml.Vector3d;

/**
 * The triangles of a terrain that may reach into a box that is fixed to the body. They are fetched for a larger box, which reaches ahead of the
 * motion, and are kept until the body carries its own box out of that one. So most steps do not search the tree.
 */
final class Patch {
    /** The larger box has a margin of these shares of the box's least half size and of its diagonal's half. */
    private static final double MARGIN = 0.15;

    private static final double TURNING = 0.02;
    /** It reaches ahead by the motion of so long, in s, but by no more than so far, in m. */
    private static final double FORESIGHT = 0.4;

    private static final double FURTHEST = 2.5;

    /** The cosine of the tilt between the two boxes past which they no longer agree on what is above. */
    private static final double MOST_TILT = 0.98;

    private final RigidBody body;
    final BoxedTriangles kept;

    /** From the larger box's axes to the body's, and the box's centre and extent within the larger one. */
    final Matrix3d toBody = new Matrix3d();

    final Vector3d centre = new Vector3d();
    private final Vector3d extent = new Vector3d();
    private final Vector3d place = new Vector3d();
    private final Vector3d lead = new Vector3d();

    Patch(TerrainIndex index, RigidBody body) {
        this.body = body;
        kept = new BoxedTriangles(index);
    }

    /**
     * Moves the box to where the body now is, and gives the number of the triangles.
     *
     * @param middle the box's centre, from the centre of mass in body axes
     * @param raised how far the terrain is taken to lie above its place, in m
     */
    int gather(Vector3d middle, Vector3d half, double raised) {
        body.placeOf(middle, place).z -= raised;
        if (!isWithinKept(half)) {
            body.spin.cross(middle, lead).add(body.velocity).mul(FORESIGHT / 2);
            lead.mul(Math.min(1, FURTHEST / 2 / lead.length()));
            double margin = MARGIN * half.get(half.minComponent()) + TURNING * half.length();
            lead.absolute(extent).add(half).add(margin, margin, margin);
            kept.fetch(body.toRoad.transform(lead).add(place), body.toRoad, extent);
            isWithinKept(half);
        }
        return kept.count;
    }

    private boolean isWithinKept(Vector3d half) {
        Matrix3d m = toBody.setTransposed(body.toRoad).mul(kept.toRoad);
        kept.toRoad.transformTranspose(place.sub(kept.centre, centre));
        extent.set(
                Math.abs(m.m00) * half.x + Math.abs(m.m01) * half.y + Math.abs(m.m02) * half.z,
                Math.abs(m.m10) * half.x + Math.abs(m.m11) * half.y + Math.abs(m.m12) * half.z,
                Math.abs(m.m20) * half.x + Math.abs(m.m21) * half.y + Math.abs(m.m22) * half.z);
        return m.m22 > MOST_TILT
                && Math.abs(centre.x) + extent.x < kept.half.x
                && Math.abs(centre.y) + extent.y < kept.half.y
                && Math.abs(centre.z) + extent.z < kept.half.z;
    }

    /** Sets a vector to corner 0, 1 or 2 of a triangle, in body axes from the box's centre. */
    Vector3d corner(int triangle, int corner, Vector3d result) {
        double[] corners = kept.corners;
        int at = 9 * triangle + 3 * corner;
        return toBody.transform(corners[at] - centre.x, corners[at + 1] - centre.y, corners[at + 2] - centre.z, result);
    }

    double grip(int triangle) {
        return kept.grip(triangle);
    }

    /** False where a triangle is clear of the box. */
    boolean mayMeet(int triangle) {
        double[] bounds = kept.bounds;
        int at = 6 * triangle;
        return bounds[at] <= centre.x + extent.x
                && bounds[at + 3] >= centre.x - extent.x
                && bounds[at + 1] <= centre.y + extent.y
                && bounds[at + 4] >= centre.y - extent.y
                && bounds[at + 2] <= centre.z + extent.z
                && bounds[at + 5] >= centre.z - extent.z;
    }
}
