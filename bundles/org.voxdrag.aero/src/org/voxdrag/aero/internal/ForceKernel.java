package org.voxdrag.aero.internal;

/**
 * Sums the physical law over voxels, all but its factor of -ρ/2. For each voxel at p with normal n:
 *
 * <pre>
 * u = v + ω × p
 * s = max(n · u, 0)
 * f = s (dragArea u + pressureArea s n)
 * </pre>
 */
public interface ForceKernel {
    /**
     * @param first the first voxel, which starts a block
     * @param end the voxel after the last; it starts a block too, or is the count
     * @param motion v, then ω
     * @param sums receives the sum of f, then that of p × f
     */
    void sum(VoxelArrays voxels, int first, int end, double[] motion, double[] sums);

    /** The same for all the voxels. */
    default void sum(VoxelArrays voxels, double[] motion, double[] sums) {
        sum(voxels, 0, voxels.count, motion, sums);
    }

    String name();
}
