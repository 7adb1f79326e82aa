package org.voxdrag.dynamics;

import org.voxdrag.geometry.Vec3;

/**
 * The whole vehicle's mass.
 *
 * @param mass in kg
 * @param centre in vehicle axes, where the ground at rest is z = 0
 * @param inertia about the three axes through the centre, in kg·m²
 * @param products of inertia: the sums of m y z, m z x and m x y about the centre
 */
public record MassSpec(double mass, Vec3 centre, Vec3 inertia, Vec3 products) {}
