package org.voxdrag.dynamics;

/**
 * A wheel with its tyre.
 *
 * @param radius in m
 * @param mass in kg; it sets the spin inertia only
 * @param damping torque against spin, in N·m·s/rad
 * @param rolling rolling resistance per unit of load
 */
public record TyreSpec(double radius, double mass, double damping, double rolling, Grip grip) {
    /** That of a solid disc, in kg·m². */
    public double spinInertia() {
        return mass * radius * radius / 2;
    }
}
