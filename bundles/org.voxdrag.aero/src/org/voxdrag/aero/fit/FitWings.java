package org.voxdrag.aero.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.Wing;
import org.voxdrag.aero.Wings;
import org.voxdrag.aero.wing.Planform;
import org.voxdrag.base.InputException;
import org.voxdrag.base.text.Numbers;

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
    private final Wings ofReference;

    /** The user's wings of which no voxel is kept. */
    private final Wings others;

    FitWings(ReferenceForces reference, FitOptions options) {
        List<Voxel> own = options.own().stream().filter(Voxel::lifts).toList();
        // The voxels of a wing only work together, so a pinned one keeps all that share its aspect ratio.
        Set<Double> pinned =
                own.stream().filter(Voxel::pinned).map(Voxel::aspect).collect(Collectors.toSet());
        Map<Boolean, List<Voxel>> stays = own.stream()
                .collect(
                        Collectors.partitioningBy(voxel -> options.strengthsOnly() || pinned.contains(voxel.aspect())));
        kept = stays.get(true);
        others = reference.unshadowed(stays.get(false)).wings();
        ofReference = reference.body().wings();
        if (ofReference.surfaces().size() > FitOptions.MOST_VOXELS) {
            throw new InputException(
                    "the reference has " + Numbers.count(ofReference.surfaces().size())
                            + " separate lifting surfaces, and a fit takes at most " + FitOptions.MOST_VOXELS);
        }
    }

    /** Whether any of some voxels belongs to one of the surfaces. */
    private static boolean meets(Wings wings, int surface, List<Voxel> voxels) {
        Wing wing = wings.surfaces().get(surface);
        double reach = NEAR * wing.area() / wing.span();
        return !voxels.isEmpty()
                && wings.panels(surface, Planform.STRIPS).stream()
                        .anyMatch(panel -> voxels.stream()
                                .anyMatch(voxel -> voxel.position()
                                                        .minus(panel.position())
                                                        .length()
                                                < reach
                                        && Math.abs(voxel.normal().unit().dot(panel.normal())) > ALIKE));
    }

    /** The kept voxels, then the reference's other wings, then those that only the layout has; each on at most so many strips. */
    private List<Voxel> voxels(int strips) {
        List<Voxel> voxels = new ArrayList<>(kept);
        for (int surface = 0; surface < ofReference.surfaces().size(); surface++) {
            if (!meets(ofReference, surface, kept)) {
                voxels.addAll(ofReference.panels(surface, strips));
            }
        }
        for (int surface = 0; surface < others.surfaces().size(); surface++) {
            List<Voxel> panels = others.panels(surface, strips);
            if (ofReference.isEmpty()) {
                voxels.addAll(panels);
            } else if (!isFromFit(surface) && !meets(others, surface, ofReference.panels())) {
                // The pin tells the next fit that the reference did not give them.
                panels.forEach(panel -> voxels.add(panel.withPinned(true)));
            }
        }
        return voxels;
    }

    /** The panels of an earlier fit give way to the reference's, even where a wing has moved since. */
    private boolean isFromFit(int surface) {
        return others.surfaces().get(surface).typed()
                && others.panels(surface, 1).stream().anyMatch(panel -> panel.chord() > 0);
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
