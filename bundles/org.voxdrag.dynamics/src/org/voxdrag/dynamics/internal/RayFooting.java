package org.voxdrag.dynamics.internal;

import org.joml.Vector3d;
import org.voxdrag.dynamics.Ground;

/** A single ray against a ground that is a smooth height. */
final class RayFooting extends Footing {
    /** The cosine of the angle between the ray and the road's normal past which the wheel lies on its side. */
    private static final double LEAST_TILT = 0.3;

    private final RigidBody body;
    private final Ground ground;
    private final boolean plain;
    private final Vector3d atRest;
    private final Vector3d point = new Vector3d();
    private final double[] slope = new double[3];

    /** The wheel's lowest point at rest is given from the centre of mass. */
    RayFooting(RigidBody body, Ground ground, Vector3d atRest) {
        this.body = body;
        this.ground = ground;
        this.atRest = atRest;
        plain = ground.isPlain();
        grip = ground.grip(0, 0);
    }

    @Override
    void cast(double beyond) {
        reach = Double.NEGATIVE_INFINITY;
        Vector3d up = body.up();
        normal.set(up);
        if (up.z > LEAST_TILT) {
            reach = -body.heightOf(atRest) / up.z;
            if (!plain) {
                followHeight();
            }
        }
    }

    private void followHeight() {
        double flat = reach;
        for (int i = 0; i < 4; i++) {
            body.placeOf(atRest.add(0, 0, reach, point), point);
            reach = flat + ground.height(point.x, point.y) / body.up().z;
        }
        grip = ground.grip(point.x, point.y);
        ground.normal(point.x, point.y, slope);
        body.toBody(normal.set(slope).normalize());
        if (normal.z < LEAST_TILT) {
            normal.set(body.up());
        }
    }

    @Override
    double mostSquash() {
        return 0;
    }
}
