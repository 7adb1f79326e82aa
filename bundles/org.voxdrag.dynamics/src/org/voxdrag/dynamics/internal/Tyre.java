package org.voxdrag.dynamics.internal;

import org.voxdrag.dynamics.FrictionCurve;
import org.voxdrag.dynamics.TyreSpec;

/**
 * A wheel's spin and its grip on the road, solved together and implicitly.
 *
 * <p>Each pass treats the tyre as a damper between rim and road, as stiff as the secant of its curve at the present slip.
 * That damper grows stiffer as the speed falls and is rigid at rest, so a standing vehicle does not creep.
 */
final class Tyre {
    /** Slip is measured against at least this speed, in m/s. */
    private static final double CRAWL = 0.1;

    final ContactAxis forward;
    final ContactAxis sideways;

    private final TyreSpec spec;
    private double spin;
    private double freeSpin;
    private double inertia;

    Tyre(TyreSpec spec, RigidBody body, double speed) {
        this.spec = spec;
        forward = new ContactAxis(body);
        sideways = new ContactAxis(body);
        spin = speed / spec.radius();
    }

    double spin() {
        return spin;
    }

    void beginStep(double driveTorque, double dt) {
        inertia = spec.spinInertia() + spec.damping() * dt;
        freeSpin = (spec.spinInertia() * spin + driveTorque * dt) / inertia;
    }

    /** Spins with no help from the road. */
    void coast(double brakeImpulse) {
        forward.release();
        sideways.release();
        turn(brakeImpulse);
    }

    /** Solves for both impulses under the given normal impulse, and gives the size of their change. */
    double solve(double load, double brakeImpulse) {
        double brake = brakeImpulse + spec.rolling() * load * spec.radius();
        double change = load > 0 ? grip(load, brake) : forward.set(0) + sideways.set(0);
        turn(brake);
        return change;
    }

    private double grip(double load, double brake) {
        FrictionCurve along = spec.forward();
        FrictionCurve across = spec.sideways();
        double vx = forward.velocity();
        double rim = spin * spec.radius();
        double reference = Math.max(Math.abs(vx), Math.abs(rim));
        double ratio = (rim - vx) / Math.max(reference, CRAWL) / along.extremumSlip();
        double tangent = Math.abs(sideways.velocity()) / Math.max(Math.abs(vx), CRAWL);
        double angle = tangent < 1e-4 ? tangent : Math.atan(tangent);
        // One friction ellipse: both curves are read at the combined slip, which is 1 at the peak.
        double slip = Math.sqrt(ratio * ratio + angle * angle / (across.extremumSlip() * across.extremumSlip()));

        double giveX = reference / (load * along.secant(slip * along.extremumSlip()));
        double giveY =
                Math.abs(vx) * (angle > 0 ? tangent / angle : 1) / (load * across.secant(slip * across.extremumSlip()));
        double x = forwardImpulse(forward.mobility() + giveX, brake);
        double y = -sideways.freeVelocity() / (sideways.mobility() + giveY);

        double usedX = x / (load * along.grip(Math.max(1, slip) * along.extremumSlip()));
        double usedY = y / (load * across.grip(Math.max(1, slip) * across.extremumSlip()));
        double used = Math.max(1, Math.sqrt(usedX * usedX + usedY * usedY));
        return forward.set(x / used) + sideways.set(y / used);
    }

    /** Tries a wheel that its brake holds still; where the brake is too weak for that, it drags with its whole torque. */
    private double forwardImpulse(double give, double brake) {
        double radius = spec.radius();
        double free = forward.freeVelocity();
        double locked = -free / give;
        double needed = freeSpin * inertia - locked * radius;
        if (Math.abs(needed) <= brake) {
            return locked;
        }
        double rim = (freeSpin - Math.copySign(brake, needed) / inertia) * radius;
        return (rim - free) / (give + radius * radius / inertia);
    }

    private void turn(double brake) {
        double unbraked = freeSpin - forward.impulse() * spec.radius() / inertia;
        spin = Math.copySign(Math.max(0, Math.abs(unbraked) - brake / inertia), unbraked);
    }
}
