package org.voxdrag.aero;

import java.util.BitSet;
import org.voxdrag.aero.internal.Exposure;
import org.voxdrag.aero.internal.ForceKernel;
import org.voxdrag.aero.internal.Kernels;
import org.voxdrag.aero.internal.PanelKernel;
import org.voxdrag.aero.internal.ShadowAtlas;
import org.voxdrag.aero.internal.SixVector;
import org.voxdrag.geometry.Vec3;

/**
 * Gives the forces on one body, step after step, on one thread. It sums clusters of voxels under remembered shadows, so a
 * step costs the same however many voxels there are, and allocates only to cast a direction that no run has met before.
 * {@link AeroBody#evaluate} is the direct sum that it stands in for.
 */
public final class AeroSolver {
    private final AeroBody body;
    private final Vec3 centre;
    private final double reach;
    private final Exposure exposure;
    private final ForceKernel kernel;
    private final PanelKernel panelKernel = Kernels.fastestForPanels();
    private final CrossLoad[] others;

    /** The origin's velocity, then the spin. */
    private final double[] motion = new double[6];

    /** The force, then the torque about the origin. */
    private final double[] sums = new double[6];

    /** The same for the wings alone. */
    private final double[] wingSums = new double[6];

    private double density;
    private double spinRatio;

    /** Shadows are cast along the air velocity of {@code centre}, which is usually the centre of mass. */
    public AeroSolver(AeroBody body, Vec3 centre) {
        this.body = body;
        this.centre = centre;
        kernel = Kernels.of(body.law());
        exposure = new Exposure(body.clusters());
        reach = body.layout().arrays().reach(centre);
        others = body.others().stream().map(CrossLoad::new).toArray(CrossLoad[]::new);
        if (!body.wings().isEmpty()) {
            // The kernel makes its work arrays in its first sum, which is thus no part of a step.
            panelKernel.sum(body.wings().arrays(), motion, wingSums);
        }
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
        spinRatio = ShadowAtlas.spinRatio(
                Math.sqrt(vx * vx + vy * vy + vz * vz), reach * Math.sqrt(wx * wx + wy * wy + wz * wz));
        kernel.sum(exposure.toward(vx, vy, vz, spinRatio), motion, sums);
        double scale = body.scale(density) * exposure.gain();
        for (int i = 0; i < sums.length; i++) {
            sums[i] = 0 - scale * sums[i];
        }
        if (!body.wings().isEmpty()) {
            panelKernel.sum(body.wings().arrays(), motion, wingSums);
            for (int i = 0; i < sums.length; i++) {
                sums[i] -= density / 2 * wingSums[i];
            }
        }
        for (CrossLoad other : others) {
            other.add(motion, density, sums);
        }
    }

    /** The last force along axis 0, 1 or 2, in N. */
    public double force(int axis) {
        return sums[axis];
    }

    /** The last torque about axis 0, 1 or 2 through the body's origin, in N·m. */
    public double torque(int axis) {
        return sums[3 + axis];
    }

    /** A lasting copy of the last result. It looks at every voxel, under the shadows of a direction at most 4° away. */
    public AeroState state() {
        Flow flow =
                new Flow(new Vec3(motion[0], motion[1], motion[2]), new Vec3(motion[3], motion[4], motion[5]), density);
        BitSet hidden = ShadowAtlas.strength(spinRatio) >= 0.5
                ? body.shadows().hidden(Exposure.nearestNode(flow.at(centre)))
                : new BitSet();
        return new AeroState(body, flow, SixVector.wrench(sums), hidden);
    }
}
