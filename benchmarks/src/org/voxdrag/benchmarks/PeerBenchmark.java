package org.voxdrag.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.voxdrag.core.tests.PhysXCar;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.VehicleSpec;

/** The classic example pulls away and weaves for 20 s, here with 64 voxels and in three engines without air. */
final class PeerBenchmark {
    /** The steering angle at each step. It never rests, so that no step can reuse the last one's forces. */
    static final double[] WEAVE = IntStream.range(0, 4000)
            .mapToDouble(step -> Math.toRadians(1 + 0.5 * Math.sin(2 * step * Examples.STEP)))
            .toArray();

    private static final int ROUNDS = 45;

    /** Now and then Bullet's car goes astray on the same inputs. So few drives cannot carry the median. */
    private static final int MOST_ASTRAY = 12;

    private static final double LIKE_SPEED = 0.1;

    /** The peers' tyres differ, and so does their understeer. */
    private static final double LIKE_TURN = 0.35;

    private record Ours(Simulation simulation) implements Car {
        @Override
        public void step(double steerAngle) {
            simulation.drive(1, 0, steerAngle);
        }

        @Override
        public double speed() {
            return simulation.speed();
        }

        @Override
        public double yawRate() {
            return simulation.yawRate();
        }
    }

    private record PhysX(PhysXCar twin) implements Car {
        @Override
        public void step(double steerAngle) {
            twin.step(steerAngle);
        }

        @Override
        public double speed() {
            return twin.speed();
        }

        @Override
        public double yawRate() {
            return twin.yawRate();
        }
    }

    private PeerBenchmark() {}

    static void run(Examples examples) {
        Figures.heading("A whole step of a turning car with 64 voxels");
        if (!System.getProperty("os.name").equals("Linux")
                || !System.getProperty("os.arch").equals("amd64")) {
            Figures.note("skipped: the peers are fetched for Linux on x86-64 only");
            return;
        }
        VehicleSpec spec =
                examples.vehicle("classic", "group.surface.voxels=64", "drive.torque=300", "wheel.damping=0");
        List<String> names = List.of("Voxdrag", "PhysX", "Jolt", "Bullet");
        List<Supplier<Car>> cars = List.of(
                () -> new Ours(new Simulation(spec, Examples.STILL_AIR, 0)),
                () -> physX(spec),
                () -> new JoltCar(spec),
                () -> new BulletCar(spec));
        List<List<Car>> driven =
                Stream.<List<Car>>generate(ArrayList::new).limit(cars.size()).toList();
        double[] times = Race.medians(
                ROUNDS,
                IntStream.range(0, cars.size())
                        .mapToObj(i -> round(cars.get(i), driven.get(i)))
                        .toList());
        Car ours = driven.get(0).get(0);
        for (int i = 0; i < times.length; i++) {
            List<Car> alike = driven.get(i).stream()
                    .filter(car -> Math.abs(car.speed() / ours.speed() - 1) < LIKE_SPEED)
                    .filter(car -> Math.abs(car.yawRate() / ours.yawRate() - 1) < LIKE_TURN)
                    .toList();
            Figures.require(
                    alike.size() >= ROUNDS - MOST_ASTRAY,
                    names.get(i) + " drove like Voxdrag in only " + alike.size()
                            + " rounds, so the times cannot be compared");
            Figures.note(
                    "%-8s %6.2f µs a step; it ends at %.1f m/s and %.3f rad/s, alike in %d of %d drives",
                    names.get(i),
                    times[i] / WEAVE.length / 1000,
                    alike.get(0).speed(),
                    alike.get(0).yawRate(),
                    alike.size(),
                    ROUNDS);
        }
        for (int i = 1; i < times.length; i++) {
            Figures.atLeast("Times as fast as " + names.get(i), times[i] / times[0], i == 1 ? 5 : 1);
        }
    }

    private static Car physX(VehicleSpec spec) {
        PhysXCar twin = new PhysXCar(spec, Examples.STILL_AIR.gravity(), 1, Examples.STEP);
        twin.dropSubsteps();
        twin.drive(0, 1, 0, 0);
        return new PhysX(twin);
    }

    private static Supplier<Runnable> round(Supplier<Car> cars, List<Car> driven) {
        return () -> {
            Car car = cars.get();
            driven.add(car);
            return () -> {
                for (double angle : WEAVE) {
                    car.step(angle);
                }
            };
        };
    }
}
