package org.voxdrag.study.internal;

import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.aero.wing.ThinRegions;
import org.voxdrag.base.Progress;
import org.voxdrag.study.Hull;

/** Gives the voxels of a rule the lift of their parts. */
final class LiftingCover {

    private LiftingCover() {}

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
