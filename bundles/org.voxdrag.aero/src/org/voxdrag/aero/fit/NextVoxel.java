package org.voxdrag.aero.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.Voxel;
import org.voxdrag.base.Progress;

/**
 * The voxel, or the mirrored pair, that helps a layout most.
 *
 * @param refitted the layout's fitted voxels in their places, with their drag shared out anew to make room for it
 */
public record NextVoxel(List<Voxel> added, List<Voxel> refitted) {

    /**
     * The layout that a voxel is looked for.
     *
     * @param fixed the voxels that must stay as they are, with their shadows
     * @param fitted those whose strength may change; none of them is pinned
     */
    public record Start(AeroBody fixed, List<Voxel> fitted, Emphasis emphasis) {}

    /** Empty where no voxel helps. */
    public static Optional<NextVoxel> find(
            ReferenceForces reference,
            CandidateSites candidates,
            Start start,
            FlowRange range,
            boolean symmetric,
            Progress progress) {
        if (reference.isAllWings()) {
            return Optional.empty();
        }
        AeroBody fixed = start.fixed();
        List<Voxel> fitted = start.fitted();
        FitTarget target =
                new FitTarget(reference.withoutWings(), range, fixed, start.emphasis(), progress.slice(0, 0.6));
        List<List<Integer>> members = candidates.own(fitted, symmetric);
        int own = members.size();
        List<Voxel> taken = new ArrayList<>(fitted);
        IntStream.range(0, fixed.layout().size())
                .filter(fixed.layout()::isByHand)
                .forEach(i -> taken.add(fixed.layout().voxel(i)));
        List<List<Voxel>> sites = new ArrayList<>(SiteSearch.sitesOf(fitted, members));
        sites.addAll(candidates.free(taken, symmetric));
        SiteSearch search = target.among(sites, progress.slice(0.6, 0.8));
        search.balance(own, site -> site < own, progress.slice(0.8, 0.95));
        int best = search.takeBest(site -> site >= own);
        search.balance(own, site -> site < own || site == best, progress.slice(0.95, 1));
        if (best < 0 || !search.uses(best)) {
            return Optional.empty();
        }
        NextVoxel next = new NextVoxel(search.voxels(best), search.refitted(fitted, members));
        return Optional.of(next.scaled(target.exactScale(search.voxels())));
    }

    /** The same with the area of every voxel multiplied. */
    public NextVoxel scaled(double factor) {
        return new NextVoxel(scaled(added, factor), scaled(refitted, factor));
    }

    private static List<Voxel> scaled(List<Voxel> voxels, double factor) {
        return voxels.stream()
                .map(voxel -> voxel.withArea(factor * voxel.area()))
                .toList();
    }
}
