package org.voxdrag.aero.internal;

import java.util.Arrays;
import org.voxdrag.aero.CrossForce;
import org.voxdrag.geometry.Vec3;

/** Sums the classic law, all but its sign: f = min(cap, multiplier dragArea s |u|³) along u. */
public record ClassicKernel(double multiplier, double cap) implements ForceKernel {
    @Override
    public void sum(VoxelArrays voxels, double[] motion, double[] sums) {
        Arrays.fill(sums, 0);
        Vec3 velocity = new Vec3(motion[0], motion[1], motion[2]);
        Vec3 spin = new Vec3(motion[3], motion[4], motion[5]);
        for (int i = 0; i < voxels.count; i++) {
            Vec3 u = velocity.plus(spin.cross(voxels.position(i)));
            double s = voxels.normal(i).dot(u);
            if (s > 0) {
                double scale = Math.min(cap / u.length(), multiplier * voxels.dragArea[i] * s * u.dot(u));
                CrossForce.add(sums, voxels.position(i), u.times(scale));
            }
        }
    }

    @Override
    public String name() {
        return "classic, scalar";
    }
}
