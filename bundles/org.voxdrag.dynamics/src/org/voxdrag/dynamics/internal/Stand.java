package org.voxdrag.dynamics.internal;

import org.voxdrag.geometry.Vec3;

/**
 * The plane on which a vehicle is put down, in the road's axes.
 *
 * @param point of the plane, straight under the centre of mass
 * @param normal of length 1
 * @param heading from the road's x axis to the left, in rad
 */
public record Stand(Vec3 point, Vec3 normal, double heading) {

    /** The direction within the plane that has the heading. */
    Vec3 forward() {
        return new Vec3(-Math.sin(heading), Math.cos(heading), 0).cross(normal).unit();
    }
}
