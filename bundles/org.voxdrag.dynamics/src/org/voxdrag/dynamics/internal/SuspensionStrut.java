package org.voxdrag.dynamics.internal;

import org.joml.Vector3d;
import org.voxdrag.dynamics.SuspensionSpec;

/** A ray along the body's z axis, with a preloaded spring, a damper and a bump stop. Its load is never negative. */
final class SuspensionStrut {
    /** A wheel this near the road at full droop, in m, still touches it; else one with no travel would chatter. */
    private static final double SLACK = 0.001;
    /** The share of an overshoot past the bump stop that one step takes back. */
    private static final double RECOVERY = 0.2;

    final ContactAxis axis;
    /** Where the ray meets the road, from the centre of mass in body axes. */
    final Vector3d contact = new Vector3d();

    private final SuspensionSpec spec;
    private final RigidBody body;
    private final Vector3d atRest;
    private final double preload;
    private final int struts;
    private double compression;
    private double damper;

    SuspensionStrut(SuspensionSpec spec, RigidBody body, Vector3d atRest, double preload, int struts) {
        this.spec = spec;
        this.body = body;
        this.atRest = atRest;
        this.preload = preload;
        this.struts = struts;
        axis = new ContactAxis(body);
    }

    /** Casts the ray; false where it misses the road. */
    boolean cast(double dt) {
        double droop = spec.travel() * spec.target();
        compression = body.up().z > 0.1 ? -body.heightOf(atRest) / body.up().z : Double.NEGATIVE_INFINITY;
        if (compression < -droop - SLACK) {
            compression = -droop;
            axis.release();
            return false;
        }
        axis.direction.set(body.up());
        axis.begin(atRest.add(0, 0, compression, contact));
        // A spring too stiff for the step gets just the damping that keeps it stable; any other gets none.
        damper = spec.damper() + Math.max(0, spec.spring() * dt - 1 / (axis.mobility() * struts * dt));
        return true;
    }

    /** Solves for the impulse with the damper acting on the velocity at the step's end. Gives its change. */
    double solve(double dt) {
        double tilt = body.up().z;
        double free = axis.freeVelocity();
        double spring = preload + spec.spring() * compression;
        double soft = dt * (spring * tilt - damper * free) / (tilt * tilt + dt * damper * axis.mobility());
        double overshoot = (compression - spec.travel() * (1 - spec.target())) * tilt;
        double stop = ((overshoot > 0 ? RECOVERY : 1) * overshoot / dt - free) / axis.mobility();
        return axis.set(Math.max(0, Math.max(soft, stop)));
    }

    /** From the place of rest, upward, in m. */
    double compression() {
        return compression;
    }
}
