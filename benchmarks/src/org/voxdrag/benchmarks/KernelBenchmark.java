package org.voxdrag.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.voxdrag.aero.EvenPlacement;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.aero.WettedSurface;
import org.voxdrag.aero.internal.ForceKernel;
import org.voxdrag.aero.internal.Kernels;
import org.voxdrag.aero.internal.ScalarKernel;
import org.voxdrag.aero.internal.VoxelArrays;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.CarBody;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;

/** The force and torque on 16,384 voxels of a car that moves and turns, with both terms of the law and no shadows. */
@State(Scope.Thread)
public class KernelBenchmark {
    static final int VOXELS = 16_384;

    private final List<Voxel> objects;
    private final VoxelArrays arrays = new VoxelArrays(VOXELS);
    private final ForceKernel fastest = Kernels.fastest();
    private final ForceKernel scalar = new ScalarKernel();
    private final double[] motion = {30, 1.5, -0.4, 0.02, 0.05, 0.3};
    private final double[] sums = new double[6];

    public KernelBenchmark() {
        Mesh car = CarBody.ahmed(Math.toRadians(25)).mesh();
        VoxelLayout layout =
                EvenPlacement.place(WettedSurface.of(car, VOXELS, Progress.NONE), VOXELS, 1, 0.5, Progress.NONE);
        objects = IntStream.range(0, VOXELS).mapToObj(layout::voxel).toList();
        for (int i = 0; i < VOXELS; i++) {
            Voxel voxel = objects.get(i);
            arrays.x[i] = (float) voxel.position().x();
            arrays.y[i] = (float) voxel.position().y();
            arrays.z[i] = (float) voxel.position().z();
            arrays.nx[i] = (float) voxel.normal().x();
            arrays.ny[i] = (float) voxel.normal().y();
            arrays.nz[i] = (float) voxel.normal().z();
            arrays.dragArea[i] = (float) (voxel.area() * voxel.drag());
            arrays.pressureArea[i] = (float) (voxel.area() * voxel.pressure());
        }
    }

    /** The law as one would first write it, over one object for each voxel. */
    @Benchmark
    public double[] objects() {
        Vec3 velocity = new Vec3(motion[0], motion[1], motion[2]);
        Vec3 spin = new Vec3(motion[3], motion[4], motion[5]);
        Arrays.fill(sums, 0);
        for (Voxel voxel : objects) {
            Vec3 u = velocity.plus(spin.cross(voxel.position()));
            double s = voxel.normal().dot(u);
            if (s > 0) {
                Vec3 force = u.times(voxel.drag())
                        .plus(voxel.normal().times(voxel.pressure() * s))
                        .times(voxel.area() * s);
                Vec3 torque = voxel.position().cross(force);
                sums[0] += force.x();
                sums[1] += force.y();
                sums[2] += force.z();
                sums[3] += torque.x();
                sums[4] += torque.y();
                sums[5] += torque.z();
            }
        }
        return sums;
    }

    @Benchmark
    public double[] scalar() {
        scalar.sum(arrays, motion, sums);
        return sums;
    }

    @Benchmark
    public double[] vector() {
        fastest.sum(arrays, motion, sums);
        return sums;
    }
}
