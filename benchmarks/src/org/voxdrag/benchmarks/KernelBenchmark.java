package org.voxdrag.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;
import org.voxdrag.aero.AeroSolver;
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
    private static final int VOXELS = 16_384;

    private final List<Voxel> objects = carVoxels();
    private final VoxelArrays arrays = arrays(objects);
    private final ForceKernel fastest = Kernels.fastest();
    private final ForceKernel scalar = new ScalarKernel();
    private final double[] motion = motion();
    private final double[] sums = new double[6];

    static double[] motion() {
        return new double[] {30, 1.5, -0.4, 0.02, 0.05, 0.3};
    }

    static List<Voxel> carVoxels() {
        Mesh car = CarBody.ahmed(Math.toRadians(25)).mesh();
        VoxelLayout layout =
                EvenPlacement.place(WettedSurface.of(car, VOXELS, Progress.NONE), VOXELS, 1, 0.5, Progress.NONE);
        return IntStream.range(0, VOXELS).mapToObj(layout::voxel).toList();
    }

    static VoxelArrays arrays(List<Voxel> voxels) {
        VoxelArrays arrays = new VoxelArrays(voxels.size());
        for (int i = 0; i < voxels.size(); i++) {
            Voxel voxel = voxels.get(i);
            arrays.set(
                    i, voxel.position(), voxel.normal(), voxel.area() * voxel.drag(), voxel.area() * voxel.pressure());
        }
        return arrays;
    }

    static void run() throws RunnerException {
        Figures.heading("Force kernel, 16,384 voxels, both terms: " + AeroSolver.kernelName());
        KernelBenchmark benchmark = new KernelBenchmark();
        double[] expected = benchmark.objects().clone();
        for (double[] found :
                List.of(benchmark.scalar().clone(), benchmark.vector().clone())) {
            Figures.require(
                    IntStream.range(0, 6)
                            .allMatch(i -> Math.abs(found[i] - expected[i]) < 1e-5 * Math.abs(expected[0])),
                    "the kernels do not agree, so their times cannot be compared");
        }
        Map<String, Double> times = Jmh.time(KernelBenchmark.class);
        Figures.note(
                "ns a voxel: plain loop %.2f, scalar kernel %.2f, vector kernel %.3f",
                times.get("objects") / VOXELS, times.get("scalar") / VOXELS, times.get("vector") / VOXELS);
        Figures.atLeast(
                "Times as fast as the plain loop",
                times.get("objects") / times.get("vector"),
                AeroSolver.kernelName().contains("512") ? 20 : 10);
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
