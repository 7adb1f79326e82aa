package org.voxdrag.aero.fit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.edit.Mirror;
import org.voxdrag.aero.edit.Surface;
import org.voxdrag.aero.edit.VoxelCloud;
import org.voxdrag.aero.edit.VoxelFault;
import org.voxdrag.geometry.Bounds;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;

/**
 * The places that a fit may use. A site is a single voxel, or a mirrored pair that shares its strength. No site has a fault that
 * {@link VoxelFault} would find, unless it is a copy of a voxel of the user's that has it.
 */
public final class CandidateSites {
    /** A candidate goes onto the centre plane within this share of the shape's diagonal, if it faces along the plane. */
    private static final double CENTRING = 0.01;

    private final Surface surface;
    private final Mirror mirror;
    private final List<Voxel> candidates;

    /**
     * @param placed on the shape by a rule
     * @param given by the user, who may want them where they are, even off the surface
     */
    public CandidateSites(Mesh shape, List<Voxel> placed, List<Voxel> given) {
        surface = new Surface(shape);
        candidates = Stream.concat(given.stream(), placed.stream().filter(this::isSound))
                .toList();
        mirror = surface.isEmpty()
                ? new Mirror(
                        surface,
                        candidates.stream().map(Voxel::position).reduce(Bounds.EMPTY, Bounds::with, Bounds::with))
                : surface.mirror();
    }

    private boolean isSound(Voxel voxel) {
        return VoxelFault.ofPlace(voxel, surface).isEmpty();
    }

    /** The sites, with no strength, but for those where one of these voxels is already. */
    List<List<Voxel>> free(List<Voxel> taken, boolean symmetric) {
        VoxelCloud there = VoxelCloud.of(taken);
        SplittableRandom random = new SplittableRandom(1);
        List<List<Voxel>> sites = new ArrayList<>();
        for (Voxel candidate : candidates) {
            // Adding zero turns -0 into 0.
            Voxel bare =
                    new Voxel(candidate.position(), candidate.normal().unit().plus(Vec3.ZERO), 0, 1, 0);
            for (Voxel voxel : List.of(bare, tilted(bare, random))) {
                List<Voxel> site = symmetric ? mirrored(voxel) : List.of(voxel);
                if (!site.isEmpty()
                        && site.stream().allMatch(each -> there.find(each, i -> true) < 0)
                        && (site.stream().allMatch(this::isSound) || voxel == bare && !isSound(bare))) {
                    sites.add(site);
                }
            }
        }
        return sites;
    }

    /** Where parts shadow each other, as in the corner between two fins, the air meets something that faces as neither does. */
    private static Voxel tilted(Voxel voxel, SplittableRandom random) {
        Vec3 normal = voxel.normal();
        double around = random.nextDouble(2 * Math.PI);
        double upright = random.nextDouble(0.2, 1);
        Vec3 side = normal.perpendicular()
                .times(Math.cos(around))
                .plus(normal.cross(normal.perpendicular()).times(Math.sin(around)));
        return voxel.withPose(
                voxel.position(), normal.times(upright).plus(side.times(Math.sqrt(1 - upright * upright))));
    }

    /** A voxel on the left with its image, one near the plane put onto it, and nothing for one on the right. */
    private List<Voxel> mirrored(Voxel voxel) {

        double left = voxel.position().y() - mirror.plane();
        if (Math.abs(left) < CENTRING * surface.size()
                && Math.abs(voxel.normal().y()) < 0.03) {
            return List.of(mirror.centred(voxel));
        }
        return left >= 0 ? List.of(voxel, mirror.image(voxel)) : List.of();
    }

    /** The numbers of the user's voxels that are free, each with that of its image where symmetry is kept and it has one. */
    List<List<Integer>> own(List<Voxel> voxels, boolean symmetric) {
        VoxelCloud cloud = VoxelCloud.of(voxels);
        List<List<Integer>> sites = new ArrayList<>();
        BitSet taken = new BitSet();
        for (int i = 0; i < voxels.size(); i++) {
            if (!taken.get(i) && isFree(voxels.get(i))) {
                taken.set(i);
                int twin = symmetric ? mirror.twin(cloud, i, j -> !taken.get(j) && isFree(voxels.get(j))) : -1;
                if (twin >= 0) {
                    taken.set(twin);
                }
                sites.add(twin >= 0 ? List.of(i, twin) : List.of(i));
            }
        }
        return sites;
    }

    /** Whether a fit may change a voxel's strength. */
    static boolean isFree(Voxel voxel) {
        return !voxel.pinned() && !voxel.lifts();
    }
}
