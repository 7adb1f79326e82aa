package org.voxdrag.aero;

import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;

/**
 * A body's motion through the air, in its own axes.
 *
 * @param velocity of the body's origin, in m/s
 * @param spin in rad/s
 * @param density of the air, in kg/m³
 */
public record Flow(Vec3 velocity, Vec3 spin, double density) {
    /** Straight ahead at 30 m/s through air at sea level. */
    public static final Flow AHEAD = new Flow(new Vec3(30, 0, 0), Vec3.ZERO, 1.225);

    public double dynamicPressure() {
        return density * velocity.dot(velocity) / 2;
    }

    /** The usual speed and air, coming from the left at positive yaw and from below at positive pitch, in rad. */
    public static Flow from(double yaw, double pitch) {
        return new Flow(Transform.rotation(0, pitch, yaw).direction(AHEAD.velocity), Vec3.ZERO, AHEAD.density);
    }

    /** The velocity through the air of a point of the body. */
    public Vec3 at(Vec3 point) {
        return velocity.plus(spin.cross(point));
    }
}
