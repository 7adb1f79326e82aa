package org.voxdrag.study.internal.air;

import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.AeroState;
import org.voxdrag.aero.Flow;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.geometry.Vec3;

/**
 * How much drag a layout's coefficients and hand-placed voxels give, apart from its shape and its resolution.
 *
 * @param cover the drag of the voxels that rules placed, over what they would give with the usual coefficients; 0 with no such voxel
 * @param byHand the raw drag area of the voxels that were placed by hand, in m²
 */
public record LayoutStrength(double cover, double byHand) {
    /** Hand-placed voxels stand for a cover within the first factor of its area, and count as they are beyond the second. */
    private static final double NEAR = 1.5;

    private static final double FAR = 2;

    /** Of voxels that no source has scaled. */
    public static LayoutStrength of(AeroBody voxels) {
        AeroState ahead = voxels.evaluate(Flow.AHEAD, Vec3.ZERO);
        VoxelLayout layout = voxels.layout();
        double usual = 0;
        double cover = 0;
        double byHand = 0;
        for (int i = 0; i < layout.size(); i++) {
            if (ahead.isLeading(i) && !layout.lifts(i)) {
                double drag = -ahead.force(i).x() / Flow.AHEAD.dynamicPressure();
                if (layout.isByHand(i)) {
                    byHand += drag;
                } else {
                    Voxel voxel = layout.voxel(i);
                    cover += drag;
                    usual += voxel.area() * voxel.normal().x();
                }
            }
        }
        return new LayoutStrength(usual > 0 ? cover / usual : 0, byHand);
    }

    /** The factor on the drag of a shape with this frontal area in m², which is 1 for a plain cover. With no shape, only its ratios count. */
    public double on(double frontalArea) {
        return frontalArea > 0 ? cover + byHand / frontalArea : byHand;
    }

    /** The same where nothing was measured. Hand-placed voxels alone, as a fit gives them, stand for a cover where they have about its area. */
    double against(double frontalArea) {
        double strength = on(frontalArea);
        return cover > 0 ? strength : Proportion.beyond(strength, NEAR, FAR);
    }
}
