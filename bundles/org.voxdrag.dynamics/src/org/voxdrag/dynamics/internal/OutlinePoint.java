package org.voxdrag.dynamics.internal;

import org.joml.Vector3d;
import org.voxdrag.dynamics.Ground;
import org.voxdrag.geometry.Vec3;

/** One point of the body's outline, which a ground without triangles holds up once the vehicle has tipped. */
final class OutlinePoint {
    /** The share of a depth below the road that one step takes back. */
    private static final double RECOVERY = 0.1;

    final PointContact contact;
    private final RigidBody body;
    private final Ground ground;
    private final Vector3d point;
    private final Vector3d scratch = new Vector3d();
    private double gap;
    /** How far under the road the point already was when the body tipped, in m. Lifting it out would take energy from nowhere. */
    private double sunk = Double.POSITIVE_INFINITY;

    OutlinePoint(RigidBody body, Ground ground, Vec3 fromCentre) {
        this.body = body;
        this.ground = ground;
        point = new Vector3d(fromCentre.x(), fromCentre.y(), fromCentre.z());
        contact = new PointContact(body);
    }

    void beginStep() {
        body.placeOf(point, scratch);
        double height = scratch.z - ground.height(scratch.x, scratch.y);
        sunk = Math.min(sunk, Math.max(0, -height));
        gap = height + sunk;
        contact.begin(point, body.up(), body.toBody(scratch.set(1, 0, 0)), 1);
    }

    void release() {
        sunk = Double.POSITIVE_INFINITY;
        contact.release();
    }

    double solve(double dt) {
        return contact.push(-(gap < 0 ? RECOVERY : 1) * gap / dt) + contact.drag();
    }
}
