package org.voxdrag.aero;

import org.voxdrag.aero.internal.ShadowAtlas;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;

/** Voxels with the shape that shadows them. It is immutable to its users, and many threads may share it. */
public final class AeroBody {
    private final VoxelLayout layout;
    private final ShadowAtlas shadows;
    private final double factor;

    /** An uncalibrated body. With an empty mesh it has no shadows. */
    public AeroBody(VoxelLayout layout, Mesh shadowCaster) {
        this(layout, new ShadowAtlas(layout.arrays(), layout::isByHand, shadowCaster), 1);
    }

    private AeroBody(VoxelLayout layout, ShadowAtlas shadows, double factor) {
        this.layout = layout;
        this.shadows = shadows;
        this.factor = factor;
    }

    /** The same body with every force multiplied. */
    public AeroBody scaled(double by) {
        return new AeroBody(layout, shadows, factor * by);
    }

    public VoxelLayout layout() {
        return layout;
    }

    /** The forces in one flow, with shadows cast along exactly the air velocity of the given centre. */
    public AeroState evaluate(Flow flow, Vec3 centre) {
        AeroSolver solver = new AeroSolver(this, centre);
        solver.solveExactly(flow);
        return solver.state();
    }

    /** The drag over the dynamic pressure when moving straight ahead, in m². */
    public double dragArea() {
        return evaluate(Flow.AHEAD, Vec3.ZERO).wrench().dragAgainst(Vec3.X) / Flow.AHEAD.dynamicPressure();
    }

    ShadowAtlas shadows() {
        return shadows;
    }

    double factor() {
        return factor;
    }
}
