package org.voxdrag.aero.fit;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.Wing;
import org.voxdrag.aero.Wings;
import org.voxdrag.aero.wing.Planform;

/**
 * The lifting voxels of a fitted layout. They are not searched for: each wing is cut into a few strips, and the search fits the rest of the body.
 */
final class FitWings {
    /** The numbers of strips to a wing that are tried. A single one damps no roll, so it is left for the smallest budgets. */
    private static final List<Integer> STRIPS = List.of(2, 4, 8, Planform.STRIPS);

    /** A voxel belongs to a wing within this share of its chord of a panel, and with this cosine between their normals. */
    private static final double NEAR = 0.6;

    private static final double ALIKE = 0.9;

    private final List<Voxel> kept;
    private final Wings source;

    /** The surfaces of the source that no kept voxel stands for. */
    private final List<Integer> wanted;

    /** The voxels of a wing only work together, so where one of the user's is kept, all are. */
    FitWings(ReferenceForces reference, FitOptions options) {
        List<Voxel> own = options.own().stream().filter(Voxel::lifts).toList();
        kept = options.strengthsOnly() || own.stream().anyMatch(Voxel::pinned) ? own : List.of();
        source = reference.body().wings().isEmpty() && kept.isEmpty()
                ? reference.unshadowed(own).wings()
                : reference.body().wings();
        wanted = IntStream.range(0, source.surfaces().size())
                .filter(surface -> !isKept(surface))
                .boxed()
                .toList();
    }

    private boolean isKept(int surface) {
        Wing wing = source.surfaces().get(surface);
        double reach = NEAR * wing.area() / wing.span();
        return !kept.isEmpty()
                && source.panels(surface, Planform.STRIPS).stream()
                        .anyMatch(panel -> kept.stream()
                                .anyMatch(voxel -> voxel.position()
                                                        .minus(panel.position())
                                                        .length()
                                                < reach
                                        && Math.abs(voxel.normal().unit().dot(panel.normal())) > ALIKE));
    }

    /** With at most so many strips to each wing that is not kept. */
    List<Voxel> voxels(int strips) {
        return Stream.concat(kept.stream(), wanted.stream().flatMap(surface -> source.panels(surface, strips).stream()))
                .toList();
    }

    /** The sets that have at most so many voxels, smallest first; or the smallest of all, where none has. Without wings it is one empty set. */
    List<List<Voxel>> choices(int most) {
        List<List<Voxel>> sets = STRIPS.stream()
                .map(this::voxels)
                .distinct()
                .filter(set -> set.size() <= most)
                .toList();
        return sets.isEmpty() ? List.of(voxels(1)) : sets;
    }
}
