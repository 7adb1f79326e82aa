package org.voxdrag.aero.internal;

/**
 * Sums the law of lifting panels, all but its factor of -ρ/2. For each panel at p with normal n:
 *
 * <pre>
 * u = v + ω × p
 * s = n · u,  σ = s / |u|
 * t = |σ| perStall - 1, held between 0 and 1
 * w = 1 - t² (3 - 2 t)
 * f = w liftArea s (|u| n - σ u) + w² inducedArea s σ u + (1 - w) |s| (dragArea u + pressureArea s n)
 * </pre>
 *
 * The first term is at right angles to u, so it does no work, and the others only take energy away.
 */
public interface PanelKernel {
    /** Added to the speed squared, so that a panel at rest needs no branch. */
    float AT_REST = 1e-30f;

    /**
     * @param motion v, then ω
     * @param sums receives the sum of f, then that of p × f
     */
    void sum(PanelArrays panels, double[] motion, double[] sums);
}
