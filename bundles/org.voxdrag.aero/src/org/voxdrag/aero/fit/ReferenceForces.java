package org.voxdrag.aero.fit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.Flow;
import org.voxdrag.aero.ForceLaw;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.aero.Wrench;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.Bounds;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;

/** The voxels' forces that other layouts are held against. It finds them once for each set of flows; threads may share it. */
public final class ReferenceForces {
    /** A plate seen edge-on has next to no force, so no error is taken against less than this share of the mean. */
    private static final double FLOOR = 0.01;

    private final AeroBody body;
    private final Bounds box;
    private final Vec3 centre;
    private final double half;
    private final Map<FlowSet, List<Wrench>> known = new ConcurrentHashMap<>();
    private @Nullable ReferenceForces wingless;

    /** @param bounds of the shape; where they are empty, those of the voxels are taken */
    public ReferenceForces(AeroBody body, Bounds bounds) {
        this.body = body;
        box = bounds.isEmpty()
                ? IntStream.range(0, body.layout().size())
                        .mapToObj(i -> body.layout().voxel(i).position())
                        .reduce(bounds, Bounds::with, Bounds::with)
                : bounds;
        centre = box.centre();
        double longest =
                Math.max(box.size().x(), Math.max(box.size().y(), box.size().z()));
        half = longest > 0 ? longest / 2 : 1;
    }

    /** The same for the voxels that do not lift, which are those that a fit searches for. */
    synchronized ReferenceForces withoutWings() {
        if (body.wings().isEmpty()) {
            return this;
        }
        ReferenceForces made = wingless;
        if (made == null) {
            made = new ReferenceForces(body.withoutWings(), box);
            wingless = made;
        }
        return made;
    }

    /** Whether all its force is that of its wings. */
    boolean isAllWings() {
        VoxelLayout layout = body.layout();
        return layout.hasLift()
                && IntStream.range(0, layout.size())
                        .mapToObj(layout::voxel)
                        .allMatch(voxel -> voxel.lifts() || voxel.area() * (voxel.drag() + voxel.pressure()) == 0);
    }

    AeroBody body() {
        return body;
    }

    Vec3 centre() {
        return centre;
    }

    double half() {
        return half;
    }

    List<Flow> flows(FlowSet set) {
        return IntStream.range(0, set.lines())
                .boxed()
                .flatMap(line -> set.flows(line, centre, half).stream())
                .toList();
    }

    List<Wrench> wrenches(FlowSet set, Progress progress) {
        if (!known.containsKey(set)) {
            known.putIfAbsent(set, measure(body, set, progress));
        }
        return known.get(set);
    }

    /** Another body's forces in a set of flows. */
    List<Wrench> measure(AeroBody of, FlowSet set, Progress progress) {
        AtomicInteger done = new AtomicInteger();
        return IntStream.range(0, set.lines())
                .parallel()
                .mapToObj(line -> {
                    progress.report("Measuring forces from all sides", (double) done.getAndIncrement() / set.lines());
                    return comparable(of).voxelForces(set.direction(line), set.flows(line, centre, half), centre);
                })
                .toList()
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    /** The six numbers whose length is the size of a wrench. */
    double[] parts(Wrench wrench) {
        Vec3 force = wrench.force();
        Vec3 torque = wrench.about(centre).times(1 / half);
        return new double[] {force.x(), force.y(), force.z(), torque.x(), torque.y(), torque.z()};
    }

    double size(Wrench wrench) {
        return Math.hypot(wrench.force().length(), wrench.about(centre).length() / half);
    }

    /** What each flow's error is taken against. */
    double[] scales(List<Wrench> wrenches) {
        double mean = wrenches.stream().mapToDouble(this::size).average().orElse(0);
        if (!(mean > 0)) {
            throw new InputException("the reference has no voxel that carries force");
        }
        return wrenches.stream()
                .mapToDouble(wrench -> Math.max(FLOOR * mean, size(wrench)))
                .toArray();
    }

    /** The errors of another body's voxels, on flows that no fit sees. */
    public FitErrors errors(AeroBody other, FlowRange range, Progress progress) {
        FlowSet set = FlowSet.test(range);
        List<Wrench> wanted = wrenches(set, progress.slice(0, 0.5));
        List<Wrench> found = measure(other, set, progress.slice(0.5, 1));
        List<Flow> flows = flows(set);
        double[] scales = scales(wanted);
        double[] errors = IntStream.range(0, scales.length)
                .mapToDouble(i -> size(found.get(i).plus(wanted.get(i).times(-1))) / scales[i])
                .toArray();
        return new FitErrors(
                Math.sqrt(Arrays.stream(errors)
                        .map(error -> error * error)
                        .average()
                        .orElse(0)),
                Arrays.stream(errors).max().orElse(0),
                IntStream.range(0, errors.length / 2)
                        .mapToObj(i -> new FitErrors.Sample(
                                flows.get(2 * i).velocity().unit(),
                                Math.hypot(errors[2 * i], errors[2 * i + 1]) / Math.sqrt(2)))
                        .toList());
    }

    boolean isClassic() {
        return body.law() instanceof ForceLaw.Classic;
    }

    /** Voxels under the reference's law, with nothing to hide them. */
    public AeroBody unshadowed(List<Voxel> voxels) {
        VoxelLayout layout = VoxelLayout.byHand(voxels);
        return body.law() instanceof ForceLaw.Classic law
                ? AeroBody.classic(layout, law, new BitSet())
                : new AeroBody(layout, Mesh.EMPTY);
    }

    /** A body's forces in one flow without spin. */
    Wrench forces(AeroBody of, Flow flow) {
        return comparable(of)
                .voxelForces(flow.velocity().unit(), List.of(flow), centre)
                .get(0);
    }

    /** Against a reference with no wings, those of a layout are no error, and are left out. */
    private AeroBody comparable(AeroBody other) {
        return body.wings().isEmpty() ? other.withoutWings() : other;
    }
}
