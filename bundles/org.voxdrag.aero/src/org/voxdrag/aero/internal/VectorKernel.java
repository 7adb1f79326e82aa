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
    public void sum(VoxelArrays voxels, double[] motion, double[] sums) {
        Arrays.fill(sums, 0);
        for (int from = 0; from < voxels.x.length; from += CHUNK) {
            sumChunk(voxels, motion, from, Math.min(from + CHUNK, voxels.x.length));
            // Not reduceLanes: it adds in an order that changes when the code is compiled, and runs must repeat.
            for (int k = 0; k < 6; k++) {
                double total = 0;
                for (int lane = 0; lane < LANES; lane++) {
                    total += lanes[k * LANES + lane];
                }
                sums[k] += total;
            }
        }
    }

    private void sumChunk(VoxelArrays voxels, double[] motion, int from, int to) {
        FloatVector vx = FloatVector.broadcast(SPECIES, (float) motion[0]);
        FloatVector vy = FloatVector.broadcast(SPECIES, (float) motion[1]);
        FloatVector vz = FloatVector.broadcast(SPECIES, (float) motion[2]);
        FloatVector wx = FloatVector.broadcast(SPECIES, (float) motion[3]);
        FloatVector wy = FloatVector.broadcast(SPECIES, (float) motion[4]);
        FloatVector wz = FloatVector.broadcast(SPECIES, (float) motion[5]);
        FloatVector minusWx = wx.neg();
        FloatVector minusWy = wy.neg();
        FloatVector minusWz = wz.neg();
        FloatVector forceX = FloatVector.zero(SPECIES);
        FloatVector forceY = forceX;
        FloatVector forceZ = forceX;
        FloatVector torqueX = forceX;
        FloatVector torqueY = forceX;
        FloatVector torqueZ = forceX;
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
            // max(s, 0), without the extra instructions that Java's rules for NaN cost
            s = s.add(s.abs()).mul(0.5f);
            FloatVector drag =
                    FloatVector.fromArray(SPECIES, voxels.dragArea, i).mul(s);
            FloatVector pressure = FloatVector.fromArray(SPECIES, voxels.pressureArea, i)
                    .mul(s)
                    .mul(s);
            FloatVector fx = drag.fma(ux, pressure.mul(nx));
            FloatVector fy = drag.fma(uy, pressure.mul(ny));
            FloatVector fz = drag.fma(uz, pressure.mul(nz));
            forceX = forceX.add(fx);
            forceY = forceY.add(fy);
            forceZ = forceZ.add(fz);
            torqueX = y.fma(fz, torqueX).sub(z.mul(fy));
            torqueY = z.fma(fx, torqueY).sub(x.mul(fz));
            torqueZ = x.fma(fy, torqueZ).sub(y.mul(fx));
        }
        forceX.intoArray(lanes, 0);
        forceY.intoArray(lanes, LANES);
        forceZ.intoArray(lanes, 2 * LANES);
        torqueX.intoArray(lanes, 3 * LANES);
        torqueY.intoArray(lanes, 4 * LANES);
        torqueZ.intoArray(lanes, 5 * LANES);
    }

    @Override
    public String name() {
        return "vector, " + SPECIES.vectorBitSize() + "-bit";
    }
}
