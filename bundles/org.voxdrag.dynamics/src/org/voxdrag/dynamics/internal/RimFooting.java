package org.voxdrag.dynamics.internal;

import org.joml.Vector3d;
import org.voxdrag.dynamics.Ground;
import org.voxdrag.dynamics.SuspensionSpec;
import org.voxdrag.dynamics.WheelSpec;

/**
 * The whole wheel against a terrain's triangles. It is an ellipsoid with the wheel's radius, which touches faces, edges and corners, so its height
 * and its normal change without a jump at a seam, and gradually at a kerb from whichever side it comes.
 *
 * <p>The work is done in axes that are scaled so that the wheel is a sphere of radius 1 with its centre on the z axis.
 */
final class RimFooting extends Footing {
    /** Half the wheel's width, and how far its tyre can be squashed, as shares of its radius. */
    static final double HALF_WIDTH = 0.35;

    static final double SQUASH = 0.3;
    /** What faces the strut by less than this cosine is a wall, and is left to the body. */
    private static final double LEAST_TILT = 0.05;
    /** An edge is sharp where the wheel's normal on it is further from its triangle's than this cosine. */
    private static final double SHARP = Math.cos(Math.toRadians(10));

    /** A triangle that is narrower than this share of the radius is part of an edge that has been rounded. */
    private static final double NARROW = 0.2;

    /** The wheel keeps its footing where the body has sunk in by up to this share of the radius. */
    private static final double OVERLAP = 0.2;

    private static final double ROUNDING = 1e-9;

    private final RigidBody body;
    private final Patch patch;
    private final RimSieve sieve;
    private final Ground relief;
    private final boolean smooth;
    private final double radius;
    private final Vector3d scale;
    /** The wheel's lowest point at rest, from the centre of mass; its height at full droop; and that of the highest point that it can stand on. */
    private final Vector3d atRest;

    private final double low;
    private final double high;
    /** The box that the wheel sweeps, from the centre of mass. */
    private final Vector3d middle = new Vector3d();

    private final Vector3d half = new Vector3d();

    private final Vector3d a = new Vector3d();
    private final Vector3d b = new Vector3d();
    private final Vector3d c = new Vector3d();
    private final Vector3d face = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private final Vector3d place = new Vector3d();
    private final double[] slope = new double[3];

    /** The highest hub so far, with its triangle and the direction from where it touches to the hub. */
    private double best;

    private int triangle;
    private final Vector3d spoke = new Vector3d();

    RimFooting(RigidBody body, TerrainIndex index, Ground relief, WheelSpec wheel, Vector3d atRest) {
        this.body = body;
        this.relief = relief;
        patch = new Patch(index, body);
        smooth = relief.isPlain();
        radius = wheel.tyre().radius();
        sieve = new RimSieve(patch, radius, HALF_WIDTH * radius);
        scale = new Vector3d(1, 1 / HALF_WIDTH, 1).div(radius);
        SuspensionSpec strut = wheel.suspension();
        this.atRest = atRest;
        low = -strut.travel() * strut.target() - 2 * SuspensionStrut.SLACK;
        high = CollisionHull.floorOver(wheel) + OVERLAP * radius;
    }

    @Override
    double mostSquash() {
        return SQUASH * radius;
    }

    @Override
    void cast(double beyond) {
        half.set(radius, HALF_WIDTH * radius, (high - low + beyond) / 2);
        atRest.add(0, 0, high - half.z, middle);
        body.placeOf(middle, place);
        int count = patch.gather(middle, half, smooth ? 0 : relief.height(place.x, place.y));
        best = Double.NEGATIVE_INFINITY;
        onEdge = false;
        // The last step's triangle most likely holds the wheel again, and then rules out nearly all others.
        int last = triangle;
        sieve.hangAt(-half.z);
        if (last < count) {
            tryTriangle(last);
        }
        for (int i = sieve.next(0, last); i < count; i = sieve.next(i + 1, last)) {
            tryTriangle(i);
        }
        reach = high - half.z + (best - 1) * radius;
        if (Double.isFinite(best)) {
            describeContact();
        } else {
            normal.set(0, 0, 1);
        }
    }

