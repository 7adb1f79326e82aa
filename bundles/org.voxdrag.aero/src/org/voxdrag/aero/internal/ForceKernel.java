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
     * @param motion v, then ω
     * @param sums receives the sum of f, then that of p × f
     */
    void sum(VoxelArrays voxels, double[] motion, double[] sums);

    String name();
}
