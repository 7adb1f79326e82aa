package org.voxdrag.aero.edit;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.voxdrag.aero.Voxel;
import org.voxdrag.geometry.RayTree;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.geometry.space.Projection;

/**
 * One stroke of a round brush. It paints where the surface meets three square lattices that are fixed in space, each on the faces
 * that are nearest to its axis. So the areas add up to the painted surface, and going over a place again adds nothing.
 */
public final class Brush {
    /** A dab is at most this many spacings in radius, which keeps it quick. */
    private static final int MOST_CELLS = 30;

    private static final List<Vec3> AXES = List.of(Vec3.X, Vec3.Y, Vec3.Z);

    /** A cube of one spacing, with the side that its voxel faces. */
    private record Cell(long x, long y, long z, int side) {}

    private final VoxelDraft draft;
    private final Surface surface;
    private final double radius;
    private final double spacing;
    private final boolean mirror;
    private final Set<Cell> taken = new HashSet<>();
    private final BitSet noted = new BitSet();

    public Brush(VoxelDraft draft, Surface surface, double radius, double spacing, boolean mirror) {
        this.draft = draft;
        this.surface = surface;
        this.radius = radius;
        this.spacing = spacing;
        this.mirror = mirror;
    }

    /** For a side of -1, the reflection in the centre plane. */
    private Transform flip(int side) {
        return side > 0
                ? Transform.IDENTITY
                : Transform.scaling(1, -1, 1)
                        .then(Transform.translation(
                                Vec3.Y.times(2 * surface.mirror().plane())));
    }

    /** Removes the voxels in the brush, but for those that face away from it and are out of sight. */
    public void erase(Projection lens, Vec3 centre) {
        VoxelCloud cloud = draft.cloud();
        for (int side = 1; side >= (mirror ? -1 : 1); side -= 2) {
            Transform flip = flip(side);
            BitSet inside = cloud.inBall(flip.point(centre), radius);
            inside.andNot(draft.removed());
            inside.stream()
                    .filter(i -> flip.direction(cloud.normal(i)).dot(lens.eye().minus(centre)) < 0
                            && !surface.reaches(lens.eye(), flip.point(cloud.position(i)), 1e-3 * surface.size()))
                    .boxed()
                    .toList()
                    .forEach(inside::clear);
            draft.remove(inside);
        }
    }

    /** Adds voxels with another's coefficients on the visible surface in the brush, where there are none yet. */
    public void paint(Projection lens, Vec3 centre, Voxel like) {
        double reach = Math.max(0.71 * spacing, Math.min(radius, MOST_CELLS * spacing));
        for (int side = 1; side >= (mirror ? -1 : 1); side -= 2) {
            BitSet near = draft.cloud().inBall(flip(side).point(centre), reach + spacing);
            near.andNot(noted);
            noted.or(near);
            near.stream()
                    .forEach(i -> taken.add(
                            cell(draft.cloud().position(i), draft.cloud().normal(i))));
        }
        for (int a = 0; a < 3; a++) {
            Vec3 across = AXES.get((a + 1) % 3);
            Vec3 up = AXES.get((a + 2) % 3);
            for (double u = first(across, centre.dot(across) - reach); u <= centre.dot(across) + reach; u += spacing) {
                for (double v = first(up, centre.dot(up) - reach); v <= centre.dot(up) + reach; v += spacing) {
                    Vec3 middle =
                            across.times(u).plus(up.times(v)).plus(AXES.get(a).times(centre.dot(AXES.get(a))));
                    double squared = reach * reach - middle.minus(centre).dot(middle.minus(centre));
                    if (squared > 0) {
                        paintLine(lens, middle, AXES.get(a), Math.sqrt(squared), like);
                    }
                }
            }
        }
    }

    /** The lattice lines run through the middles of the cells, so that they are their own mirror image. */
    private double first(Vec3 axis, double from) {
        double start = origin().dot(axis);
        return start + (Math.ceil((from - start) / spacing - 0.5) + 0.5) * spacing;
    }

    /** The corner of a cell, on the centre plane. */
    private Vec3 origin() {
        return Vec3.Y.times(surface.mirror().plane());
    }

    private void paintLine(Projection lens, Vec3 middle, Vec3 axis, double half, Voxel like) {
        double step = 1e-4 * surface.size();
        for (double at = -half; at < half; ) {
            Optional<RayTree.Hit> met = surface.mesh().rays().cast(middle.plus(axis.times(at)), axis, half - at);
            if (met.isEmpty()) {
                return;
            }
            at += met.get().distance() + step;
            Vec3 point = met.get().point();
            Vec3 normal = met.get().normal().dot(lens.eye().minus(point)) < 0
                    ? Vec3.ZERO.minus(met.get().normal())
                    : met.get().normal();
            if (Surface.nearestAxis(normal).equals(axis)
                    && !taken.contains(cell(point, normal))
                    && surface.reaches(lens.eye(), point, step)) {
                Voxel voxel = new Voxel(
                                point,
                                normal,
                                spacing * spacing / Math.abs(normal.dot(axis)),
                                like.drag(),
                                like.pressure())
                        .withLiftOf(like);
                draft.add((mirror ? Stream.of(voxel, surface.mirror().image(voxel)) : Stream.of(voxel))
                        .filter(made -> taken.add(cell(made.position(), made.normal())))
                        .toList());
            }
        }
    }

    private Cell cell(Vec3 point, Vec3 normal) {
        Vec3 axis = Surface.nearestAxis(normal);
        // The odd shift along the axis keeps a flat face at a round coordinate from lying between two cells.
        Vec3 at = point.minus(origin()).times(1 / spacing).plus(axis.times(0.2371));
        return new Cell(
                (long) Math.floor(at.x()),
                (long) Math.floor(at.y()),
                (long) Math.floor(at.z()),
                (AXES.indexOf(axis) + 1) * (int) Math.signum(normal.dot(axis)));
    }
}
