package org.voxdrag.aero.edit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.voxdrag.aero.Voxel;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.geometry.space.PointTree;
import org.voxdrag.geometry.space.Projection;

/** All the voxels on show, numbered through, with their poses in one array so that a hundred thousand are searched at once. */
public final class VoxelCloud {
    public static final VoxelCloud EMPTY = new VoxelCloud(0, 0, i -> {
        throw new IndexOutOfBoundsException(i);
    });

    /** A click finds a voxel within this many pixels. */
    private static final double PICK_RADIUS = 10;

    private static final int MOST_PICK_RAYS = 60;

    /** Poses this near, in metres and in the normal's components together, are the same. */
    static final double SAME = 1e-3;

    private final int editable;
    private final IntFunction<Voxel> voxels;

    /** For each voxel, its position and its unit normal. */
    private final float[] poses;

    private final float[] areas;
    private final BitSet pinned = new BitSet();
    private final BitSet lifting = new BitSet();
    private volatile Optional<PointTree> tree = Optional.empty();

    /** @param editable so many of them, from the first on, were placed by hand */
    public VoxelCloud(int count, int editable, IntFunction<Voxel> voxels) {
        this.editable = editable;
        this.voxels = voxels;
        poses = new float[6 * count];
        areas = new float[count];
        for (int i = 0; i < count; i++) {
            Voxel voxel = voxels.apply(i);
            System.arraycopy(pose(voxel, 1), 0, poses, 6 * i, 6);
            areas[i] = (float) voxel.area();
            pinned.set(i, voxel.pinned());
            lifting.set(i, voxel.lifts());
        }
    }

    /** @param weight multiplies the unit normal */
    static float[] pose(Voxel voxel, double weight) {
        Vec3 p = voxel.position();
        Vec3 n = voxel.normal().unit().times(weight);
        return new float[] {(float) p.x(), (float) p.y(), (float) p.z(), (float) n.x(), (float) n.y(), (float) n.z()};
    }

    public int size() {
        return areas.length;
    }

    public int editable() {
        return editable;
    }

    /** Exactly as it is stored. */
    public Voxel voxel(int i) {
        return voxels.apply(i);
    }

    public Vec3 position(int i) {
        return new Vec3(poses[6 * i], poses[6 * i + 1], poses[6 * i + 2]);
    }

    public Vec3 normal(int i) {
        return new Vec3(poses[6 * i + 3], poses[6 * i + 4], poses[6 * i + 5]);
    }

    public double area(int i) {
        return areas[i];
    }

    public boolean isPinned(int i) {
        return pinned.get(i);
    }

    public boolean lifts(int i) {
        return lifting.get(i);
    }

    public boolean hasLift() {
        return !lifting.isEmpty();
    }

    public boolean hasPinned() {
        return !pinned.isEmpty();
    }

    /** The visible voxel that is nearest to a pixel; a hand-placed one goes before a rule's. */
    public OptionalInt pick(Projection lens, double x, double y, Surface surface) {
        List<double[]> near = new ArrayList<>();
        for (int i = 0; i < size(); i++) {
            Vec3 seen = lens.project(position(i));
            double squared = (seen.x() - x) * (seen.x() - x) + (seen.y() - y) * (seen.y() - y);
            if (seen.z() > 0 && squared <= PICK_RADIUS * PICK_RADIUS) {
                // Of two in one place, as on the sides of a sheet, the one that faces the eye is meant.
                near.add(new double[] {
                    Math.sqrt(squared)
                            + (i < editable ? 0 : PICK_RADIUS)
                            + (normal(i).dot(lens.ahead()) < 0 ? 0 : 3),
                    i
                });
            }
        }
        return near.stream()
                .sorted(Comparator.comparingDouble(found -> found[0]))
                .limit(MOST_PICK_RAYS)
                .mapToInt(found -> (int) found[1])
                .filter(i -> surface.shows(lens, position(i)))
                .findFirst();
    }

    /** The voxels whose pictures lie in a box, whether or not the body hides them. */
    public BitSet inBox(Projection lens, double left, double top, double right, double bottom) {
        BitSet found = new BitSet();
        for (int i = 0; i < size(); i++) {
            Vec3 seen = lens.project(position(i));
            if (seen.z() > 0 && seen.x() >= left && seen.x() <= right && seen.y() >= top && seen.y() <= bottom) {
                found.set(i);
            }
        }
        return found;
    }

    /** The hand-placed voxels in a ball. */
    public BitSet inBall(Vec3 centre, double radius) {
        BitSet found = new BitSet();
        for (int i = 0; i < editable; i++) {
            double x = poses[6 * i] - centre.x();
            double y = poses[6 * i + 1] - centre.y();
            double z = poses[6 * i + 2] - centre.z();
            if (x * x + y * y + z * z <= radius * radius) {
                found.set(i);
            }
        }
        return found;
    }

    /** A hand-placed voxel with this one's place and normal, among those that pass a test; -1 where there is none. */
    public int find(Voxel like, IntPredicate counts) {
        if (tree.isEmpty()) {
            tree = Optional.of(new PointTree(Arrays.copyOf(poses, 6 * editable), 6));
        }
        return tree.orElseThrow().nearest(pose(like, 1), SAME, counts);
    }

    /** A cloud of these hand-placed voxels. */
    public static VoxelCloud of(List<Voxel> voxels) {
        return new VoxelCloud(voxels.size(), voxels.size(), voxels::get);
    }
}
