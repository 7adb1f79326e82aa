package org.voxdrag.dynamics.internal;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.voxdrag.dynamics.VehicleSpec;

/**
 * Moves the body past a terrain that it may hit. Near one, a step is cut into strides too short to pass through anything. Before each, impulses with
 * friction and no bounce stop what approaches, and what has sunk in is moved out, which gives it no speed.
 */
final class BodyCollision {
    /** The longest stride of any point, as a share of the hull's least half size. */
    private static final double STRIDE = 0.1;
    /** A step has no more strides than this, so that a run which has diverged ends. */
    private static final int MOST_STRIDES = 4000;

    private static final int MOST_PASSES = 40;
    /** The passes end when one changes the body's speed by less than this, in m/s. */
    private static final double TOLERANCE = 1e-6;
    /** The depth that is left alone, as a share of a stride, and the share of the rest that one stride takes back. */
    private static final double SLOP = 0.04;

    private static final double RECOVERY = 0.5;

    private final RigidBody body;
    private final CollisionHull hull;
    private final HullTouches finder;
    private final double stride;
    private final List<PointContact> contacts = new ArrayList<>();
    private final Vector3d tangent = new Vector3d();
    private final Vector3d keptVelocity = new Vector3d();
    private final Vector3d keptSpin = new Vector3d();
    private double impulse;
    private boolean touching;

    BodyCollision(RigidBody body, VehicleSpec vehicle, Site site) {
        this.body = body;
        hull = new CollisionHull(vehicle);
        stride = STRIDE * hull.half.get(hull.half.minComponent());
        finder = new HullTouches(body, hull, site, stride);
    }

    /** Ends a step. False where nothing is near, and the body has not been moved. */
    boolean move(double dt) {
        impulse = 0;
        touching = false;
        if (finder.isClearFor(dt)) {
            return false;
        }
        body.beginStrides();
        for (double left = dt; left > 0; ) {
            List<HullTouches.Touch> touches = finder.find();
            touching |= !touches.isEmpty();
            resist(touches, strideTime(left, dt));
            double time = strideTime(left, dt);
            moveOut(touches);
            body.stride(time);
            left -= time;
        }
        return true;
    }

    boolean isTouching() {
        return touching;
    }

    /** What pressed on the body in the last step, in N·s. */
    double impulse() {
        return impulse;
    }

    /** So long that the time that is left falls into equal strides. */
    private double strideTime(double left, double dt) {
        return Math.min(left, Math.max(dt / MOST_STRIDES, left / Math.ceil(fastest() * left / stride)));
    }

    /** No point of the body is faster than this. */
    double fastest() {
        return body.velocity.length() + body.spin.length() * hull.reach;
    }

    private void resist(List<HullTouches.Touch> touches, double time) {
        place(touches);
        double change = Double.MAX_VALUE;
        for (int pass = 0; pass < MOST_PASSES && change * body.inverseMass > TOLERANCE; pass++) {
            change = 0;
            for (int i = 0; i < touches.size(); i++) {
                change += contacts.get(i).push(Math.min(0, touches.get(i).depth() / time))
                        + contacts.get(i).drag();
            }
        }
        for (int i = 0; i < touches.size(); i++) {
            impulse += contacts.get(i).normal.impulse();
        }
    }

    /** Solves the same contacts for a shift and a turn, in place of a velocity and a spin. */
    private void moveOut(List<HullTouches.Touch> touches) {
        if (touches.stream().noneMatch(touch -> touch.depth() > SLOP * stride)) {
            return;
        }
        keptVelocity.set(body.velocity);
        keptSpin.set(body.spin);
        body.velocity.zero();
        body.spin.zero();
        place(touches);
        for (int pass = 0; pass < MOST_PASSES / 4; pass++) {
            for (int i = 0; i < touches.size(); i++) {
                contacts.get(i).push(Math.min(stride, RECOVERY * (touches.get(i).depth() - SLOP * stride)));
            }
        }
        // Touches that oppose each other, as in a gap too narrow for the body, would ask for ever more.

        body.shift(Math.min(1, 2 * stride / fastest()), keptVelocity, keptSpin);
    }

    private void place(List<HullTouches.Touch> touches) {
        while (contacts.size() < touches.size()) {
            contacts.add(new PointContact(body));
        }
        for (int i = 0; i < touches.size(); i++) {
            HullTouches.Touch touch = touches.get(i);
            boolean upright = Math.abs(touch.normal().z) > 0.5;
            tangent.set(upright ? 1 : 0, 0, upright ? 0 : 1)
                    .cross(touch.normal())
                    .normalize();
            contacts.get(i).release();
            contacts.get(i).begin(touch.point(), touch.normal(), tangent, touch.grip());
        }
    }
}
