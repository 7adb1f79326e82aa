package org.voxdrag.aero.internal;

/**
 * Sums the law of lifting panels, all but its factor of -ρ/2. For each panel with normal n, whose force acts at p:
 *
 * <pre>
 * u = v + ω × p
 * s = n · u,  σ = s / |u|
 * t = |σ| perStall - 1, held between 0 and 1
 * w = 1 - t² (3 - 2 t)
 * f = w liftArea s (|u| n - σ u) + w² inducedArea s σ u + (1 - w) |s| (dragArea u + pressureArea s n)
 * </pre>
 *
 * The point p lies upstream of the panel's middle m. With the chordwise and spanwise directions c and e, and with u and w taken at m:
 *
 * <pre>
 * p = m + (1 + w) / 2 (chordLead (c · u) c + spanLead (e · u) e) / |u|
 * </pre>
 *
 * A turn about the span adds the torque of a plate, turnArea ((1 - w) |s| + 3/4 chordLead |e · ω|) (e · ω) e.
 *
 * <p>The first term of f is at right angles to the u of its own point, so it does no work, and all else only takes energy away.
 */
public interface PanelKernel {
    /** Added to the speed squared, so that a panel at rest needs no branch. */
    float AT_REST = 1e-30f;

    /**
     * @param motion v, then ω
     * @param sums receives the sum of f, then that of the torques
     */
    void sum(PanelArrays panels, double[] motion, double[] sums);
}
