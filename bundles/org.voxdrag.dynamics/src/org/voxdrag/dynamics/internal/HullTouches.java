package org.voxdrag.dynamics.internal;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.voxdrag.dynamics.Ground;

/**
 * Finds where a hull touches a terrain: its corners on the triangles, and the triangles' edges in it. A touch takes its triangle's normal wherever
 * that can be right, so that a seam in a smooth ground catches nothing.
 */
final class HullTouches {
    /** Anything nearer than this share of a stride touches. */
    private static final double NEAR = 0.2;
    /** Touches nearer to each other than this share of the hull's reach, whose normals are as near as this cosine, count as one. */
    private static final double SAME_PLACE = 0.05;

    private static final double SAME_WAY = 0.98;
    /** The shares of an edge's length within the hull at which it is tried. */
    private static final double[] ALONG_EDGE = {0, 0.25, 0.5, 0.75, 1};

    /** A place from the centre of mass, and the way out of the ground, in body axes. */
    record Touch(Vector3d point, Vector3d normal, double depth, double grip) {}

    private final RigidBody body;
    private final CollisionHull hull;
    private final Patch patch;
    private final Ground relief;
    /** A triangle whose plane cuts off more of the hull than this meets it with an edge, in m. */
    private final double shallow;

    private final double skin;

    private final List<Touch> touches = new ArrayList<>();

    private final Vector3d a = new Vector3d();
    private final Vector3d b = new Vector3d();
    private final Vector3d c = new Vector3d();
    private final Vector3d face = new Vector3d();
    private final Vector3d way = new Vector3d();
    private final Vector3d point = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private final Vector3d middle = new Vector3d();
    private final Vector3d half = new Vector3d();
    private final double[] shares = new double[2];

    /** The hull moves by at most the stride between two looks, in m. */
    HullTouches(RigidBody body, CollisionHull hull, Site site, double stride) {
        this.body = body;
        this.hull = hull;
        patch = new Patch(site.index(), body);
        relief = site.relief();
        shallow = 2 * stride;
        skin = NEAR * stride;
    }

    /** Whether nothing can touch while the body keeps its motion for a time. */
    boolean isClearFor(double time) {
        Vector3d spin = body.spin;
        Vector3d arm = hull.middle.absolute(scratch).add(hull.half);
        // The second term allows for the turn's curve.
        double margin = skin + spin.lengthSquared() * time * time * hull.reach;
        half.set(
                        Math.abs(spin.y) * arm.z + Math.abs(spin.z) * arm.y,
                        Math.abs(spin.x) * arm.z + Math.abs(spin.z) * arm.x,
                        Math.abs(spin.x) * arm.y + Math.abs(spin.y) * arm.x)
                .fma(0.5, body.velocity.absolute(scratch))
                .mul(time)
                .add(hull.half)
                .add(margin, margin, margin);
        int count = patch.gather(hull.middle.fma(time / 2, body.velocity, middle), half, leastRelief());
        for (int i = 0; i < count; i++) {
            if (load(i)
                    && Math.abs(face.dot(a)) <= face.absolute(scratch).dot(half)
                    && Math.max(a.z, Math.max(b.z, c.z)) >= -half.z) {
                return false;
            }
        }
        return true;
    }

    /** The touches where the body now is. The next call reuses the list. */
    List<Touch> find() {
        touches.clear();
        int count = patch.gather(hull.middle, hull.half.add(skin, skin, skin, half), leastRelief());
        for (int i = 0; i < count; i++) {
            if (!load(i)) {
                continue;
            }
            face.normalize(face.dot(hull.core) < face.dot(a) ? -1 : 1);
            double cut = face.dot(a) + hull.extent(face.negate(scratch));
            if (cut > -skin) {
                double grip = patch.grip(i);
                addCorners(grip);
                addEdge(a, b, cut, grip);
                addEdge(b, c, cut, grip);
                addEdge(c, a, cut, grip);
            }
        }
        return touches;
    }

    /** The body meets a relief as a level rise, by the least of its heights under the hull's corners. */
    private double leastRelief() {
        double least = relief.isPlain() ? 0 : Double.POSITIVE_INFINITY;
        for (int corner = 0; corner < 4 && !relief.isPlain(); corner++) {
            hull.middle.add(
                    corner < 2 ? hull.half.x : -hull.half.x, corner % 2 == 0 ? hull.half.y : -hull.half.y, 0, point);
            body.placeOf(point, point);
            least = Math.min(least, relief.height(point.x, point.y));
        }
        return least;
    }

    /** False for a triangle that is clear of the patch's box. */
    private boolean load(int triangle) {
        if (!patch.mayMeet(triangle)) {
            return false;
        }
        patch.corner(triangle, 0, a);
        patch.corner(triangle, 1, b)
                .sub(a, face)
                .cross(patch.corner(triangle, 2, c).sub(a, scratch));
        return face.lengthSquared() > 0;
    }

    /** A corner touches where it hovers over the triangle, or where the triangle lies between it and the core. */
    private void addCorners(double grip) {
        double level = face.dot(a);
        double coreHeight = face.dot(hull.core) - level;
        for (Vector3d corner : hull.corners) {
            double height = face.dot(corner) - level;
            if (height < skin
                    && covers(height >= 0 ? corner : corner.lerp(hull.core, height / (height - coreHeight), point))) {
                add(corner, face, -height, grip);
            }
        }
    }

    private boolean covers(Vector3d place) {
        double first = side(a, b, place);
        double second = side(b, c, place);
        double third = side(c, a, place);
        return first >= 0 && second >= 0 && third >= 0 || first <= 0 && second <= 0 && third <= 0;
    }

    private double side(Vector3d from, Vector3d to, Vector3d place) {
        return to.sub(from, scratch)
                .cross(place.x - from.x, place.y - from.y, place.z - from.z)
                .dot(face);
    }

    /** The cut is how much of the hull lies behind the triangle's plane. */
    private void addEdge(Vector3d from, Vector3d to, double cut, double grip) {
        if (!hull.clip(from, to, skin, shares)) {
            return;
        }
        double most = cut <= shallow ? cut : hull.wayOut(from, to, way);
        Vector3d normal = cut <= shallow ? face : way;
        for (double along : ALONG_EDGE) {
            from.lerp(to, shares[0] + along * (shares[1] - shares[0]), point);
            double depth = Math.min(most, hull.depthAlong(point, normal));
            if (depth > -skin) {
                add(point, normal, depth, grip);
            }
        }
    }

    /** Of two touches that are alike, the deeper is kept. */
    private void add(Vector3d place, Vector3d normal, double depth, double grip) {
        Vector3d fromCentre = place.add(hull.middle, middle);
        for (int i = 0; i < touches.size(); i++) {
            Touch other = touches.get(i);
            if (other.point.distance(fromCentre) < SAME_PLACE * hull.reach && other.normal.dot(normal) > SAME_WAY) {
                if (depth <= other.depth) {
                    return;
                }
                touches.remove(i--);
            }
        }
        touches.add(new Touch(new Vector3d(fromCentre), new Vector3d(normal), depth, grip));
    }
}
