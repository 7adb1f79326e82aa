package org.voxdrag.dynamics.internal;

import org.joml.Vector3d;

/** One direction at one point of the body, along which an impulse is being solved for. */
final class ContactAxis {
    final Vector3d direction = new Vector3d();

    private final RigidBody body;
    private final Vector3d lever = new Vector3d();
    private final Vector3d turning = new Vector3d();
    private double mobility;
    private double impulse;

    /** The impulse of the step before the last. */
    private double earlier;

    ContactAxis(RigidBody body) {
        this.body = body;
    }

    /** Moves to a point, once the direction is set, and applies the last step's impulse as a first guess. */
    void begin(Vector3d point) {
        begin(point, false);
    }

    /**
     * The same, but a smooth impulse goes on as it was going, which spares the solver passes. A rigid contact must not: nothing
     * would check impulses that grow against each other.
     */
    void begin(Vector3d point, boolean smooth) {
        double last = impulse;
        impulse += smooth ? last - earlier : 0;
        earlier = last;
        body.inverseInertia.transform(point.cross(direction, lever), turning);
        mobility = body.inverseMass + lever.dot(turning);
        push(impulse);
    }

    /** Forgets the impulse, as the wheel has left the road. */
    void release() {
        impulse = 0;
        earlier = 0;
    }

    double impulse() {
        return impulse;
    }

    /** The velocity that a unit of impulse gives the point along this axis. */
    double mobility() {
        return mobility;
    }

    double velocity() {
        return direction.dot(body.velocity) + lever.dot(body.spin);
    }

    /** The mean of the velocities at the step's start and end, which times an impulse is its work. */
    double meanVelocity() {
        return (velocity() + direction.dot(body.startVelocity) + lever.dot(body.startSpin)) / 2;
    }

    /** What the velocity would be without this axis's own impulse. */
    double freeVelocity() {
        return velocity() - mobility * impulse;
    }

    /** Replaces the impulse, and gives the size of the change. */
    double set(double next) {
        double change = next - impulse;
        push(change);
        impulse = next;
        return Math.abs(change);
    }

    private void push(double amount) {
        body.velocity.fma(amount * body.inverseMass, direction);
        body.spin.fma(amount, turning);
    }
}
