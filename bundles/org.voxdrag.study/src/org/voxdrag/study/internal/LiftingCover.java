package org.voxdrag.study.internal;

import java.util.Set;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.AeroState;
import org.voxdrag.aero.Flow;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.aero.wing.ThinRegions;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.study.Hull;

/** Covers a shape that has lifting parts. */
public final class LiftingCover {

    /** So many voxels measure the wings' share of an outline. */
    private static final int ENOUGH = 4000;

    private LiftingCover() {}

    /** The share of a shape's outline along a unit direction that the faces of its wings make up. */
    public static double shareOfOutline(Hull hull, Vec3 direction) {
        if (!hull.hasLiftingPart()) {
            return 0;
        }
        VoxelLayout cover = withLift(hull, hull.placeEvenly(Set.of(), ENOUGH, Progress.NONE), Progress.NONE);

        AeroState air = new AeroBody(
                        VoxelLayout.onSurface(cover.size(), i -> cover.voxel(i).withLift(0, 0), cover::part),
                        hull.coveredMesh())
                .evaluate(new Flow(direction, Vec3.ZERO, 1), Vec3.ZERO);
        double[] shown = new double[2];
        for (int i = 0; i < cover.size(); i++) {
            Voxel voxel = cover.voxel(i);
            shown[voxel.lifts() ? 1 : 0] +=
                    air.isLeading(i) ? voxel.area() * voxel.normal().dot(direction) : 0;
        }
        return shown[1] > 0 ? shown[1] / (shown[0] + shown[1]) : 0;
    }

    /** The voxels of a rule, with lift on the thin regions of the lifting parts. */
    static VoxelLayout withLift(Hull hull, VoxelLayout placed, Progress progress) {
        if (!hull.hasLiftingPart()) {
            return placed;
        }
        return VoxelLayout.onSurface(
                placed.size(),
                i -> {
                    if (i % 4096 == 0) {
                        progress.report("Finding the lifting surfaces", (double) i / placed.size());
                    }
                    Hull.Piece piece = hull.pieces().get(placed.part(i));
                    Voxel voxel = placed.voxel(i);
                    return piece.part().lifts() && ThinRegions.holds(piece.mesh(), voxel)
                            ? voxel.withLift(
                                    piece.part().liftSlope(), piece.part().aspect())
                            : voxel;
                },
                placed::part);
    }
}
