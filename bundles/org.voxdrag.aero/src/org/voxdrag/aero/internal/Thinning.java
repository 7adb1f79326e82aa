package org.voxdrag.aero.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.voxdrag.geometry.Bounds;
import org.voxdrag.geometry.Vec3;

/** Picks a sample of voxels that stands for them all: even over normals and places, and in proportion to their weight. */
public final class Thinning {
    private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;
    private static final int PLACE_BITS = 9;
    private static final int INDEX_BITS = 27;

    /** A voxel of the sample, and what its area is multiplied by. */
    public record Pick(int voxel, double scale) {}

    private Thinning() {}

    /** About so many voxels, with like normals side by side. Those that are spared, or are heavy, all stay as they are. */
    public static List<Pick> sample(VoxelArrays voxels, int count, IntPredicate spared) {
        double stride = IntStream.range(0, voxels.count)
                        .filter(spared.negate())
                        .mapToDouble(voxels::weight)
                        .sum()
                / count;
        List<Pick> picks = new ArrayList<>();
        double passed = 0;
        int drawn = 0;
        for (long key : order(voxels)) {
            int i = (int) (key & (1 << INDEX_BITS) - 1);
            double weight = voxels.weight(i);
            if (spared.test(i) || weight > stride) {
                picks.add(new Pick(i, 1));
                continue;
            }
            passed += weight;
            int before = drawn;
            // Steps of the golden ratio leave no stripes where the voxels lie in rows.
            while ((drawn + (drawn + 1) * GOLDEN % 1) * stride < passed) {
                drawn++;
            }
            if (drawn > before) {
                picks.add(new Pick(i, (drawn - before) * stride / weight));
            }
        }
        return picks;
    }

    /** By normal, and then along a Z curve through space. Each key ends in its voxel's number. */
    private static long[] order(VoxelArrays voxels) {
        Bounds bounds = Bounds.EMPTY;
        for (int i = 0; i < voxels.count; i++) {
            bounds = bounds.with(voxels.position(i));
        }
        double scale = ((1 << PLACE_BITS) - 1) / Math.max(1e-9, bounds.size().length());
        long[] keys = new long[voxels.count];
        for (int i = 0; i < keys.length; i++) {
            Vec3 cell = voxels.position(i).minus(bounds.min()).times(scale);
            long key = level(voxels.nx[i]) << 6 | level(voxels.ny[i]) << 3 | level(voxels.nz[i]);
            for (int bit = PLACE_BITS - 1; bit >= 0; bit--) {
                key = key << 3
                        | ((int) cell.x() >> bit & 1) << 2
                        | ((int) cell.y() >> bit & 1) << 1
                        | (int) cell.z() >> bit & 1;
            }
            keys[i] = key << INDEX_BITS | i;
        }
        Arrays.sort(keys);
        return keys;
    }

    private static int level(float part) {
        return Math.round(3 + 3 * part);
    }
}
