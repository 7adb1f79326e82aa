package org.voxdrag.aero;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.voxdrag.aero.internal.ClusterTable;
import org.voxdrag.aero.internal.ForceKernel;
import org.voxdrag.aero.internal.Kernels;
import org.voxdrag.aero.internal.LineForces;
import org.voxdrag.aero.internal.ScalarKernel;
import org.voxdrag.aero.internal.ShadowAtlas;
import org.voxdrag.aero.internal.SixVector;
import org.voxdrag.aero.internal.SlicedKernel;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;

/** Voxels with their law and the shape that shadows them. It is immutable to its users, and many threads may share it. */
public final class AeroBody {
    /** A run sums at most this many clusters, which are made of at most about this many voxels. */
    private static final int CLUSTERS = 2048;

    private static final int SAMPLE = 32_768;

    private final VoxelLayout layout;
    private final ShadowAtlas shadows;
    private final Wings wings;

    /** Made for the first run, and shared with every body that differs only in its factor or its cross forces. */
    private final AtomicReference<@Nullable ClusterTable> clusters;

    private final ForceLaw law;
    private final double factor;
    private final List<CrossForce> others;

    /** An uncalibrated body under the physical law. With an empty mesh it has no shadows. */
    public AeroBody(VoxelLayout layout, Mesh shadowCaster) {
        this(layout, shadowCaster, Progress.NONE);
    }

    /** The same for a layout that may have very many lifting voxels, among which it takes a while to find the wings. */
    public AeroBody(VoxelLayout layout, Mesh shadowCaster, Progress progress) {
        this(layout, shadowCaster, ForceLaw.PHYSICAL, progress);
    }

    private AeroBody(VoxelLayout layout, Mesh shadowCaster, ForceLaw law, Progress progress) {
        this.layout = layout;
        this.law = law;
        shadows = layout.shadowsOf(shadowCaster);
        wings = Wings.of(layout, progress);
        clusters = new AtomicReference<>();
        factor = 1;
        others = List.of();
    }

    private AeroBody(AeroBody like, Wings wings, double factor, List<CrossForce> others) {
        this.wings = wings;
        layout = like.layout;
        law = like.law;
        shadows = like.shadows;
        clusters = like.clusters;
        this.factor = factor;
        this.others = others;
    }

    /** A body under the classic law, which knows no coefficients, no lift and no shadows. The voxels in {@code idle} never lead. */
    public static AeroBody classic(VoxelLayout layout, ForceLaw.Classic law, BitSet idle) {
        return new AeroBody(layout.withDrag(i -> idle.get(i) ? 0 : 1), Mesh.EMPTY, law, Progress.NONE);
    }

    /** The same body with the force on every voxel multiplied, but for those of its wings. */
    public AeroBody scaled(double by) {
        return new AeroBody(this, wings, factor * by, others);
    }

    /** The same body with further forces. */
    public AeroBody with(List<? extends CrossForce> added) {
        return new AeroBody(
                this,
                wings,
                factor,
                Stream.<CrossForce>concat(others.stream(), added.stream()).toList());
    }

    /** The same body with about so many voxels at most, for showing where the forces act. Its wings are there as their panels. */
    public AeroBody thinned(int most) {
        if (layout.size() <= most) {
            return this;
        }
        VoxelLayout few = layout.thinned(most);
        AeroBody body = new AeroBody(
                wings.isEmpty() ? few : VoxelLayout.join(List.of(few, VoxelLayout.byHand(wings.panels()))),
                shadows.mesh(),
                law,
                Progress.NONE);
        return new AeroBody(body, body.wings, factor, others);
    }

    /** The same body with no force on its lifting voxels. That is the part of it which a drag source scales. */
    public AeroBody withoutWings() {
        return wings.isEmpty() ? this : new AeroBody(this, Wings.NONE, factor, others);
    }

    public Wings wings() {
        return wings;
    }

    public VoxelLayout layout() {
        return layout;
    }

    public ForceLaw law() {
        return law;
    }

    /** The forces in one flow, summed over every voxel, with shadows cast along exactly the air velocity of the given centre. */
    public AeroState evaluate(Flow flow, Vec3 centre) {
        double rimSpeed = layout.arrays().reach(centre) * flow.spin().length();
        double strength =
                ShadowAtlas.strength(ShadowAtlas.spinRatio(flow.at(centre).length(), rimSpeed));
        BitSet hidden = strength > 0 ? shadows.hidden(flow.at(centre).unit()) : new BitSet();
        return new AeroState(this, flow, sum(flow, hidden, strength), strength >= 0.5 ? hidden : new BitSet());
    }

    private Wrench sum(Flow flow, BitSet hidden, double strength) {
        double[] sums = new SlicedKernel(() -> Kernels.of(law), true)
                .sum(layout.arrays().shaded(hidden, 1 - strength), SixVector.of(flow.velocity(), flow.spin()));
        Arrays.setAll(sums, i -> 0 - scale(flow.density()) * sums[i]);
        return others.stream()
                .map(other -> other.in(flow))
                .reduce(withWings(SixVector.wrench(sums), flow), Wrench::plus);
    }

    private Wrench withWings(Wrench voxels, Flow flow) {
        return wings.isEmpty() ? voxels : voxels.plus(wings.in(flow));
    }

    /** What a kernel's sums are multiplied by, but for the sign. */
    double scale(double density) {
        return (law instanceof ForceLaw.Classic ? 1 : density / 2) * factor;
    }

    ClusterTable clusters() {
        synchronized (clusters) {
            ClusterTable table = clusters.get();
            if (table == null) {
                // A cap on each voxel's force does not survive merging.
                table = law instanceof ForceLaw.Classic classic && Double.isFinite(classic.cap())
                        ? new ClusterTable(shadows, shadows, Integer.MAX_VALUE)
                        : new ClusterTable(shadows, thinned(SAMPLE).shadows, CLUSTERS);
                clusters.set(table);
            }
            return table;
        }
    }

    /**
     * The voxels' own forces in flows that all move the centre along one unit direction or against it, with no more spin than leaves
     * shadows whole. It is much quicker than evaluating each. The classic law's cap is not applied.
     */
    public List<Wrench> voxelForces(Vec3 direction, List<Flow> flows, Vec3 centre) {
        // A few hundred flows are over before Java has compiled the vector kernel, which until then is far the slower.
        ForceKernel kernel = law instanceof ForceLaw.Classic classic
                ? Kernels.of(new ForceLaw.Classic(classic.multiplier(), Double.POSITIVE_INFINITY))
                : new ScalarKernel();
        LineForces line = new LineForces(shadows, direction, kernel);
        return flows.stream()
                .map(flow -> withWings(line.sum(flow, centre).times(-scale(flow.density())), flow))
                .toList();
    }

    /** The force and torque over the dynamic pressure, in m² and m³, at 30 m/s from the given angles in rad. */
    public Wrench areas(double yaw, double pitch) {
        Flow flow = Flow.from(yaw, pitch);
        return sum(flow, shadows.hidden(flow.velocity().unit()), 1).times(1 / flow.dynamicPressure());
    }

    /** The drag over the dynamic pressure when moving straight ahead, in m². */
    public double dragArea() {
        return areas(0, 0).dragAgainst(Vec3.X);
    }

    ShadowAtlas shadows() {
        return shadows;
    }

    /** What the force on every voxel is multiplied by, but for those of its wings. */
    public double factor() {
        return factor;
    }

    /** The forces that no voxel carries. */
    public List<CrossForce> others() {
        return others;
    }
}
