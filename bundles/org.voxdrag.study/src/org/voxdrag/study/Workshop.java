package org.voxdrag.study;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.CrossForce;
import org.voxdrag.aero.Flow;
import org.voxdrag.aero.ForceLaw;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Optionals;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.MassSpec;
import org.voxdrag.dynamics.scenario.ScenarioSpec;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.Aerodynamics;
import org.voxdrag.model.DragSource;
import org.voxdrag.model.LawKind;
import org.voxdrag.model.Layout;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.Shape;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.VoxelGroup;
import org.voxdrag.model.rules.Configurations;
import org.voxdrag.model.rules.Elements;
import org.voxdrag.model.rules.Validation;
import org.voxdrag.study.internal.CrossForces;
import org.voxdrag.study.internal.GroupSpec;
import org.voxdrag.study.internal.Masses;
import org.voxdrag.study.internal.Memo;
import org.voxdrag.study.internal.Specs;

/**
 * Builds what the solver needs from the model, and remembers the slow parts, so that a change of mass places no voxel
 * again. Threads may share it, as long as each reads its own copy of the model.
 */
public final class Workshop {
    /** Rounding moves a drag area by less than this share, and no edit that matters does. */
    private static final double UNEDITED = 1e-4;

    private record Placing(Hull hull, GroupSpec group) {}

    private record Member(String id, String name, GroupSpec spec) {}

    private record Covering(Hull hull, List<Member> groups, ForceLaw law, boolean shadows) {}

    private final Memo<List<PartSpec>, Hull> hulls = new Memo<>(4);
    private final Memo<Placing, VoxelLayout> placed = new Memo<>(8);
    private final Memo<Covering, Coverage> coverages = new Memo<>(4);

    /** The hull of a shape, which may be absent. */
    public Hull hull(@Nullable Shape shape) {
        List<PartSpec> parts = PartSpec.of(shape);
        return hulls.get(parts, () -> new Hull(parts));
    }

    /** Places a layout, which may be absent, on a hull. */
    public Coverage cover(Hull hull, @Nullable Layout layout, Aerodynamics aero, Progress progress) {
        List<Member> members = Optionals.of(layout).stream()
                .flatMap(present -> present.getGroups().stream())
                .filter(VoxelGroup::isEnabled)
                .map(group -> new Member(String.valueOf(group.getId()), group.getName(), GroupSpec.of(group)))
                .toList();
        Covering key = new Covering(hull, members, Specs.law(aero), aero.isShadows());
        return coverages.get(key, () -> cover(key, progress));
    }

    private Coverage cover(Covering key, Progress progress) {
        Hull hull = key.hull();
        List<VoxelLayout> layouts = new ArrayList<>();
        List<Coverage.Group> groups = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        BitSet idle = new BitSet();
        for (Member member : key.groups()) {
            int first = layouts.stream().mapToInt(VoxelLayout::size).sum();
            VoxelLayout voxels = placed.get(
                    new Placing(hull, member.spec()), () -> member.spec().place(hull, progress));
            layouts.add(voxels);
            groups.add(new Coverage.Group(
                    member.id(),
                    member.name(),
                    first,
                    voxels.size(),
                    member.spec().areaRatio(hull, voxels)));
            if (voxels.size() == 0 && !member.spec().isByHand()) {
                warnings.add("the group '" + member.name() + "' found no surface to put a voxel on");
            }
            if (key.law() instanceof ForceLaw.Classic) {
                member.spec().offSurface(hull, voxels).forEach(i -> idle.set(first + i));
            }
        }
        if (!idle.isEmpty()) {
            warnings.add("hand-placed voxels over 1 mm off their part's surface never lead under the classic law: "
                    + idle.cardinality() + " of them");
        }
        VoxelLayout all = VoxelLayout.join(layouts);
        AeroBody body = key.law() instanceof ForceLaw.Classic classic
                ? AeroBody.classic(all, classic, idle)
                : new AeroBody(all, key.shadows() ? hull.coveredMesh() : Mesh.EMPTY);
        return new Coverage(hull, body, List.copyOf(groups), List.copyOf(warnings));
    }

    /** Builds a vehicle, which for a configuration comes from {@link Configurations#resolve}. It must be valid. */
    public Assembly assemble(Vehicle vehicle, Progress progress) {
        Validation.require(Validation.of(vehicle));
        Aerodynamics aero = vehicle.getAero();
        Hull hull = hull(vehicle.getShape());
        Coverage coverage = cover(hull, vehicle.getLayout(), aero, progress);
        try {
            List<CrossForce.Areas> typed = hull.pieces().stream()
                    .flatMap(piece -> piece.part().typed().stream())
                    .toList();
            double typedArea =
                    typed.stream().mapToDouble(CrossForce.Areas::drag).sum();
            DragFigure raw = new DragFigure(0, coverage.body().dragArea(), typedArea, hull.silhouette(Vec3.X), "", "");
            DragSource source = aero.getLaw() == LawKind.CLASSIC ? DragSource.RAW : aero.getSource();
            double factor = switch (source) {
                case RAW -> 1;
                case KNOWN ->
                    aero.getDragArea()
                            / (aero.getCalibratedArea() > 0
                                    ? aero.getCalibratedArea()
                                    : raw.calibrationFor(aero.getDragArea()));
                case ESTIMATE ->
                    hull.estimate(Flow.AHEAD.velocity(), progress.slice(1, 1)).cd();
            };
            double dragArea = raw.rawArea() * factor + typedArea;
            MassSpec mass = Masses.of(vehicle.getBody(), coverage);
            CrossForces cross = CrossForces.of(vehicle, hull, coverage.body().scaled(factor));
            DragFigure drag = new DragFigure(
                    dragArea,
                    raw.rawArea(),
                    typedArea,
                    raw.frontalArea(),
                    label(aero, source, dragArea),
                    cross.label());
            return new Assembly(
                    vehicle.getName(), Specs.vehicle(vehicle, mass, cross.body().with(typed)), coverage, drag);
        } catch (InputException e) {
            throw e.in(Elements.place(vehicle));
        }
    }

    private static String label(Aerodynamics aero, DragSource source, double dragArea) {
        return switch (source) {
            case RAW -> aero.getLaw() == LawKind.CLASSIC ? "raw, classic law" : "raw";
            case KNOWN ->
                Math.abs(dragArea / aero.getDragArea() - 1) > UNEDITED ? "known, edited since calibration" : "known";
            case ESTIMATE -> "estimate, ±25 %";
        };
    }

    /** The solver's form of a scenario, which must be valid. */
    public static ScenarioSpec scenario(Scenario scenario) {
        Validation.require(Validation.of(scenario));
        return Specs.scenario(scenario);
    }
}
