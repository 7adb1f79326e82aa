package org.voxdrag.study.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.voxdrag.aero.RadialPlacement;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.base.Finding;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.RayTree;
import org.voxdrag.model.EvenGroup;
import org.voxdrag.model.HandGroup;
import org.voxdrag.model.RadialGroup;
import org.voxdrag.model.VoxelGroup;
import org.voxdrag.model.data.VoxelTable;
import org.voxdrag.study.Hull;

/**
 * One group of a layout, free of the model.
 *
 * @param parts the ids of the parts that it belongs to; with none, the whole shape
 */
public record GroupSpec(Set<String> parts, GroupSpec.Rule rule) {
    /** How the voxels are placed. */
    public sealed interface Rule {}

    record Even(int count, double drag, double pressure) implements Rule {}

    record Radial(int resolution, double maxDistance, boolean normalised, double drag, double pressure)
            implements Rule {}

    record ByHand(VoxelTable table, boolean shadows) implements Rule {}

    public static GroupSpec of(VoxelGroup group) {
        Set<String> parts = group.getParts().stream()
                .map(part -> String.valueOf(part.getId()))
                .collect(Collectors.toSet());
        if (group instanceof EvenGroup even) {
            return new GroupSpec(parts, new Even(even.getCount(), even.getDrag(), even.getPressure()));
        }
        if (group instanceof RadialGroup radial) {
            return new GroupSpec(
                    parts,
                    new Radial(
                            radial.getResolution(),
                            radial.getMaxDistance(),
                            radial.isNormalised(),
                            radial.getDrag(),
                            radial.getPressure()));
        }
        HandGroup hand = (HandGroup) group;
        return new GroupSpec(parts, new ByHand(VoxelTable.of(hand), hand.isShadows()));
    }

    /** The places in the hull of the pieces that it covers. */
    public List<Integer> pieces(Hull hull) {
        return IntStream.range(0, hull.pieces().size())
                .filter(i -> hull.pieces().get(i).part().typed().isEmpty())
                .filter(i -> parts.isEmpty()
                        || parts.contains(hull.pieces().get(i).part().id()))
                .boxed()
                .toList();
    }

    /** @param flies whether the body has no wheels */
    public VoxelLayout place(Hull hull, boolean flies, Progress progress) {
        if (rule instanceof Even even) {
            return LiftingCover.withLift(
                    hull,
                    hull.placeEvenly(pieces(hull), even.count(), even.drag(), even.pressure(), flies, progress),
                    progress.slice(1, 1));
        }
        if (rule instanceof Radial radial) {
            List<VoxelLayout> layouts = new ArrayList<>();
            for (int index : pieces(hull)) {
                progress.report("Casting rays", (double) index / hull.pieces().size());
                Hull.Piece piece = hull.pieces().get(index);
                List<Voxel> voxels = RadialPlacement.place(
                        piece.mesh(),
                        piece.part().pose().origin(),
                        radial.resolution(),
                        radial.maxDistance(),
                        radial.normalised());
                layouts.add(VoxelLayout.onSurface(
                        voxels.size(),
                        i -> voxels.get(i).withCoefficients(radial.drag(), radial.pressure()),
                        i -> index));
            }
            return LiftingCover.withLift(hull, VoxelLayout.join(layouts), progress.slice(1, 1));
        }
        ByHand hand = (ByHand) rule;
        return VoxelLayout.byHand(hand.table().size(), hand.table()::voxel, hand.shadows());
    }

    /** Its voxels' area over the surface of its parts, where that can be other than 1. */
    public OptionalDouble areaRatio(Hull hull, VoxelLayout placed) {
        double surface = rule instanceof Radial
                ? pieces(hull).stream()
                        .mapToDouble(i -> hull.pieces().get(i).mesh().area())
                        .sum()
                : 0;
        return surface > 0 ? OptionalDouble.of(placed.area() / surface) : OptionalDouble.empty();
    }

    /** The hand-placed voxels that are over 1 mm from the surface of their parts. With no shape, there are none. */
    public IntStream offSurface(Hull hull, VoxelLayout placed) {
        if (!(rule instanceof ByHand) || hull.isEmpty()) {
            return IntStream.empty();
        }
        List<RayTree> trees = pieces(hull).stream()
                .map(i -> hull.pieces().get(i).mesh().rays())
                .toList();
        return IntStream.range(0, placed.size())
                .filter(i -> trees.stream()
                        .noneMatch(tree -> tree.isNear(placed.voxel(i).position(), 0.001001)));
    }

    /** Whether its voxels' areas add up to the wetted surface of the whole shape. */
    public boolean coversAllEvenly() {
        return rule instanceof Even && parts.isEmpty();
    }

    public boolean isByHand() {
        return rule instanceof ByHand;
    }

    /** What its own values show, for a group of this name. */
    public List<Finding> findings(String name) {
        return rule instanceof ByHand hand
                ? WingFindings.ofTable(name, hand.table()).stream().toList()
                : List.of();
    }
}
