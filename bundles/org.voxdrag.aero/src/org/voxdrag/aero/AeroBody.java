package org.voxdrag.aero;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.voxdrag.aero.internal.ClassicKernel;
import org.voxdrag.aero.internal.Kernels;
import org.voxdrag.aero.internal.LineForces;
import org.voxdrag.aero.internal.ShadowAtlas;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;

/** Voxels with their law and the shape that shadows them. It is immutable to its users, and many threads may share it. */
public final class AeroBody {
    private final VoxelLayout layout;
    private final ShadowAtlas shadows;
    private final ForceLaw law;
    private final double factor;
    private final List<CrossForce> others;

    /** An uncalibrated body under the physical law. With an empty mesh it has no shadows. */
    public AeroBody(VoxelLayout layout, Mesh shadowCaster) {
        this(
                layout,
                new ShadowAtlas(layout.arrays(), layout::isByHand, layout::takesShadows, shadowCaster),
                ForceLaw.PHYSICAL,
                1,
                List.of());
    }

    private AeroBody(VoxelLayout layout, ShadowAtlas shadows, ForceLaw law, double factor, List<CrossForce> others) {
        this.layout = layout;
        this.shadows = shadows;
        this.law = law;
        this.factor = factor;
        this.others = others;
    }

    /** A body under the classic law, which knows no coefficients and no shadows. The voxels in {@code idle} never lead. */
    public static AeroBody classic(VoxelLayout layout, ForceLaw.Classic law, BitSet idle) {
        VoxelLayout plain = layout.withDrag(i -> idle.get(i) ? 0 : 1);
        return new AeroBody(
                plain,
                new ShadowAtlas(plain.arrays(), plain::isByHand, plain::takesShadows, Mesh.EMPTY),
                law,
                1,
                List.of());
    }

    /** The same body with the force on every voxel multiplied. */
    public AeroBody scaled(double by) {
        return new AeroBody(layout, shadows, law, factor * by, others);
    }

    /** The same body with further forces. */
    public AeroBody with(List<? extends CrossForce> added) {
        return new AeroBody(
                layout,
                shadows,
                law,
                factor,
                Stream.<CrossForce>concat(others.stream(), added.stream()).toList());
    }

    /** The same body with about so many voxels at most, for showing where the forces act. */
    public AeroBody thinned(int most) {
        if (layout.size() <= most) {
            return this;
        }
        VoxelLayout few = layout.thinned(most);
        return new AeroBody(
                few,
                new ShadowAtlas(few.arrays(), few::isByHand, few::takesShadows, shadows.mesh()),
                law,
                factor,
                others);
    }

    public VoxelLayout layout() {
        return layout;
    }

    public ForceLaw law() {
        return law;
    }

    /** The forces in one flow, with shadows cast along exactly the air velocity of the given centre. */
    public AeroState evaluate(Flow flow, Vec3 centre) {
        AeroSolver solver = new AeroSolver(this, centre);
        solver.solveExactly(flow);
        return solver.state();
    }

    /**
     * The voxels' own forces in flows that all move the centre along one unit direction or against it, with no more spin than leaves
     * shadows whole. It is much quicker than evaluating each. The classic law's cap is not applied.
     */
    public List<Wrench> voxelForces(Vec3 direction, List<Flow> flows, Vec3 centre) {
        boolean physical = !(law instanceof ForceLaw.Classic);
        LineForces line = new LineForces(
                layout.arrays(),
                shadows,
                direction,
                law instanceof ForceLaw.Classic classic
                        ? new ClassicKernel(classic.multiplier(), Double.POSITIVE_INFINITY)
                        : Kernels.fastest());
        return flows.stream()
                .map(flow -> line.sum(flow, centre).times(-factor * (physical ? flow.density() / 2 : 1)))
                .toList();
    }

    /** The force and torque over the dynamic pressure, in m² and m³, at 30 m/s from the given angles in rad. */
    public Wrench areas(double yaw, double pitch) {
        Flow flow = Flow.from(yaw, pitch);
        return evaluate(flow, Vec3.ZERO).wrench().times(1 / flow.dynamicPressure());
    }

    /** The drag over the dynamic pressure when moving straight ahead, in m². */
    public double dragArea() {
        return areas(0, 0).dragAgainst(Vec3.X);
    }

    ShadowAtlas shadows() {
        return shadows;
    }

    /** What the force on every voxel is multiplied by. */
    public double factor() {
        return factor;
    }

    /** The forces that no voxel carries. */
    public List<CrossForce> others() {
        return others;
    }
}
