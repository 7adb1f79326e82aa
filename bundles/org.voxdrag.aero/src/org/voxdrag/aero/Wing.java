package org.voxdrag.aero;

import org.voxdrag.geometry.Vec3;

/**
 * A lifting surface that some voxels make up: a wing, a tail, a fin or a spoiler.
 *
 * @param centre where its lift acts in air from ahead, in m and vehicle axes
 * @param normal of its mean plane; up, or else to the left
 * @param area of its planform, in m²
 * @param aspect its span squared over that area
 * @param typed whether the aspect ratio was typed, and not measured
 * @param law for the mean slope of its sections
 * @param voxels how many it has
 */
public record Wing(Vec3 centre, Vec3 normal, double area, double aspect, boolean typed, WingLaw law, int voxels) {
    /** In m, without a gap between its halves. */
    public double span() {
        return Math.sqrt(aspect * area);
    }
}
