package org.voxdrag.aero.wing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.voxdrag.aero.Voxel;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.Vec3;

/** One lifting surface: its measures, and the few panels that act as its voxels do. */
public final class Planform {
    /** A wing is summed as this many strips. */
    public static final int STRIPS = 16;

    /** Voxels with a typed aspect ratio are summed one by one up to this number. */
    private static final int MOST_APART = 2048;

    /** Voxels stand in a single row along the span where their depth is under this share of the chord. */
    private static final double SINGLE_ROW = 0.1;

    /** The chord is measured on strips of at least this many voxels. */
    private static final int ENOUGH = 24;

    /** A strip's chord counts as at least this share of the mean. */
    private static final double LEAST_CHORD = 0.3;

    private final WingSheet sheet;

    /** The mean aerodynamic chord; 0 for a wing that lifts where its voxels are. */
    private final double chord;

    private Planform(WingSheet sheet) {
        this.sheet = sheet;
        // One voxel with its mirror image is no cover of both faces of a part.
        boolean cover = sheet.twoFaced && sheet.members.length > 2;
        boolean row = meanDepth(filled(STRIPS)) < SINGLE_ROW * sheet.meanChord();
        chord = cover || !row && !standsAsPlaced() ? aerodynamicChord() : 0;
    }

    /**
     * The surfaces that lifting voxels make up, largest first.
     *
     * @param voxels with unit normals, and areas above 0
     */
    public static List<Planform> of(List<Voxel> voxels, Progress progress) {
        List<WingSheet> sheets = SheetFinder.find(voxels, progress.slice(0, 0.9));
        List<Planform> planforms = new ArrayList<>();
        for (WingSheet sheet : sheets) {
            progress.slice(0.9, 1).report("Measuring the wings", (double) planforms.size() / sheets.size());
            planforms.add(new Planform(sheet));
        }
        return planforms;
    }

    private List<Strip> filled(int count) {
        return Strip.cut(sheet, count).stream()
                .filter(strip -> strip.area() > 0)
                .toList();
    }

    private static double mean(List<Strip> strips, ToDoubleFunction<Strip> value) {
        return strips.stream()
                        .mapToDouble(strip -> strip.area() * value.applyAsDouble(strip))
                        .sum()
                / strips.stream().mapToDouble(Strip::area).sum();
    }

    private static double meanDepth(List<Strip> strips) {
        return mean(strips, Strip::depth);
    }

    /** The mean aerodynamic chord is the chord's mean by area, and the plain mean chord is its harmonic mean by area. */
    private double aerodynamicChord() {
        List<Strip> strips = filled(Math.max(1, Math.min(STRIPS, sheet.members.length / ENOUGH)));
        double depth = meanDepth(strips);
        double taper = depth > 0 ? mean(strips, strip -> depth / Math.max(strip.depth(), LEAST_CHORD * depth)) : 1;
        // Voxels that overlap have more area than they have room.
        return Math.min(sheet.meanChord() * Math.max(1, taper), 2 * (sheet.along.to() - sheet.along.from()));
    }

    /** Whether each of its voxels is a panel as it is. */
    private boolean standsAsPlaced() {
        return isAspectTyped() && !sheet.twoFaced && sheet.members.length <= MOST_APART;
    }

    public boolean isAspectTyped() {
        return typedAspect() > 0;
    }

    private double typedAspect() {
        return sheet.all.get(sheet.members[0]).aspect();
    }

    public double aspect() {
        return isAspectTyped() ? typedAspect() : Math.min(Voxel.MOST_ASPECT, sheet.span() / sheet.meanChord());
    }

    /** In m². */
    public double area() {
        return sheet.area;
    }

    public Vec3 normal() {
        return sheet.normal;
    }

    /** The numbers of its voxels. The caller must not change them. */
    public int[] members() {
        return sheet.members;
    }

    /** The panel of each of so many strips, but for those with no voxel; or of each voxel, where they stand as placed. */
    public List<Optional<Voxel>> panels(int strips) {
        return standsAsPlaced()
                ? sheet.voxels()
                        .map(voxel -> Optional.of(voxel.withPose(voxel.position(), sheet.normalOf(voxel))))
                        .toList()
                : Strip.cut(sheet, strips).stream()
                        .map(strip -> strip.panel(chord, aspect()))
                        .toList();
    }

    /** The places in {@code panels(STRIPS)} of the two halves of the member with this place in {@link #members}. */
    public int[] stripsOf(int member) {
        return standsAsPlaced()
                ? new int[] {member, member}
                : Strip.holding(sheet, sheet.all.get(sheet.members[member]), STRIPS);
    }

    /** The area with which that member counts. */
    public double counted(int member) {
        return sheet.counted(sheet.all.get(sheet.members[member]));
    }
}
