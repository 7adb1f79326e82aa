package org.voxdrag.aero;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.voxdrag.aero.internal.ClassicKernel;
import org.voxdrag.aero.internal.Exposure;
import org.voxdrag.aero.internal.ForceKernel;
import org.voxdrag.aero.internal.Kernels;
import org.voxdrag.aero.internal.VoxelArrays;
import org.voxdrag.geometry.Vec3;

/** Gives the forces on one body, step after step, on one thread.  */
public final class AeroSolver {
    private final AeroBody body;
    private final Vec3 centre;
    private final double reach;
    private final Exposure exposure;
    private final ForceKernel kernel;
    /** The origin's velocity, then the spin. */
    private final double[] motion = new double[6];
    /** The force, then the torque about the origin. */
    private final double[] sums = new double[6];

    private double density;

    /** Shadows are cast along the air velocity of {@code centre}, which is usually the centre of mass. */
    public AeroSolver(AeroBody body, Vec3 centre) {
        this.body = body;
        this.centre = centre;
        kernel = body.law() instanceof ForceLaw.Classic classic
                ? new ClassicKernel(classic.multiplier(), classic.cap())
                : Kernels.fastest();
        VoxelArrays voxels = body.layout().arrays();
        exposure = new Exposure(voxels, body.shadows());
        reach = IntStream.range(0, voxels.count)
                .mapToDouble(i -> voxels.position(i).minus(centre).length())
                .max()
                .orElse(0);
    }

    /** The kernel that sums the forces on this machine, in words. */
    public static String kernelName() {
        return Kernels.fastest().name();
    }

    /** Solves for the centre's velocity through the air and the spin, both in body axes. */
    public void solve(double vx, double vy, double vz, double wx, double wy, double wz, double airDensity) {
        motion[0] = vx - (wy * centre.z() - wz * centre.y());
        motion[1] = vy - (wz * centre.x() - wx * centre.z());
        motion[2] = vz - (wx * centre.y() - wy * centre.x());
        motion[3] = wx;
        motion[4] = wy;
        motion[5] = wz;
        density = airDensity;
        exposure.blend(vx, vy, vz, shadowStrength(vx, vy, vz));
        sum();
    }

    void solveExactly(Flow flow) {
        Vec3 v = flow.velocity();
        Vec3 w = flow.spin();
        System.arraycopy(new double[] {v.x(), v.y(), v.z(), w.x(), w.y(), w.z()}, 0, motion, 0, motion.length);
        density = flow.density();
        Vec3 along = v.plus(w.cross(centre));
        exposure.cast(along, shadowStrength(along.x(), along.y(), along.z()));
        sum();
    }

    /** Shadows are whole until spin moves the farthest voxel as fast as the centre moves, and gone at twice that. */
    private double shadowStrength(double vx, double vy, double vz) {
        double speed = Math.sqrt(vx * vx + vy * vy + vz * vz);
        double rim = reach * Math.sqrt(motion[3] * motion[3] + motion[4] * motion[4] + motion[5] * motion[5]);
        return speed > 1e-6 ? Math.max(0, Math.min(1, 2 - rim / speed)) : 0;
    }

    private void sum() {
        kernel.sum(exposure.voxels(), motion, sums);
        double scale = (body.law() instanceof ForceLaw.Classic ? 1 : density / 2) * body.factor();
        for (int i = 0; i < sums.length; i++) {
            sums[i] = 0 - scale * sums[i];
        }
        for (CrossForce other : body.others()) {
            Wrench wrench = other.in(flow());
            CrossForce.add(sums, Vec3.ZERO, wrench.force());
            sums[3] += wrench.torque().x();
            sums[4] += wrench.torque().y();
            sums[5] += wrench.torque().z();
        }
    }

    private Flow flow() {
        return new Flow(new Vec3(motion[0], motion[1], motion[2]), new Vec3(motion[3], motion[4], motion[5]), density);
    }

    /** The last force along axis 0, 1 or 2, in N. */
    public double force(int axis) {
        return sums[axis];
    }

    /** The last torque about axis 0, 1 or 2 through the body's origin, in N·m. */
    public double torque(int axis) {
        return sums[3 + axis];
    }

    /** A lasting copy of the last result. */
    public AeroState state() {
        Flow flow = flow();
        VoxelArrays voxels = exposure.voxels();
        BitSet leading = new BitSet(voxels.count);
        // Rounding must not make a face lead that lies along the flow, or that is at rest.
        double least = 1e-6 * flow.velocity().length() + 1e-4;
        BitSet shadowed = new BitSet(voxels.count);
        boolean classic = body.law() instanceof ForceLaw.Classic;
        for (int i = 0; i < voxels.count; i++) {
            if (voxels.normal(i).dot(flow.at(voxels.position(i))) > least) {
                boolean carries = classic ? voxels.dragArea[i] > 0 : exposure.isLit(i);
                (carries ? leading : shadowed).set(i);
            }
        }
        Wrench wrench = new Wrench(new Vec3(sums[0], sums[1], sums[2]), new Vec3(sums[3], sums[4], sums[5]));
        return new AeroState(body, flow, wrench, leading, shadowed);
    }
}
