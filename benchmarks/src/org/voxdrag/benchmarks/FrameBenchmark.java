package org.voxdrag.benchmarks;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import org.voxdrag.base.Progress;
import org.voxdrag.base.colour.Palette;
import org.voxdrag.dynamics.Conditions;
import org.voxdrag.dynamics.Ground;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.Terrain;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.geometry.MeshBuilder;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.geometry.io.MeshAxes;
import org.voxdrag.model.GroundKind;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.Study;
import org.voxdrag.model.file.StudyFile;
import org.voxdrag.model.rules.Configurations;
import org.voxdrag.render.Backdrop;
import org.voxdrag.render.Camera;
import org.voxdrag.render.PictureSize;
import org.voxdrag.render.Renderer;
import org.voxdrag.render.Scene;
import org.voxdrag.render.TerrainTiles;
import org.voxdrag.study.Assembly;
import org.voxdrag.study.MeshImport;
import org.voxdrag.study.Templates;
import org.voxdrag.study.Workshop;
import org.voxdrag.ui.simulation.internal.drive.Drive;
import org.voxdrag.ui.simulation.internal.drive.DrivenVehicle;
import org.voxdrag.ui.simulation.internal.drive.DriverInput;
import org.voxdrag.ui.simulation.internal.drive.ManualDriver;
import org.voxdrag.ui.simulation.internal.drive.PlaybackFrame;
import org.voxdrag.ui.simulation.internal.drive.SolverThread;
import org.voxdrag.ui.simulation.internal.drive.Venue;
import org.voxdrag.ui.simulation.internal.scene.DriveSceneBuilder;
import org.voxdrag.ui.simulation.internal.scene.SceneLayer;
import org.voxdrag.ui.simulation.internal.scene.VoxelLoadSampler;

/** Times the simulation view's pictures of a slalom, and the solver's pace meanwhile. It needs a display with OpenGL. */
final class FrameBenchmark {
    private static final int VOXELS = 1_000_000;
    private static final long DRIVE_NANOS = 5_000_000_000L;
    private static final DriverInput SLALOM =
            (time, step) -> new DriverInput.Axes(0.2, 0.15 * Math.sin(2 * time), false);
    private static final DriveSceneBuilder.Options EVERYTHING =
            new DriveSceneBuilder.Options(EnumSet.allOf(SceneLayer.class), 0, Backdrop.LIGHT);

    private static final Mode MOVING = new Mode("1280 x 720, moving", 1280, 720, true);

    private record Mode(String name, int width, int height, boolean rough) {}

    /** @param pace simulated time over real time */
    private record Timing(double frameMillis, double pace) {}

    private final Renderer renderer = new Renderer();

    private FrameBenchmark() {}

    /** @param root the checkout, beside which the sample meshes may lie */
    static void run(Path root) {
        FrameBenchmark benchmark = new FrameBenchmark();
        System.out.printf(Locale.ROOT, "%nFrame time on %s%n", benchmark.renderer.name());
        DrivenVehicle hatchback = vehicle(StudyFile.load(root.resolve("examples/hatchback.voxdrag")));
        benchmark.compareGrounds(hatchback);
        List<Path> files = new Examples(root).drivAerMeshes();
        if (files.isEmpty()) {
            System.out.println("DrivAer: skipped, for want of its meshes");
        } else {
            Study large = MeshImport.of(
                            "DrivAer", files, new MeshAxes(1, Vec3.X.times(-1), Vec3.Z), VOXELS, Progress.NONE)
                    .study();
            benchmark.compare(List.of(hatchback, vehicle(large)));
        }
        benchmark.renderer.close();
    }

    private void compareGrounds(DrivenVehicle vehicle) {
        Map<String, Ground> grounds = new LinkedHashMap<>();
        grounds.put("The plane", conditions().ground());
        Scenario proving = Templates.scenario(ScenarioKind.ACCELERATE);
        proving.setGround(GroundKind.PROVING_GROUND);
        grounds.put(
                "The proving ground", Workshop.scenario(proving).conditions().ground());
        grounds.put("Hills of 1,000,000 triangles", hills());
        grounds.forEach((name, ground) -> {
            Timing timing = time(vehicle, conditions().on(ground), MOVING);
            System.out.printf(
                    Locale.ROOT,
                    "%-30s %s: %5.1f ms. Solver at %.2f times real time%n",
                    name,
                    MOVING.name(),
                    timing.frameMillis(),
                    timing.pace());
        });
    }

