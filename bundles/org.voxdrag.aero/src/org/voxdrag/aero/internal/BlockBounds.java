package org.voxdrag.aero.internal;

import java.util.function.IntFunction;
import org.voxdrag.geometry.Vec3;

/**
 * For each block of neighbouring voxels, a ball that holds their normals and one that holds their moments p × n. That is
 * enough to tell, for most blocks that trail, that none of their voxels can lead.
 */
final class BlockBounds {
    static final int SIZE = 128;

    private static final int STRIDE = 8;

    private final double[] balls;

    BlockBounds(VoxelArrays voxels) {
        balls = new double[STRIDE * (voxels.x.length / SIZE)];
        for (int from = 0; from < voxels.count; from += SIZE) {
            int to = Math.min(from + SIZE, voxels.count);
            store(from / SIZE * STRIDE, from, to, voxels::normal);
            store(from / SIZE * STRIDE + 4, from, to, i -> voxels.position(i).cross(voxels.normal(i)));
        }
    }

    private void store(int at, int from, int to, IntFunction<Vec3> points) {
        Vec3 sum = Vec3.ZERO;
        for (int i = from; i < to; i++) {
            sum = sum.plus(points.apply(i));
        }
        Vec3 centre = sum.times(1.0 / (to - from));
        balls[at] = centre.x();
        balls[at + 1] = centre.y();
        balls[at + 2] = centre.z();
        for (int i = from; i < to; i++) {
            balls[at + 3] =
                    Math.max(balls[at + 3], points.apply(i).minus(centre).length());
        }
    }

    /**
     * Whether any voxel may lead in the block that starts at the given one. With m and a the centres of the balls, and r
     * and R their radii, n · u = n · v + (p × n) · ω is at most m · v + r |v| + a · ω + R |ω|.
     */
    boolean mayLead(int first, double[] motion, double speed, double spinRate) {
        int at = first / SIZE * STRIDE;
        double moving =
                balls[at] * motion[0] + balls[at + 1] * motion[1] + balls[at + 2] * motion[2] + balls[at + 3] * speed;
        double turning = balls[at + 4] * motion[3]
                + balls[at + 5] * motion[4]
                + balls[at + 6] * motion[5]
                + balls[at + 7] * spinRate;
        return moving + turning > 0;
    }
}
