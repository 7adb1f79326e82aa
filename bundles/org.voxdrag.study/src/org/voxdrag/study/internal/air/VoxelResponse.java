package org.voxdrag.study.internal.air;

import org.voxdrag.aero.AeroBody;
import org.voxdrag.base.lang.Memo;
import org.voxdrag.geometry.Vec3;

/** What the sources need to know of a coverage's voxels. Each answer casts a shadow, so it is kept; threads may share it. */
public final class VoxelResponse {
    /** So many voxels tell how the drag grows with yaw. */
    private static final int ENOUGH = 32_768;

    private final AeroBody voxels;
    private final Memo<Boolean, AeroBody> thinned = new Memo<>(1);
    private final Memo<Boolean, LayoutStrength> strength = new Memo<>(1);
    private final Memo<Double, Double> axial = new Memo<>(16);

    /** @param voxels before any source scales them */
    public VoxelResponse(AeroBody voxels) {
        this.voxels = voxels;
    }

    public LayoutStrength strength() {
        return strength.get(true, () -> LayoutStrength.of(voxels));
    }

    /** What their drag along the vehicle gains at a yaw in rad, as a raw area in m². */
    double gain(double yaw) {
        return axial(yaw) - axial(0);
    }

    private double axial(double yaw) {
        return axial.get(
                yaw,
                () -> thinned.get(true, () -> voxels.thinned(ENOUGH))
                        .areas(yaw, 0)
                        .dragAgainst(Vec3.X));
    }
}
