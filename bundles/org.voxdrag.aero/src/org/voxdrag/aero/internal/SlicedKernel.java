package org.voxdrag.aero.internal;

import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Sums many voxels on several threads. The slices are fixed and are added in order, so the bits do not depend on the threads.
 *
 * @param kernels gives a new kernel for each slice
 * @param parallel whether other threads may help
 */
public record SlicedKernel(Supplier<ForceKernel> kernels, boolean parallel) {
    private static final int SLICE = 1 << 16;

    /** What {@link ForceKernel#sum} gives for all the voxels. */
    public double[] sum(VoxelArrays voxels, double[] motion) {
        double[][] parts = new double[(voxels.count + SLICE - 1) / SLICE][6];
        IntStream slices = IntStream.range(0, parts.length);
        (parallel ? slices.parallel() : slices)
                .forEach(k -> kernels.get()
                        .sum(voxels, k * SLICE, Math.min(voxels.count, (k + 1) * SLICE), motion, parts[k]));
        double[] sums = new double[6];
        for (double[] part : parts) {
            Arrays.setAll(sums, i -> sums[i] + part[i]);
        }
        return sums;
    }
}
