package org.voxdrag.aero.edit;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.voxdrag.aero.Voxel;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.Vec3;

/** What can be wrong with a hand-placed voxel. */
public enum VoxelFault {
    BURIED("buried in the body"),
    FLOATING("floating off the surface"),
    INSIDE_OUT("inside out"),
    DUPLICATED("duplicated");

    /** This deep under the surface, in metres, a voxel is in shadow for good. */
    static final double SKIN = 0.001;

    /** A voxel floats beyond this share of the shape's diagonal. */
    static final double AFLOAT = 0.01;

    private final String words;

    VoxelFault(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }

    /** The voxels that have each fault. Of two that are the same, the later one is the duplicate. */
    public static Map<VoxelFault, BitSet> find(VoxelCloud cloud, Surface surface, Progress progress) {
        Map<VoxelFault, BitSet> found = new EnumMap<>(VoxelFault.class);
        for (int i = 0; i < cloud.editable(); i++) {
            int index = i;
            if (i % 256 == 0) {
                progress.report("Checking voxels", (double) i / cloud.editable());
            }
            Consumer<VoxelFault> note =
                    fault -> found.computeIfAbsent(fault, key -> new BitSet()).set(index);
            // Nothing shadows a lifting voxel, and it acts from both sides, so it may be anywhere.
            if (!cloud.lifts(i)) {
                ofPlace(cloud.voxel(i), surface).ifPresent(note);
            }
            if (cloud.find(cloud.voxel(i), other -> other < index) >= 0) {
                note.accept(DUPLICATED);
            }
        }
        return found;
    }

    /** What is wrong with one voxel's place on a surface, if anything. */
    public static Optional<VoxelFault> ofPlace(Voxel voxel, Surface surface) {
        return surface.mesh().rays().nearest(voxel.position(), Double.MAX_VALUE).flatMap(hit -> {
            boolean along = hit.normal().dot(voxel.normal()) >= 0;
            if (hit.distance() <= SKIN) {
                Vec3 faced = hit.normal().times(along ? 1 : -1);
                // On an edge, the nearest triangle may be the one round the corner.
                if (surface.isOpen(hit.point(), faced)
                        || surface.isOpen(
                                        voxel.position()
                                                .plus(voxel.normal().unit().times(2 * SKIN)),
                                        Vec3.ZERO)
                                && Math.abs(faced.dot(voxel.normal().unit())) < 0.5) {
                    return Optional.empty();
                }
                return Optional.of(surface.isOpen(hit.point(), faced.times(-1)) ? INSIDE_OUT : BURIED);
            }
            if (!surface.isOpen(voxel.position(), Vec3.ZERO)) {
                return Optional.of(BURIED);
            }
            if (hit.distance() > AFLOAT * surface.size()) {
                return Optional.of(FLOATING);
            }
            return hit.normal().dot(voxel.normal().unit()) < -0.5 ? Optional.of(INSIDE_OUT) : Optional.empty();
        });
    }
}
