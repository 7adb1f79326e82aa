package org.voxdrag.benchmarks;

import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.AeroSolver;
import org.voxdrag.aero.EvenPlacement;
import org.voxdrag.aero.WettedSurface;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.MeshBuilder;
import org.voxdrag.geometry.Vec3;

/** A rippled ring, which shadows itself, with as many voxels as triangles: 100,000 of each, and 1,000,000. */
final class MemoryBenchmark {
    private static final int SMALL = 100_000;
    private static final int LARGE = 1_000_000;

    private MemoryBenchmark() {}

    static void run(ProcessBenchmark processes) throws IOException {
        Figures.heading("1,000,000 voxels on 1,000,000 triangles");
        Mesh small = ring(SMALL);
        Mesh large = ring(LARGE);
        Path file = Files.createTempFile("voxdrag-ring", ".obj");
        try {
            write(large, file);
            long start = System.nanoTime();
            ProcessBenchmark.run("-Xmx1g", processes.launcher(), "aero", file, "--voxels", LARGE);
            Figures.note("The aero command finishes in a heap of 1 GB, in %.1f s", (System.nanoTime() - start) * 1e-9);
        } finally {
            Files.delete(file);
        }
        double[] times = Race.medians(3, List.of(() -> () -> prepare(small), () -> () -> prepare(large)));
        double[] bytes = {held(SMALL), held(LARGE)};
        Figures.note(
                "From the mesh to a step's forces: %.2f s and %.0f MB held, against %.2f s and %.0f MB at a tenth of the size",
                times[1] * 1e-9, bytes[1] * 1e-6, times[0] * 1e-9, bytes[0] * 1e-6);
        Figures.atMost("Times the time of a tenth of the size", times[1] / times[0], 12);
        Figures.atMost("Times the memory of a tenth of the size", bytes[1] / bytes[0], 12);
    }

    private static AeroSolver prepare(Mesh mesh) {
        int voxels = mesh.triangleCount();
        WettedSurface surface = WettedSurface.of(mesh, voxels, Progress.NONE);
        AeroSolver solver = new AeroSolver(
                new AeroBody(EvenPlacement.place(surface, voxels, 1, 0, Progress.NONE), mesh), Vec3.ZERO);
        solver.solve(30, 0, 0, 0, 0, 0, 1.225);
        return solver;
    }

    private static long held(int size) {
        long before = used();
        AeroSolver solver = prepare(ring(size));
        long after = used();
        Figures.require(solver.force(0) < 0, "the ring has no drag");
        return after - before;
    }

    private static long used() {
        // The serial collector leaves some garbage in place, except in every fourth full collection.
        IntStream.range(0, 4).forEach(i -> System.gc());
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static Mesh ring(int triangles) {
        int across = 250;
        int along = triangles / 2 / across;
        MeshBuilder builder = new MeshBuilder();
        for (int i = 0; i < along; i++) {
            double from = (double) i / along;
            double to = (double) ((i + 1) % along) / along;
            for (int k = 0; k < across; k++) {
                double low = (double) k / across;
                double high = (double) ((k + 1) % across) / across;
                builder.quad(point(from, low), point(to, low), point(to, high), point(from, high));
            }
        }
        return builder.build();
    }

    /** Both are given in turns. */
    private static Vec3 point(double along, double across) {
        double tube = 0.5 + 0.05 * Math.sin(24 * Math.PI * along);
        double out = 1.5 + tube * Math.cos(2 * Math.PI * across);
        return new Vec3(
                out * Math.cos(2 * Math.PI * along),
                out * Math.sin(2 * Math.PI * along),
                tube * Math.sin(2 * Math.PI * across));
    }

    private static void write(Mesh mesh, Path file) throws IOException {
        try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(file))) {
            for (int v = 0; v < mesh.vertexCount(); v++) {
                out.println("v " + mesh.coordinate(v, 0) + " " + mesh.coordinate(v, 1) + " " + mesh.coordinate(v, 2));
            }
            for (int t = 0; t < mesh.triangleCount(); t++) {
                out.println(
                        "f " + (mesh.corner(t, 0) + 1) + " " + (mesh.corner(t, 1) + 1) + " " + (mesh.corner(t, 2) + 1));
            }
        }
    }
}
