package org.voxdrag.aero.internal;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** The kernel on the Vector API. Only {@link Kernels} may name this class, once it knows that the module is there. */
final class VectorKernel implements ForceKernel {
    private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();
    /** Lanes add up in single precision, so they are emptied into doubles after this many voxels. */
    private static final int CHUNK = 256 * LANES;

    private final float[] lanes = new float[6 * LANES];

    @Override
    public void sum(VoxelArrays voxels, int first, int end, double[] motion, double[] sums) {
        Arrays.fill(sums, 0);
        BlockBounds bounds = voxels.bounds();
        double speed = Math.sqrt(motion[0] * motion[0] + motion[1] * motion[1] + motion[2] * motion[2]);
        double spinRate = Math.sqrt(motion[3] * motion[3] + motion[4] * motion[4] + motion[5] * motion[5]);
        int pending = 0;
        for (int from = first; from < end; ) {
            int to = from;
            while (to < end && to - from < CHUNK && bounds.mayLead(to, motion, speed, spinRate)) {
                to += BlockBounds.SIZE;
            }
            if (to > from) {
                addRun(voxels, motion, from, Math.min(to, end));
            }
            pending += to - from;
            if (pending >= CHUNK) {
                emptyLanes(sums);
                pending = 0;
            }
            from = Math.max(to, from + BlockBounds.SIZE);
        }
        emptyLanes(sums);
    }

    /** Not by reduceLanes: that adds in an order which changes when the code is compiled, and runs must repeat. */
    private void emptyLanes(double[] sums) {
        for (int k = 0; k < 6; k++) {
            double total = 0;
            for (int lane = 0; lane < LANES; lane++) {
                total += lanes[k * LANES + lane];
            }
            sums[k] += total / 2;
        }
        Arrays.fill(lanes, 0);
    }

    private void addRun(VoxelArrays voxels, double[] motion, int from, int to) {
        FloatVector vx = FloatVector.broadcast(SPECIES, (float) motion[0]);
        FloatVector vy = FloatVector.broadcast(SPECIES, (float) motion[1]);
        FloatVector vz = FloatVector.broadcast(SPECIES, (float) motion[2]);
        FloatVector wx = FloatVector.broadcast(SPECIES, (float) motion[3]);
        FloatVector wy = FloatVector.broadcast(SPECIES, (float) motion[4]);
        FloatVector wz = FloatVector.broadcast(SPECIES, (float) motion[5]);
        FloatVector minusWx = wx.neg();
        FloatVector minusWy = wy.neg();
        FloatVector minusWz = wz.neg();
        FloatVector forceX = FloatVector.fromArray(SPECIES, lanes, 0);
        FloatVector forceY = FloatVector.fromArray(SPECIES, lanes, LANES);
        FloatVector forceZ = FloatVector.fromArray(SPECIES, lanes, 2 * LANES);
        FloatVector torqueX = FloatVector.fromArray(SPECIES, lanes, 3 * LANES);
        FloatVector torqueY = FloatVector.fromArray(SPECIES, lanes, 4 * LANES);
        FloatVector torqueZ = FloatVector.fromArray(SPECIES, lanes, 5 * LANES);
        // The cross product's negative terms have sums of their own, so that every term is one fused instruction.
        FloatVector counterX = FloatVector.zero(SPECIES);
        FloatVector counterY = counterX;
        FloatVector counterZ = counterX;
        for (int i = from; i < to; i += LANES) {
            FloatVector x = FloatVector.fromArray(SPECIES, voxels.x, i);
            FloatVector y = FloatVector.fromArray(SPECIES, voxels.y, i);
            FloatVector z = FloatVector.fromArray(SPECIES, voxels.z, i);
            FloatVector nx = FloatVector.fromArray(SPECIES, voxels.nx, i);
            FloatVector ny = FloatVector.fromArray(SPECIES, voxels.ny, i);
            FloatVector nz = FloatVector.fromArray(SPECIES, voxels.nz, i);
            FloatVector ux = z.fma(wy, y.fma(minusWz, vx));
            FloatVector uy = x.fma(wz, z.fma(minusWx, vy));
            FloatVector uz = y.fma(wx, x.fma(minusWy, vz));
            FloatVector s = nx.fma(ux, ny.fma(uy, nz.mul(uz)));

            // Twice max(s, 0), without the instructions that Java's rules for NaN add to max. The sums are halved.
            FloatVector facing = s.add(s.abs());
            FloatVector drag =
                    FloatVector.fromArray(SPECIES, voxels.dragArea, i).mul(facing);
            FloatVector pressure = FloatVector.fromArray(SPECIES, voxels.pressureArea, i)
                    .mul(facing)
                    .mul(s);
            FloatVector fx = drag.fma(ux, pressure.mul(nx));
            FloatVector fy = drag.fma(uy, pressure.mul(ny));
            FloatVector fz = drag.fma(uz, pressure.mul(nz));
            forceX = forceX.add(fx);
            forceY = forceY.add(fy);
            forceZ = forceZ.add(fz);
            torqueX = y.fma(fz, torqueX);
            counterX = z.fma(fy, counterX);
            torqueY = z.fma(fx, torqueY);
            counterY = x.fma(fz, counterY);
            torqueZ = x.fma(fy, torqueZ);
            counterZ = y.fma(fx, counterZ);
        }
        forceX.intoArray(lanes, 0);
        forceY.intoArray(lanes, LANES);
        forceZ.intoArray(lanes, 2 * LANES);
        torqueX.sub(counterX).intoArray(lanes, 3 * LANES);
        torqueY.sub(counterY).intoArray(lanes, 4 * LANES);
        torqueZ.sub(counterZ).intoArray(lanes, 5 * LANES);
    }

    @Override
    public String name() {
        return "vector, " + SPECIES.vectorBitSize() + "-bit";
    }
}
