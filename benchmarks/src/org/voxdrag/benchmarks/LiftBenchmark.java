package org.voxdrag.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.AeroSolver;
import org.voxdrag.aero.EvenPlacement;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.aero.WettedSurface;
import org.voxdrag.aero.internal.ForceKernel;
import org.voxdrag.aero.internal.Kernels;
import org.voxdrag.aero.internal.PanelArrays;
import org.voxdrag.aero.internal.PanelKernel;
import org.voxdrag.aero.internal.ScalarPanelKernel;
import org.voxdrag.aero.internal.VoxelArrays;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Primitive;
import org.voxdrag.geometry.Vec3;

/** What lift costs a layout that has none, and one that has some; and the two kernels of lifting panels. */
final class LiftBenchmark {
    private static final int VOXELS = 2000;
    private static final int FLOWS = 20_000;
    private static final int ROUNDS = 30;

    private LiftBenchmark() {}

    static void run() {
        Figures.heading("The air's forces on " + VOXELS + " voxels, with and without wings");
        Mesh shape = new Primitive.Ellipsoid(4, 1, 1).mesh();
        VoxelLayout plain =
                EvenPlacement.place(WettedSurface.of(shape, VOXELS, Progress.NONE), VOXELS, 1, 0.5, Progress.NONE);
        AeroBody winged = new AeroBody(VoxelLayout.join(List.of(plain, wings())), Mesh.EMPTY);
        VoxelArrays arrays = new VoxelArrays(plain.size());
        for (int i = 0; i < plain.size(); i++) {
            Voxel voxel = plain.voxel(i);
            arrays.set(
                    i, voxel.position(), voxel.normal(), voxel.area() * voxel.drag(), voxel.area() * voxel.pressure());
        }
        ForceKernel drag = Kernels.fastest();
        PanelArrays panels = new PanelArrays(winged.wings().panels());
        PanelKernel fastest = Kernels.fastestForPanels();
        PanelKernel scalar = new ScalarPanelKernel();
        double[] sums = new double[6];
        double[] times = Race.medians(
                ROUNDS,
                List.of(
                        flows(motion -> drag.sum(arrays, motion, sums)),
                        solving(new AeroBody(plain, Mesh.EMPTY)),
                        solving(winged),
                        flows(motion -> fastest.sum(panels, motion, sums)),
                        flows(motion -> scalar.sum(panels, motion, sums))));
        Figures.note(
                "ns for each flow: drag kernel alone %.0f, solver without lift %.0f, with %d panels %.0f",
                times[0] / FLOWS, times[1] / FLOWS, winged.wings().panels().size(), times[2] / FLOWS);
        Figures.atMost("Without lift: times the drag kernel alone", times[1] / times[0], 1.15);
        Figures.atMost("With a wing and a tail of 4,000 voxels more: times that", times[2] / times[1], 1.5);
        Figures.atLeast("The panels' kernel: times as fast as the scalar one", times[4] / times[3], 2);
    }

    private static VoxelLayout wings() {
        List<Voxel> voxels = new ArrayList<>();
        for (int i = 0; i < 2000; i++) {
            int row = i / 100;
            Vec3 place = new Vec3(-0.05 * row, 0.08 * (i % 100 - 49.5), 0);
            voxels.add(new Voxel(place, Vec3.Z, 0.004, 1, 0).withLift(Voxel.THIN_PLATE, 0));
            voxels.add(new Voxel(place.times(0.25).minus(Vec3.X.times(3)), Vec3.Z, 0.00025, 1, 0)
                    .withLift(Voxel.THIN_PLATE, 0));
        }
        return VoxelLayout.byHand(voxels);
    }

    private static Supplier<Runnable> solving(AeroBody body) {
        AeroSolver solver = new AeroSolver(body, Vec3.ZERO);
        return flows(m -> solver.solve(m[0], m[1], m[2], m[3], m[4], m[5], 1.225));
    }

    /** From well below the stall to well beyond it. */
    private static Supplier<Runnable> flows(Consumer<double[]> work) {
        double[] motion = {30, 1, 0, 0.2, 0.1, 0.3};
        return () -> () -> {
            for (int i = 0; i < FLOWS; i++) {
                motion[2] = -20.0 * i / FLOWS;
                work.accept(motion);
            }
        };
    }
}