    private void tryTriangle(int i) {
        load(i);
        if (tryFace(i) > best + ROUNDING) {
            tryEdge(i, a, b);
            tryEdge(i, b, c);
            tryEdge(i, c, a);
        }
    }

    /** Takes a triangle's corners, and its upward normal at any length. */
    private void load(int i) {
        patch.corner(i, 0, a).mul(scale);
        patch.corner(i, 1, b).mul(scale);
        patch.corner(i, 2, c).mul(scale);
        b.sub(a, face).cross(c.x - a.x, c.y - a.y, c.z - a.z);
        if (face.z < 0) {
            face.negate();
        }
    }

    /** Gives the height that the triangle's edges can reach at most. */
    private double tryFace(int i) {
        double length = face.length();
        if (face.z <= ROUNDING * length) {
            return Double.POSITIVE_INFINITY;
        }
        double height = (face.dot(a) + length) * (1 / face.z);
        double unit = 1 / length;
        if (height > best && covers(-face.x * unit, -face.y * unit)) {
            if (accept(i, height, face.x * unit, face.y * unit, face.z * unit)) {
                onEdge = false;
            }
            return Double.NEGATIVE_INFINITY;
        }
        return height;
    }

    private boolean covers(double x, double y) {
        double first = (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
        double second = (c.x - b.x) * (y - b.y) - (c.y - b.y) * (x - b.x);
        double third = (a.x - c.x) * (y - c.y) - (a.y - c.y) * (x - c.x);
        return first >= 0 && second >= 0 && third >= 0 || first <= 0 && second <= 0 && third <= 0;
    }

    /** The upright plane through an edge cuts a circle from the sphere, which rests on the edge or on one of its ends. */
    private void tryEdge(int i, Vector3d from, Vector3d to) {
        double dx = to.x - from.x;
        double dy = to.y - from.y;
        double rise = to.z - from.z;
        double runSquared = dx * dx + dy * dy;
        double aside = from.x * dy - from.y * dx;
        if (aside * aside >= runSquared) {
            return;
        }
        double circleSquared = 1 - aside * aside / runSquared;
        double along = rise * Math.sqrt(circleSquared * runSquared / (runSquared + rise * rise));
        double share = Math.max(0, Math.min(1, (along - from.x * dx - from.y * dy) / runSquared));
        double x = from.x + share * dx;
        double y = from.y + share * dy;
        double above = Math.sqrt(1 - x * x - y * y);
        double height = from.z + share * rise + above;
        if (height > best + ROUNDING && accept(i, height, -x, -y, above)) {
            double facing = normal.dot(face.mul(scale, scratch));
            onEdge = facing * facing <= SHARP * SHARP * normal.lengthSquared() * scratch.lengthSquared();
        }
    }

    private boolean accept(int i, double height, double x, double y, double z) {
        double across = y * (1 / HALF_WIDTH);
        // A surface far under the wheel would take the sieve down with it, out of sight of the near ones.
        if (height * radius < -half.z
                || (height - z) * radius > half.z
                || z * z < LEAST_TILT * LEAST_TILT * (x * x + across * across + z * z)) {
            return false;
        }
        best = height;
        triangle = i;
        sieve.standAt(height * radius, spoke.set(x, y, z).mul(scale, normal));
        return true;
    }

    private void describeContact() {
        normal.normalize();
        if (!onEdge && normal.z < SHARP) {
            onEdge = isNarrow(triangle);
        }
        offset.set(-spoke.x, -spoke.y * HALF_WIDTH, 1 - spoke.z).mul(radius);
        grip = patch.grip(triangle) * relief.grip(place.x, place.y);
        if (!smooth) {
            relief.normal(place.x, place.y, slope);
            double level = normal.dot(body.up());
            body.toBody(scratch.set(slope[0], slope[1], 0).mul(level / slope[2]))
                    .add(normal)
                    .normalize();
            if (scratch.z > LEAST_TILT) {
                normal.set(scratch);
            }
        }
    }

    private boolean isNarrow(int i) {
        patch.corner(i, 0, a);
        patch.corner(i, 1, b).sub(a);
        patch.corner(i, 2, c).sub(a);
        double longest = Math.max(b.distance(c), Math.max(b.length(), c.length()));
        return b.cross(c).length() < NARROW * radius * longest;
    }
}
