package org.voxdrag.dynamics.internal;

import org.joml.Vector3d;

/** One point of the body that the ground holds up and drags on. */
final class PointContact {
    /** Of the body on a ground whose grip is 1. */
    private static final double FRICTION = 0.5;

    final ContactAxis normal;
    private final ContactAxis along;
    private final ContactAxis across;
    private double friction;

    PointContact(RigidBody body) {
        normal = new ContactAxis(body);
        along = new ContactAxis(body);
        across = new ContactAxis(body);
    }

    /** Moves to a point, from the centre of mass. Both directions are of length 1, at right angles, and in body axes. */
    void begin(Vector3d point, Vector3d out, Vector3d tangent, double grip) {
        friction = FRICTION * grip;
        normal.direction.set(out);
        along.direction.set(tangent);
        out.cross(tangent, across.direction);
        normal.begin(point);
        along.begin(point);
        across.begin(point);
    }

    void release() {
        normal.release();
        along.release();
        across.release();
    }

    /** Pushes just so hard that the point leaves the ground at no less than a speed. Gives the size of the change. */
    double push(double leastSpeed) {
        return normal.set(Math.max(0, (leastSpeed - normal.freeVelocity()) / normal.mobility()));
    }

    /** Drags against the sliding, as far as the push allows. Gives the size of the change. */
    double drag() {
        // One mobility for both directions keeps the force against the sliding.
        double mobility = along.mobility() + across.mobility();
        double x = along.impulse() - along.velocity() / mobility;
        double y = across.impulse() - across.velocity() / mobility;
        double size = Math.sqrt(x * x + y * y);
        double kept = size > friction * normal.impulse() ? friction * normal.impulse() / size : 1;
        return along.set(kept * x) + across.set(kept * y);
    }

    double loss() {
        return -normal.impulse() * normal.meanVelocity()
                - along.impulse() * along.meanVelocity()
                - across.impulse() * across.meanVelocity();
    }
}
