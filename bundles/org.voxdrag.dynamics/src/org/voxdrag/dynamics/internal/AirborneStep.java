package org.voxdrag.dynamics.internal;

import org.joml.Matrix3d;
import org.joml.Vector3d;

/**
 * The air's impulse on a body that nothing else holds, over one step.
 *
 * <p>It is the midpoint rule, with gravity in the midpoint's velocity, so it is of second order, and a steady fall or
 * glide does not depend on the step. Where the force changes slowly, the last one predicts the midpoint, and a step
 * costs one sum over the voxels. Where it is stiff, as on a light wing, the step is divided.
 *
 * <p>Motions and impulses are measured by their energy: as √(m v² + ω·Iω), and as √(J²/m + L·I⁻¹L).
 */
final class AirborneStep {
    /** A part of the step is short enough where the net force changes by at most this share on the way to its middle. */
    private static final double SMOOTH = 0.15;

    /** It is also where that change moves the result by less than this share of the motion. */
    private static final double SLIGHT = 2e-5;

    /** After so many tries, the rest of the step is taken at once. */
    private static final int MOST_TRIES = 60;

    /** The impulse of the whole step, and that of the torque. */
    final Vector3d impulse = new Vector3d();

    final Vector3d angularImpulse = new Vector3d();

    private final RigidBody body;
    private final AirWrench air;
    private final double mass;
    private final Matrix3d inertia;
    private final Vector3d weight = new Vector3d();

    /** The motion through the air, as far as the step has come. */
    private final Vector3d velocity = new Vector3d();

    private final Vector3d spin = new Vector3d();

    /** The wrench that predicts the next midpoint. */
    private final Vector3d force = new Vector3d();

    private final Vector3d torque = new Vector3d();
    private final Vector3d linear = new Vector3d();
    private final Vector3d angular = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private double density;

    /** The length of the next part; it is kept from step to step. */
    private double part = Double.POSITIVE_INFINITY;

    /** Whether the force has been changing so slowly that the last one will do as a prediction. */
    private boolean calm;

    private boolean resolved = true;

    AirborneStep(RigidBody body, AirWrench air) {
        this.body = body;
        this.air = air;
        mass = 1 / body.inverseMass;
        inertia = body.inverseInertia.invert(new Matrix3d());
    }

    /**
     * @param airVelocity the body's velocity through the air at the step's start
     * @param fall the velocity that gravity adds in the step
     */
    void solve(Vector3d airVelocity, Vector3d fall, double airDensity, double dt) {
        density = airDensity;
        weight.set(fall).mul(mass / dt);
        velocity.set(airVelocity);
        spin.set(body.spin);
        impulse.zero();
        angularImpulse.zero();
        double left = dt;
        boolean exact = false;
        for (int tries = 0; left > 0 && tries < MOST_TRIES; tries++) {
            if (!calm && !exact) {
                findWrenchHere();
                exact = true;
            }
            // A sliver at the end joins this part.
            double length = left < 1.01 * part ? left : part;
            if (tryPart(length, exact)) {
                left -= length;
                exact = false;
            }
        }
        resolved = left == 0;
        if (!resolved) {
            finishAtOnce(left);
        }
        gainNoEnergy(airVelocity, fall);
    }

    /** Whether the step could be divided finely enough. */
    boolean isResolved() {
        return resolved;
    }

    private void findWrenchHere() {
        air.find(velocity, spin, density);
        force.set(air.force);
        torque.set(air.torque);
    }

    /** @param exact whether the predicting wrench is that of the part's start */
    private boolean tryPart(double length, boolean exact) {
        double net = size(force.add(weight, linear), torque);
        linear.mul(length / 2 / mass).add(velocity);
        body.inverseInertia.transform(torque, angular).mul(length / 2).add(spin);
        air.find(linear, angular, density);
        double change = size(air.force.sub(force, linear), air.torque.sub(torque, angular));
        double motion = Math.sqrt(mass * velocity.lengthSquared()
                + inertia.transform(spin, scratch).dot(spin));
        // The last midpoint lies twice as far back as the part's start.
        calm = (exact ? 2 : 1) * length * change <= SLIGHT * motion;
        double smooth = SMOOTH * net;
        if (!calm && !(exact && change <= smooth)) {
            part = exact ? length * Math.max(0.1, 0.7 * smooth / change) : part;
            return false;
        }
        if (calm || change < smooth / 2) {
            part = Math.max(part, 2 * length);
        }
        force.set(air.force);
        torque.set(air.torque);
        push(length);
        velocity.fma(length / mass, weight);
        return true;
    }

    /** Lets the predicting wrench act for a time. */
    private void push(double time) {
        impulse.fma(time, force);
        angularImpulse.fma(time, torque);
        velocity.fma(time / mass, force);
        spin.fma(time, body.inverseInertia.transform(torque, scratch));
    }

    /** However stiff the force, this only slows the body. */
    private void finishAtOnce(double time) {
        velocity.fma(time / mass, weight);
        findWrenchHere();
        double power = -force.dot(velocity) - torque.dot(spin);
        double stiffness = Math.pow(size(force, torque), 2);
        push(power > 0 ? time / (1 + time * stiffness / power) : 0);
        calm = false;
    }

    /** The rule's own error could feed a wing that has next to no drag. Then the impulse is cut until it does no work. */
    private void gainNoEnergy(Vector3d airVelocity, Vector3d fall) {
        double taken = -impulse.dot(airVelocity) - impulse.dot(fall) / 2 - angularImpulse.dot(body.spin);
        double given = Math.pow(size(impulse, angularImpulse), 2) / 2;
        if (given > taken) {
            double share = taken > 0 ? taken / given : 0;
            impulse.mul(share);
            angularImpulse.mul(share);
        }
    }

    private double size(Vector3d push, Vector3d twist) {
        return Math.sqrt(push.lengthSquared() / mass
                + body.inverseInertia.transform(twist, scratch).dot(twist));
    }
}
