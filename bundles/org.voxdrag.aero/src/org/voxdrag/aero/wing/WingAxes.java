package org.voxdrag.aero.wing;

import org.voxdrag.geometry.Vec3;

/**
 * The two directions in a wing's plane, each of length 1.
 *
 * @param chordwise forward, or up for a plate that faces forward
 */
public record WingAxes(Vec3 chordwise, Vec3 spanwise) {
    /** @param normal of length 1 */
    public static WingAxes of(Vec3 normal) {
        Vec3 spanwise =
                normal.cross(Math.abs(normal.x()) < 0.99 ? Vec3.X : Vec3.Z).unit();
        return new WingAxes(spanwise.cross(normal), spanwise);
    }
}
