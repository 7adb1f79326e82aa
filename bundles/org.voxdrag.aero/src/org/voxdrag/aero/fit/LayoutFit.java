package org.voxdrag.aero.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.voxdrag.aero.Voxel;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Progress;
import org.voxdrag.base.text.Numbers;

/**
 * Finds few voxels, without shadows, whose forces match a reference. The law is linear in A·cd and A·cp, so it takes in the
 * voxel that lowers the error most, again and again; and at each budget on the way it tries to trade each voxel for a better one.
 */
public final class LayoutFit {
    /** The budgets: every number of fitted voxels up to the first here, and then these. */
    private static final List<Integer> LADDER = List.of(32, 36, 40, 48, 56, 64, 80, 96, 128, 192, 256, 384);

    private static final int MOST_OWN = 2000;

    /** Among more voxels than this one more or less matters little, and trading them takes long. */
    private static final int MOST_TRADED = 128;

    /**
     * One layout.
     *
     * @param error its rms error on flows that the fit has not seen
     * @param dragAhead its drag straight ahead over the reference's, which is 1 unless that would have cost too much elsewhere
     */
    public record Step(List<Voxel> voxels, double error, double dragAhead) {}

    private final ReferenceForces reference;
    private final CandidateSites candidates;
    private final FitOptions options;
    /** Those that do not lift. */
    private final List<Voxel> pinned;

    /** The lifting voxels that a layout may have, fewest first. */
    private final List<List<Voxel>> wings;

    private final Progress progress;
    private final FitTarget target;

    private LayoutFit(
            ReferenceForces reference,
            CandidateSites candidates,
            FitOptions options,
            List<List<Voxel>> wings,
            Progress progress) {
        this.reference = reference;
        this.wings = wings;
        this.candidates = candidates;
        this.options = options;
        this.progress = progress;
        pinned = pinned(options);
        // Where no voxel may be added or moved, holding the stability would only bend the rest.
        Emphasis emphasis = options.strengthsOnly() ? Emphasis.OVERALL : Emphasis.STABILITY;
        target = new FitTarget(
                reference.withoutWings(),
                options.range(),
                reference.unshadowed(pinned),
                emphasis,
                progress.slice(0, 0.25));
        reference.wrenches(FlowSet.test(options.range()), progress.slice(0.25, 0.35));
    }

    /**
     * Layouts of growing size and falling error, of which the last is the best.
     *
     * @param arrivals hears of all the layouts so far, whenever there is a new one
     */
    public static List<Step> run(
            ReferenceForces reference,
            CandidateSites candidates,
            FitOptions options,
            Consumer<List<Step>> arrivals,
            Progress progress) {
        long pins = options.own().stream().filter(Voxel::pinned).count();
        if (options.strengthsOnly()
                && (pins == options.own().size() || options.own().size() > MOST_OWN)) {
            throw new InputException("fitting only the drag of voxels needs from 1 to " + Numbers.count(MOST_OWN)
                    + " hand-placed ones, not all of them pinned; the layout has "
                    + Numbers.count(options.own().size()));
        }
        if (!options.strengthsOnly() && pins >= options.most()) {
            throw new InputException("the hand-placed or pinned voxels that are kept number " + Numbers.count(pins)
                    + ", which leaves none of the " + options.most() + " to fit; allow more voxels, or keep fewer");
        }
        int room = options.most() - pinned(options).size() - (reference.isAllWings() ? 0 : 1);
        List<List<Voxel>> wings = new FitWings(reference, options).choices(room);
        if (!options.strengthsOnly() && wings.get(0).size() > room) {
            throw new InputException(
                    "the wings take " + Proposals.voxels(wings.get(0).size()) + ", which leaves none of the "
                            + options.most() + " for the rest; allow more voxels");
        }
        if (reference.isAllWings()) {
            return ofWings(reference, options, wings, arrivals);
        }
        LayoutFit fit = new LayoutFit(reference, candidates, options, wings, progress);
        return options.strengthsOnly() ? List.of(fit.strengths()) : fit.choose(arrivals);
    }

    private static List<Voxel> pinned(FitOptions options) {
        return options.own().stream()
                .filter(voxel -> voxel.pinned() && !voxel.lifts())
                .toList();
    }