    /** A square of 708 m, with two triangles on each square metre. */
    private static Terrain hills() {
        BiFunction<Integer, Integer, Vec3> at = (x, y) -> new Vec3(x, y, 2 * Math.sin(x / 40.0) * Math.sin(y / 30.0));
        MeshBuilder mesh = new MeshBuilder();
        for (int x = -354; x < 354; x++) {
            for (int y = -354; y < 354; y++) {
                mesh.quad(at.apply(x, y), at.apply(x + 1, y), at.apply(x + 1, y + 1), at.apply(x, y + 1));
            }
        }
        return new Terrain(List.of(new Terrain.Part("Hills", mesh.build(), 1)), false);
    }

    private static DrivenVehicle vehicle(Study study) {
        Assembly assembly = new Workshop().assemble(Configurations.resolve(study.getBaseline()), Progress.NONE);
        return new DrivenVehicle(study.getName(), Palette.colour(0), assembly);
    }

    private static Conditions conditions() {
        return Workshop.scenario(Templates.scenario(ScenarioKind.ACCELERATE)).conditions();
    }

    private void compare(List<DrivenVehicle> drives) {
        for (Mode mode : List.of(
                MOVING,
                new Mode("1280 x 720, anti-aliased", 1280, 720, false),
                new Mode("3840 x 2160, anti-aliased", 3840, 2160, false))) {
            List<Timing> timings = drives.stream()
                    .map(vehicle -> time(vehicle, conditions(), mode))
                    .toList();
            System.out.printf(
                    Locale.ROOT,
                    "%-26s hatchback %6.1f ms, DrivAer with %,d voxels %6.1f ms: %.2f times. Solver at %.2f and %.2f times real time%n",
                    mode.name(),
                    timings.get(0).frameMillis(),
                    drives.get(1).spec().aero().layout().size(),
                    timings.get(1).frameMillis(),
                    timings.get(1).frameMillis() / timings.get(0).frameMillis(),
                    timings.get(0).pace(),
                    timings.get(1).pace());
        }
    }

    /** The threads are those of the view: one solves, one colours the voxels, and this one draws. */
    private Timing time(DrivenVehicle vehicle, Conditions conditions, Mode mode) {
        DriveSceneBuilder scenes = new DriveSceneBuilder(ScenarioKind.INPUTS);
        Venue venue = Venue.of(conditions, List.of(), TerrainTiles.NONE);
        VoxelLoadSampler sampler = new VoxelLoadSampler(vehicle.spec());
        CompletableFuture<PlaybackFrame> first = new CompletableFuture<>();
        AtomicReference<PlaybackFrame> newest = new AtomicReference<>();
        SolverThread solver = new SolverThread(
                () -> new Drive(
                        List.of(new ManualDriver(vehicle, new Simulation(vehicle.spec(), conditions, 20))),
                        venue,
                        SLALOM,
                        Optional.empty()),
                frame -> {
                    newest.set(frame);
                    first.complete(frame);
                },
                first::completeExceptionally);
        AtomicReference<VoxelLoadSampler.Loading> loading = new AtomicReference<>(
                sampler.in(first.join().snapshot().own().state().flow()));
        draw(scenes, newest.get(), loading.get(), mode);
        ScheduledExecutorService colouring = Executors.newSingleThreadScheduledExecutor();
        colouring.scheduleWithFixedDelay(
                () -> loading.set(
                        sampler.in(newest.get().snapshot().own().state().flow())),
                0,
                VoxelLoadSampler.PAUSE_MILLIS,
                TimeUnit.MILLISECONDS);
        solver.setRunning(true);
        long start = System.nanoTime();
        int frames = 0;
        for (; System.nanoTime() - start < DRIVE_NANOS; frames++) {
            draw(scenes, newest.get(), loading.get(), mode);
        }
        double seconds = (System.nanoTime() - start) * 1e-9;
        Timing timing =
                new Timing(1000 * seconds / frames, newest.get().snapshot().time() / seconds);
        solver.close();
        colouring.shutdown();
        return timing;
    }

    private void draw(DriveSceneBuilder scenes, PlaybackFrame frame, VoxelLoadSampler.Loading loading, Mode mode) {
        Scene scene = scenes.scene(frame, loading, EVERYTHING);
        Camera camera = new Camera(
                scene.pose().point(scene.footprint().centre()),
                0.9,
                0.3,
                1.75 * scene.footprint().size().length(),
                false);
        renderer.draw(scene, camera, Backdrop.LIGHT, new PictureSize(mode.width(), mode.height(), 1), mode.rough());
    }
}
