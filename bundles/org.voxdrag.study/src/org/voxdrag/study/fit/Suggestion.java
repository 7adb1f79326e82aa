package org.voxdrag.study.fit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.fit.CandidateSites;
import org.voxdrag.aero.fit.Emphasis;
import org.voxdrag.aero.fit.FitErrors;
import org.voxdrag.aero.fit.FitOptions;
import org.voxdrag.aero.fit.FlowRange;
import org.voxdrag.aero.fit.NextVoxel;
import org.voxdrag.base.Progress;
import org.voxdrag.model.HandGroup;
import org.voxdrag.model.Layout;
import org.voxdrag.model.VoxdragFactory;
import org.voxdrag.model.data.VoxelTable;
import org.voxdrag.model.rules.Elements;

/**
 * Where one more voxel, or one mirrored pair, helps a layout most. Hand-placed, pinned and lifting voxels stay as they are, as do those
 * of a rule. Fitted ones keep their places, and their drag is shared out anew.
 *
 * @param before the layout's rms error as it is, on flows that the search has not seen
 * @param after the same once the suggestion is taken
 */
public record Suggestion(NextVoxel next, double before, double after) {
    /** A voxel is only suggested where it takes this share off the error. */
    private static final double LEAST_GAIN = 0.005;

    /** Empty where no one voxel helps. */
    public static Optional<Suggestion> find(
            LayoutGauge gauge, Layout layout, FlowRange range, boolean symmetric, Progress progress) {
        double before = gauge.errors(layout, range, progress.slice(0, 0.2)).rms();
        CandidateSites candidates = gauge.candidates(progress.slice(0.2, 0.25));
        Layout fixed = EcoreUtil.copy(layout);
        List<Voxel> fitted = new ArrayList<>();
        for (HandGroup group : fittedGroups(fixed)) {
            Map<Boolean, List<Voxel>> byPin =
                    VoxelTable.of(group).voxels().stream().collect(Collectors.partitioningBy(Suggestion::stays));
            fitted.addAll(byPin.get(false));
            group.setVoxels(VoxelTable.of(byPin.get(true)));
        }
        AeroBody body = gauge.place(fixed, progress.slice(0.25, 0.25));
        Function<NextVoxel, Suggestion> measure = next -> new Suggestion(
                next,
                before,
                gauge.errors(applied(next, layout), range, Progress.NONE).rms());
        Optional<Suggestion> plain = NextVoxel.find(
                        gauge.reference(),
                        candidates,
                        new NextVoxel.Start(body, fitted, Emphasis.OVERALL),
                        range,
                        symmetric,
                        progress.slice(0.25, 0.65))
                .map(measure);

        // A drag source may scale the whole layout to its drag straight ahead. Where it does, the voxel that is best
        // with
        // that drag held is tried too. Each is measured as it would really be.
        double scale = gauge.scale(layout, Progress.NONE);
        boolean scaled = isScaling(scale)
                || plain.filter(found -> isScaling(gauge.scale(found.appliedTo(layout), Progress.NONE)))
                        .isPresent();
        Optional<Suggestion> held = scaled || plain.filter(Suggestion::helps).isEmpty()
                ? NextVoxel.find(
                                gauge.reference(),
                                candidates,
                                new NextVoxel.Start(body.scaled(scale), fitted, Emphasis.DRAG),
                                range,
                                symmetric,
                                progress.slice(0.65, 1))
                        .map(next -> measure.apply(next.scaled(1 / scale)))
                : Optional.empty();
        return Stream.concat(plain.stream(), held.stream())
                .filter(Suggestion::helps)
                .min(Comparator.comparingDouble(Suggestion::after));
    }

    private static boolean stays(Voxel voxel) {
        return voxel.pinned() || voxel.lifts();
    }

    private static boolean isScaling(double factor) {
        return Math.abs(factor - 1) > 0.01;
    }

    private boolean helps() {
        return after < (1 - LEAST_GAIN) * before;
    }

    /** The groups without shadows, as a fit makes them; none where their voxels are too many to be fitted again. */
    private static List<HandGroup> fittedGroups(Layout layout) {
        List<HandGroup> groups = Fitting.handGroups(layout).stream()
                .filter(group -> !group.isShadows())
                .toList();
        return groups.stream().mapToInt(group -> VoxelTable.of(group).size()).sum() > FitOptions.MOST_VOXELS
                ? List.of()
                : groups;
    }

    /**
     * The voxels that each group gets when the suggestion is taken. Where the layout has no fitted group for the new voxels,
     * they go to a new one, which is in no layout yet.
     */
    public Map<HandGroup, VoxelTable> changes(Layout layout) {
        return changes(next, layout);
    }

    private static Map<HandGroup, VoxelTable> changes(NextVoxel next, Layout layout) {
        List<HandGroup> groups = fittedGroups(layout);
        if (groups.isEmpty()) {
            HandGroup group = VoxdragFactory.eINSTANCE.createHandGroup();
            group.setName(Elements.freeName("Suggested", layout.getGroups()));
            group.setShadows(false);
            return Map.of(group, VoxelTable.of(next.added()));
        }
        Iterator<Voxel> refitted = next.refitted().iterator();
        Map<HandGroup, VoxelTable> tables = new LinkedHashMap<>();
        for (HandGroup group : groups) {
            List<Voxel> voxels = VoxelTable.of(group).voxels();
            voxels.replaceAll(voxel -> stays(voxel) ? voxel : refitted.next());
            if (tables.isEmpty()) {
                voxels.addAll(next.added());
            }
            tables.put(group, VoxelTable.of(voxels));
        }
        return tables;
    }

    /** A copy of the layout in which the suggestion is taken. */
    public Layout appliedTo(Layout layout) {
        return applied(next, layout);
    }

    private static Layout applied(NextVoxel next, Layout layout) {
        Layout copy = EcoreUtil.copy(layout);
        changes(next, copy).forEach((group, voxels) -> {
            group.setVoxels(voxels);
            if (group.eContainer() == null) {
                copy.getGroups().add(group);
            }
        });
        return copy;
    }

    /** What it gains, as in "from 4.1 % to 3.2 %". Errors that lie close get another digit. */
    public String gain() {
        return before - after < 0.002
                ? String.format(Locale.ROOT, "from %.2f %% to %.2f %%", 100 * before, 100 * after)
                : "from " + FitErrors.percent(before) + " to " + FitErrors.percent(after);
    }
}
