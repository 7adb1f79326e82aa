package org.voxdrag.aero;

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
}
