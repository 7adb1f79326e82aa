package org.voxdrag.study.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.geometry.space.DepthView;
import org.voxdrag.study.Coverage;
import org.voxdrag.study.Hull;

/** Tells the parts that have wings, fins or sheets from those that are only hollow or have a sharp edge. */
public final class WingedParts {
    /** A part's thin regions must be this share of its surface, and have this many voxels. */
    private static final double LEAST_SHARE = 0.05;

    private static final int FEWEST = 40;

    /** A cup or an open box has more layers than this from two directions. A biplane has them from one. */
    private static final double LAYERS = 1.6;

    /** A direction counts where the part's outline is at least this share of its largest. */
    private static final double BROAD = 0.25;

    private static final List<Vec3> AXES = List.of(Vec3.X, Vec3.Y, Vec3.Z);

    /** The voxels of one part. */
    private static final class Tally {
        int all;
        int thin;

        /** The area that the thin ones show along each axis. */
        final double[] shown = new double[3];
    }

    private WingedParts() {}

    /** Their places in the hull, given a cover in which every part lifts where it is thin. */
    public static BitSet of(Coverage coverage) {
        VoxelLayout layout = coverage.body().layout();
        List<Hull.Piece> pieces = coverage.hull().pieces();
        List<Tally> tallies = Stream.generate(Tally::new).limit(pieces.size()).toList();
        for (int i = 0; i < layout.size(); i++) {
            Tally tally = tallies.get(layout.part(i));
            Voxel voxel = layout.voxel(i);
            tally.all++;
            if (voxel.lifts()) {
                tally.thin++;
                for (int axis = 0; axis < AXES.size(); axis++) {
                    tally.shown[axis] += voxel.area() * Math.abs(voxel.normal().dot(AXES.get(axis))) / 2;
                }
            }
        }
        BitSet winged = new BitSet();
        for (int piece = 0; piece < pieces.size(); piece++) {
            Tally tally = tallies.get(piece);
            winged.set(
                    piece,
                    tally.thin >= FEWEST
                            && tally.thin > LEAST_SHARE * tally.all
                            && !isHollow(pieces.get(piece).mesh(), tally));
        }
        return winged;
    }

    /** The walls of a hollow shell are sheets too, but they shelter each other, which wings do not. */
    private static boolean isHollow(Mesh mesh, Tally tally) {
        double[] outlines = AXES.stream()
                .mapToDouble(axis -> DepthView.silhouette(mesh, axis))
                .toArray();
        double largest = Arrays.stream(outlines).max().orElseThrow();
        return IntStream.range(0, outlines.length)
                        .filter(axis -> outlines[axis] > BROAD * largest && tally.shown[axis] > LAYERS * outlines[axis])
                        .count()
                >= 2;
    }
}
