package org.voxdrag.study;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.Flow;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.scenario.ScenarioSpec;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.Aerodynamics;
import org.voxdrag.model.DragSource;
import org.voxdrag.model.Layout;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.Shape;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.rules.Configurations;
import org.voxdrag.model.rules.Elements;
import org.voxdrag.model.rules.Validation;
import org.voxdrag.study.internal.GroupSpec;
import org.voxdrag.study.internal.Memo;
import org.voxdrag.study.internal.Specs;

/**
 * Builds what the solver needs from the model, and remembers the slow parts, so that a change of mass places no voxel
 * again. Threads may share it, as long as each reads its own copy of the model.
 */
public final class Workshop {
    /** Rounding moves a raw drag area by less than this share, and no edit that matters does. */
    private static final double UNEDITED = 1e-4;

    private record Rule(List<PartSpec> parts, GroupSpec group) {}

    private record Covering(List<PartSpec> parts, List<GroupSpec> groups, boolean shadows) {}

    private final Memo<List<PartSpec>, Hull> hulls = new Memo<>(4);
    private final Memo<Rule, VoxelLayout> placed = new Memo<>(8);
    private final Memo<Covering, Coverage> coverages = new Memo<>(4);

    public Hull hull(List<PartSpec> parts) {
        return hulls.get(parts, () -> new Hull(parts));
    }

    /** Places a layout on a shape; either may be absent. */
    public Coverage cover(@Nullable Shape shape, @Nullable Layout layout, boolean shadows, Progress progress) {
        Covering key = new Covering(PartSpec.of(shape), GroupSpec.of(layout), shadows);
        return coverages.get(key, () -> {
            Hull hull = hull(key.parts());
            List<VoxelLayout> layouts = new ArrayList<>();
            List<Coverage.Group> groups = new ArrayList<>();
            int first = 0;
            for (GroupSpec group : key.groups()) {
                VoxelLayout voxels = placed.get(new Rule(key.parts(), group), () -> group.place(hull, progress));
                layouts.add(voxels);
                groups.add(new Coverage.Group(group.id(), first, voxels.size()));
                first += voxels.size();
            }
            AeroBody body = new AeroBody(VoxelLayout.join(layouts), shadows ? hull.mesh() : Mesh.EMPTY);
            return new Coverage(hull, body, List.copyOf(groups));
        });
    }

    /** Builds a vehicle, which for a configuration comes from {@link Configurations#resolve}. It must be valid. */
    public Assembly assemble(Vehicle vehicle, Progress progress) {
        Validation.require(Validation.of(vehicle));
        Aerodynamics aero = vehicle.getAero();
        Coverage coverage = cover(vehicle.getShape(), vehicle.getLayout(), aero.isShadows(), progress);
        double raw = coverage.body().dragArea();
        double calibrated = aero.getCalibratedArea() > 0 ? aero.getCalibratedArea() : raw;
        boolean known = aero.getSource() == DragSource.KNOWN;
        if (known && calibrated <= 0) {
            throw new InputException(Elements.place(vehicle)
                    + ": its voxels give no drag straight ahead, so they cannot be scaled to a known drag area");
        }
        double factor = switch (aero.getSource()) {
            case RAW -> 1;
            case KNOWN -> aero.getDragArea() / calibrated;
            case ESTIMATE ->
                coverage.hull()
                        .estimate(Flow.AHEAD.velocity(), progress.slice(1, 1))
                        .cd();
        };
        boolean edited = known && Math.abs(raw / calibrated - 1) > UNEDITED;
        DragFigure drag =
                new DragFigure(raw * factor, raw, coverage.hull().silhouette(Vec3.X), aero.getSource(), edited);
        return new Assembly(
                vehicle.getName(), Specs.vehicle(vehicle, coverage.body().scaled(factor)), coverage, drag);
    }

    /** The solver's form of a scenario, which must be valid. */
    public static ScenarioSpec scenario(Scenario scenario) {
        Validation.require(Validation.of(scenario));
        return Specs.scenario(scenario);
    }
}