    /** A body of sheets leaves nothing to search for. */
    private static List<Step> ofWings(
            ReferenceForces reference, FitOptions options, List<List<Voxel>> wings, Consumer<List<Step>> arrivals) {
        List<Voxel> others = options.strengthsOnly()
                ? options.own().stream().filter(voxel -> !voxel.lifts()).toList()
                : pinned(options);
        List<Step> steps = new ArrayList<>();
        wings.forEach(lifting -> propose(steps, measured(reference, options, others, lifting, 1)));
        arrivals.accept(List.copyOf(steps));
        return List.copyOf(steps);
    }

    private static Step measured(
            ReferenceForces reference, FitOptions options, List<Voxel> plain, List<Voxel> lifting, double dragAhead) {
        List<Voxel> voxels = Stream.concat(plain.stream(), lifting.stream()).toList();
        return new Step(
                voxels,
                reference
                        .errors(reference.unshadowed(voxels), options.range(), Progress.NONE)
                        .rms(),
                dragAhead);
    }

    /** Takes a layout in among those of growing size and falling error, unless one that is no larger is as good. */
    private static boolean propose(List<Step> steps, Step step) {
        int size = step.voxels().size();
        if (size == 0
                || steps.stream().anyMatch(other -> other.voxels().size() <= size && other.error() <= step.error())) {
            return false;
        }
        steps.removeIf(other -> other.voxels().size() >= size && other.error() >= step.error());
        steps.add(step);
        steps.sort(Comparator.comparingInt(each -> each.voxels().size()));
        return true;
    }

    private Step strengths() {
        List<List<Integer>> members = candidates.own(options.own(), options.symmetric());
        SiteSearch search = target.among(SiteSearch.sitesOf(options.own(), members), progress.slice(0.35, 0.6));
        search.balance(members.size(), site -> true, progress.slice(0.6, 1));
        return step(
                search.refitted(options.own(), members),
                wings.get(0).stream()
                        .filter(Predicate.not(Set.copyOf(options.own())::contains))
                        .toList());
    }

    /** How many voxels may be fitted beside the pinned ones, at each budget. */
    private int[] rooms() {
        int most = Math.min(options.most() - pinned.size() - wings.get(0).size(), FitOptions.MOST_VOXELS);
        return IntStream.rangeClosed(1, most)
                .filter(room -> room <= LADDER.get(0) || LADDER.contains(room + pinned.size()) || room == most)
                .toArray();
    }

    private List<Step> choose(Consumer<List<Step>> arrivals) {
        SiteSearch search = target.among(candidates.free(pinned, options.symmetric()), progress.slice(0.35, 0.45));
        int[] rooms = rooms();
        double total = Arrays.stream(rooms).sum();
        double done = 0;
        List<Step> steps = new ArrayList<>();
        for (int room : rooms) {
            Progress slice = progress.slice(0.45, 1).slice(done / total, (done + room) / total);
            String task = "Trying "
                    + Proposals.voxels(room + pinned.size() + wings.get(0).size());
            Progress part = (ignored, fraction) -> slice.report(task, fraction);
            done += room;
            search.fill(room, part);
            if (room <= MOST_TRADED) {
                search.trade(room, part);
            }
            List<Voxel> found =
                    Stream.concat(pinned.stream(), search.voxels().stream()).toList();
            for (List<Voxel> lifting : wings) {
                if (found.size() + lifting.size() <= options.most() && propose(steps, step(found, lifting))) {
                    arrivals.accept(List.copyOf(steps));
                }
            }
        }
        if (steps.isEmpty()) {
            throw new InputException(
                    "no layout of so few voxels comes near the reference; allow more than " + options.most());
        }
        return List.copyOf(steps);
    }

    private Step step(List<Voxel> found, List<Voxel> lifting) {
        double scale = target.exactScale(free(found));
        List<Voxel> voxels = found.stream()
                .map(voxel -> CandidateSites.isFree(voxel) ? scaled(voxel, scale) : voxel)
                .toList();
        return measured(reference, options, voxels, lifting, target.dragAhead(free(voxels)));
    }

    private static List<Voxel> free(List<Voxel> voxels) {
        return voxels.stream().filter(CandidateSites::isFree).toList();
    }

    /** The user's own voxels keep their areas where the law allows. */
    private Voxel scaled(Voxel voxel, double scale) {
        return options.strengthsOnly() && !reference.isClassic()
                ? voxel.withCoefficients(scale * voxel.drag(), scale * voxel.pressure())
                : voxel.withArea(scale * voxel.area());
    }
}
