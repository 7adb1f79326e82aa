package org.voxdrag.aero;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.voxdrag.aero.internal.PanelArrays;
import org.voxdrag.aero.internal.ScalarPanelKernel;
import org.voxdrag.aero.internal.SixVector;
import org.voxdrag.aero.wing.Planform;
import org.voxdrag.aero.wing.WingAxes;
import org.voxdrag.base.Progress;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.geometry.MassMoments;
import org.voxdrag.geometry.Vec3;

/**
 * The lifting surfaces of a layout. Each is summed as a few panels, whatever its number of voxels. A panel is itself a voxel, with its
 * aspect ratio and its chord typed, so a layout of the panels has the same forces. No drag source scales them, and nothing shadows them.
 */
public final class Wings {
    public static final Wings NONE = new Wings(new int[0], List.of());

    private static final int MOST_NAMED = 4;

    /** The panels from one up to another, and the area of the voxels that they stand for. */
    private static final class Run {
        int first;
        int end;
        double area;
    }

    /** The layout's numbers of the lifting voxels, in rising order. */
    private final int[] numbers;

    private final List<Planform> planforms;
    private final List<Wing> surfaces = new ArrayList<>();
    private final List<Voxel> panels = new ArrayList<>();
    private final PanelArrays arrays;

    /** For each lifting voxel, the runs that hold its two halves, and the area with which it counts. */
    private final Run[] runs;

    private final double[] counted;

    private Wings(int[] numbers, List<Planform> planforms) {
        this.numbers = numbers;
        this.planforms = planforms;
        runs = new Run[2 * numbers.length];
        counted = new double[numbers.length];
        planforms.forEach(this::add);
        arrays = new PanelArrays(panels);
    }

    static Wings of(VoxelLayout layout, Progress progress) {
        if (!layout.hasLift()) {
            return NONE;
        }
        int[] numbers = IntStream.range(0, layout.size())
                .filter(i -> layout.lifts(i) && layout.voxel(i).area() > 0)
                .toArray();
        return new Wings(
                numbers,
                Planform.of(IntStream.of(numbers).mapToObj(layout::voxel).toList(), progress));
    }

    private void add(Planform planform) {
        int first = panels.size();
        List<Run> strips = new ArrayList<>();
        for (Optional<Voxel> strip : planform.panels(Planform.STRIPS)) {
            Run run = new Run();
            run.first = panels.size();
            strip.ifPresent(panels::add);
            run.end = panels.size();
            strips.add(run);
        }
        int[] members = planform.members();
        for (int m = 0; m < members.length; m++) {
            counted[members[m]] = planform.counted(m);
            int[] holding = planform.stripsOf(m);
            for (int half = 0; half < 2; half++) {
                Run run = strips.get(holding[half]);
                run.area += planform.counted(m) / 2;
                runs[2 * members[m] + half] = run;
            }
        }
        MassMoments lift = new MassMoments();
        panels.subList(first, panels.size())
                .forEach(panel -> lift.add(quarterChord(panel), panel.area() * panel.lift()));
        surfaces.add(new Wing(
                lift.centre(),
                planform.normal(),
                planform.area(),
                planform.aspect(),
                planform.isAspectTyped(),
                WingLaw.of(lift.total() / planform.area(), planform.aspect()),
                members.length));
    }

    private static Vec3 quarterChord(Voxel panel) {
        return panel.position()
                .plus(WingAxes.of(panel.normal().unit()).chordwise().times(panel.chord() / 4));
    }

    public boolean isEmpty() {
        return panels.isEmpty();
    }

    /** Largest first. */
    public List<Wing> surfaces() {
        return Collections.unmodifiableList(surfaces);
    }

    /** The voxels that are summed. */
    public List<Voxel> panels() {
        return Collections.unmodifiableList(panels);
    }

    /** For the surface with this place among them, fewer that act nearly alike, on at most so many strips. Those with a typed aspect ratio stay as they are. */
    public List<Voxel> panels(int surface, int strips) {
        return planforms.get(surface).panels(strips).stream()
                .flatMap(Optional::stream)
                .toList();
    }

    /** The aspect ratios of the largest surfaces in words, as in "aspect ratios 8, 3.6 and 2". */
    public String describe() {
        List<String> words = new ArrayList<>(surfaces.stream()
                .limit(MOST_NAMED)
                .map(wing -> Numbers.rounded(wing.aspect(), wing.aspect() < 10 ? 2 : 3))
                .toList());
        if (surfaces.size() > MOST_NAMED) {
            words.add(Numbers.count(surfaces.size() - MOST_NAMED) + " more");
        }
        int last = words.size() - 1;
        return last < 1
                ? "aspect ratio " + String.join("", words)
                : "aspect ratios " + String.join(", ", words.subList(0, last)) + " and " + words.get(last);
    }

    /** The force, with its torque about the body's origin. */
    public Wrench in(Flow flow) {
        return sum(0, panels.size(), flow);
    }

    /** The force and torque over the dynamic pressure, straight ahead. */
    public Wrench areasAhead() {
        return in(Flow.AHEAD).times(1 / Flow.AHEAD.dynamicPressure());
    }

    private Wrench sum(int first, int end, Flow flow) {
        double[] sums = new double[6];
        ScalarPanelKernel.sum(arrays, first, end, SixVector.of(flow.velocity(), flow.spin()), sums);
        Arrays.setAll(sums, i -> 0 - flow.density() / 2 * sums[i]);
        return SixVector.wrench(sums);
    }

    /** A voxel's share of the force on its strip, by its number in the layout; none where it is no part of a wing. */
    Vec3 force(int voxel, Flow flow) {
        int at = Arrays.binarySearch(numbers, voxel);
        Vec3 force = Vec3.ZERO;
        for (int half = 0; half < 2 && at >= 0 && counted[at] > 0; half++) {
            Run run = runs[2 * at + half];
            force = force.plus(sum(run.first, run.end, flow).force().times(counted[at] / 2 / run.area));
        }
        return force;
    }

    PanelArrays arrays() {
        return arrays;
    }
}
