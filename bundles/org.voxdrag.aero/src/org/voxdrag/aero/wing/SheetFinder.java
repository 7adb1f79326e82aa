package org.voxdrag.aero.wing;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.voxdrag.aero.Voxel;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.geometry.space.PointTree;

/** Sorts lifting voxels into sheets: first into pieces whose voxels touch, and then those into whole wings. */
final class SheetFinder {
    /** Voxels touch within this many of their widths. */
    private static final double TOUCH = 1.5;

    /** The cosine of the greatest angle between the normals of voxels that touch, and of pieces of one wing. */
    private static final double ALIKE = 0.72;

    /** A voxel that overlaps many others is tried against this many. */
    private static final int MOST_NEIGHBOURS = 64;

    /** Pieces lie in one plane, or are the faces of one wing, within this share of their size. */
    private static final double THICKNESS = 0.35;

    /** Halves of a wing may be this many times the root of their area apart, and rows of one this share of their chord. */
    private static final double SIDE_GAP = 2.5;

    private static final double CHORD_GAP = 0.25;

    /** A piece with under this share of another's area is a stray end of it, such as the point of a triangle. */
    private static final double STRAY = 0.005;

    /** Only so many of the largest pieces are tried against each other. */
    private static final int MOST_PIECES = 1000;

    private static final String TASK = "Finding the wings";

    private final List<Voxel> voxels;

    /** For each voxel, another of its sheet; following them leads to the one that stands for the sheet. */
    private final int[] parents;

    private SheetFinder(List<Voxel> voxels) {
        this.voxels = voxels;
        parents = IntStream.range(0, voxels.size()).toArray();
    }

    /**
     * The sheets, largest first.
     *
     * @param voxels with unit normals, and areas above 0
     */
    static List<WingSheet> find(List<Voxel> voxels, Progress progress) {
        SheetFinder finder = new SheetFinder(voxels);
        finder.joinTouching(progress.slice(0, 0.8));
        List<WingSheet> sheets;
        do {
            progress.report(TASK, 0.8);
            sheets = finder.sheets();
        } while (finder.joinPieces(sheets.subList(0, Math.min(sheets.size(), MOST_PIECES))));
        return sheets;
    }

    private void joinTouching(Progress progress) {
        float[] points = new float[3 * voxels.size()];
        for (int i = 0; i < voxels.size(); i++) {
            Vec3 position = voxels.get(i).position();
            points[3 * i] = (float) position.x();
            points[3 * i + 1] = (float) position.y();
            points[3 * i + 2] = (float) position.z();
        }
        PointTree tree = new PointTree(points, 3);
        for (int i = 0; i < voxels.size(); i++) {
            if (i % 4096 == 0) {
                progress.report(TASK, (double) i / voxels.size());
            }
            int own = i;
            int[] tried = {0};
            // The search goes on through all within reach for as long as none is accepted.
            tree.nearest(
                    Arrays.copyOfRange(points, 3 * i, 3 * i + 3),
                    TOUCH * Math.sqrt(voxels.get(i).area()),
                    other -> {
                        if (touch(voxels.get(own), voxels.get(other))) {
                            join(own, other);
                        }
                        return ++tried[0] > MOST_NEIGHBOURS;
                    });
        }
    }

    private static boolean touch(Voxel a, Voxel b) {
        double width = (Math.sqrt(a.area()) + Math.sqrt(b.area())) / 2;
        Vec3 offset = b.position().minus(a.position());
        return a.normal().dot(b.normal()) > ALIKE
                && isUpright(a) == isUpright(b)
                && a.aspect() == b.aspect()
                && offset.length() < TOUCH * width
                && Math.abs(offset.dot(a.normal().plus(b.normal()).unit())) < THICKNESS * width;
    }

    /** Where a wing bends up into a fin or round into a ring, this parts the two. */
    private static boolean isUpright(Voxel voxel) {
        return Math.abs(voxel.normal().y()) > 1.1 * Math.abs(voxel.normal().z()) + 1e-3;
    }

    /** Whether any were joined. */
    private boolean joinPieces(List<WingSheet> pieces) {
        boolean joined = false;
        for (int i = 0; i < pieces.size(); i++) {
            for (int j = 0; j < i; j++) {
                if (areOneWing(pieces.get(j), pieces.get(i))) {
                    join(pieces.get(i).members[0], pieces.get(j).members[0]);
                    joined = true;
                }
            }
        }
        return joined;
    }

    private boolean areOneWing(WingSheet large, WingSheet small) {
        double cosine = large.normal.dot(small.normal);
        if (Math.abs(cosine) < ALIKE
                || voxels.get(large.members[0]).aspect()
                        != voxels.get(small.members[0]).aspect()) {
            return false;
        }
        // The plane between the two holds both halves of a wing with dihedral.
        Vec3 normal = large.normal.plus(small.normal.times(Math.signum(cosine))).unit();
        Vec3 offset = small.middle().minus(large.middle());
        if (Math.abs(offset.dot(normal)) > THICKNESS * Math.min(large.meanChord(), large.span())) {
            return false;
        }
        double chordGap = gap(offset.dot(large.chordwise), large.along, small.along);
        double sideGap = gap(offset.dot(normal.cross(large.chordwise).unit()), large.across, small.across);
        double chord =
                small.area < STRAY * large.area ? large.meanChord() : Math.min(large.meanChord(), small.meanChord());
        return chordGap < 0 ? sideGap < SIDE_GAP * Math.sqrt(small.area) : sideGap < 0 && chordGap < CHORD_GAP * chord;
    }

    /** Between two extents whose middles are so far apart; below 0 where they overlap. */
    private static double gap(double offset, Extent a, Extent b) {
        return Math.abs(offset) - (a.to() - a.from() + b.to() - b.from()) / 2;
    }

    private List<WingSheet> sheets() {
        Map<Integer, IntStream.Builder> members = new LinkedHashMap<>();
        for (int i = 0; i < parents.length; i++) {
            members.computeIfAbsent(root(i), key -> IntStream.builder()).add(i);
        }
        return members.values().stream()
                .map(numbers -> new WingSheet(voxels, numbers.build().toArray()))
                .sorted(Comparator.comparingDouble(sheet -> -sheet.area))
                .toList();
    }

    private void join(int a, int b) {
        parents[root(a)] = root(b);
    }

    private int root(int voxel) {
        int at = voxel;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }
}
