package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.voxdrag.dynamics.Conditions;
import org.voxdrag.dynamics.EnergyCause;
import org.voxdrag.dynamics.Launch;
import org.voxdrag.dynamics.Road;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.Terrain;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.Wind;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;

/** The body against the ground and against walls, at up to 300 km/h. */
class CollisionTest {
    private static final double FASTEST = 300 / 3.6;
    private static final double HALF_ROOM = 20;
    private static final double CEILING = 15;
    private static final List<String> CARS = List.of("hatchback", "classic", "formula-student", "van");

    private static double hills(double x, double y) {
        return Math.sin(x / 4) * Math.cos(y / 5) - 1;
    }

    /** A closed room with no thickness, a floor of hills, a kerb, a pole and the end of a fence. */
    private static Terrain room() {
        return Terrains.of(
                Terrains.block(new Vec3(-HALF_ROOM, -HALF_ROOM, -5), new Vec3(HALF_ROOM, HALF_ROOM, CEILING)),
                Terrains.sheet(2 * HALF_ROOM + 2, 50, CollisionTest::hills),
                Terrains.block(new Vec3(-12, -20, -3), new Vec3(-8, 20, -0.2)),
                Terrains.block(new Vec3(8, 0, -3), new Vec3(8.2, 0.2, 9)),
                Terrains.fence(new Vec3(0, 8, -3), new Vec3(0, 20, -3), 9));
    }

    /** With no shadows, as a tumble would cast them from every side. */
    private static Simulation inVacuum(String example) {
        return Runs.simulationOf(example, 0, "air.density=0", "aero.shadows=false", "drive.auxiliary=0");
    }

    private static double held(Simulation simulation) {
        Map<EnergyCause, Double> causes = simulation.energy().causes();
        return Stream.of(EnergyCause.KINETIC, EnergyCause.POTENTIAL, EnergyCause.SPRINGS)
                .mapToDouble(causes::get)
                .sum();
    }

    private static Vec3 anyVector(Random random) {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    }

    @Test
    @Slow
    void noThrowGainsEnergyOrPassesThroughAnything() {
        throwCars(0, 60);
    }

    @Test
    @Slow
    @Tag("thorough")
    void norDoesOneOfManyMore() {
        throwCars(60, 700);
    }

    private static void throwCars(int firstSeed, int lastSeed) {
        Terrain room = room();
        List<Simulation> cars = CARS.stream().map(name -> inVacuum(name)).toList();
        for (int seed = firstSeed; seed < lastSeed; seed++) {
            Random random = new Random(31L * seed * seed + seed);
            VehicleSpec car = cars.get(seed % cars.size()).spec();
            double step = List.of(0.005, 0.005, 0.002, 0.02).get(random.nextInt(4));
            double speed = random.nextBoolean() ? FASTEST : FASTEST * Math.pow(random.nextDouble(), 3);
            Vec3 attitude = anyVector(random).times(random.nextBoolean() ? 2 : 0.1);
            Launch launch = new Launch(
                    5, attitude, anyVector(random).unit(), anyVector(random).times(2));
            watch(
                    Simulation.thrown(car, new Conditions(0, Wind.CALM, Runs.G, Road.LEVEL, step, room), speed, launch),
                    "seed " + seed);
        }
    }

    /** No step may bring the energy above its least so far by more than a hundredth of the motion's since then, and a lift of 5 cm. */
    private static void watch(Simulation thrown, String name) {
        double mass = thrown.spec().mass().mass();
        double least = 0;
        double allowed = 0;
        while (thrown.time() < 5) {
            allowed = Math.max(allowed, mass * (0.01 * thrown.speed() * thrown.speed() / 2 + 0.05 * Runs.G));
            thrown.step(0, 0);
            double energy = held(thrown);
            assertTrue(
                    energy - least <= allowed && !thrown.hasGainedEnergy(),
                    () -> name + " gains energy at " + thrown.time());
            allowed = energy < least ? 0 : allowed;
            least = Math.min(least, energy);
            Vec3 centre = thrown.position();
            assertTrue(
                    centre.z() > hills(centre.x(), centre.y())
                            && centre.z() < CEILING
                            && Math.max(Math.abs(centre.x()), Math.abs(centre.y())) < HALF_ROOM,
                    () -> name + " is outside at " + centre);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {2, 15, FASTEST})
    void aWallOrAPoleStopsTheCar(double speed) {
        Simulation like = inVacuum("hatchback");
        double nose = like.spec().outline().stream().mapToDouble(Vec3::x).max().orElseThrow()
                - like.spec().mass().centre().x();
        for (Mesh obstacle : List.of(
                Terrains.fence(new Vec3(8, -30, 0), new Vec3(8, 30, 0), 30),
                Terrains.fence(new Vec3(8, 0, 0), new Vec3(30, 0, 0), 30),
                Terrains.block(new Vec3(8, -0.05, 0), new Vec3(8.1, 0.05, 30)))) {
            Simulation driven = Terrains.drive(like, Terrains.onPlane(obstacle), speed);
            while (!driven.gauges().isBodyTouching() && driven.time() < 10) {
                driven.step(0.1, 0);
            }
            assertEquals(8 - nose, driven.position().x(), 0.2);
            driven.step(0, 0);

            assertTrue(driven.speed() < 2, () -> "it goes on at " + driven.speed());
            assertTrue(driven.energy().imbalance() < 0.005);
        }
    }

    /** A body slides to rest in v² / (2 µ g), with the µ of 0.5 that the manual gives, and no seam catches it. */
    @Test
    void aCarOnItsRoofSlidesToRestAndLiesStill() {
        Simulation like = inVacuum("van");
        double roof = like.spec().outline().stream().mapToDouble(Vec3::z).max().orElseThrow()
                - like.spec().mass().centre().z();
        Launch upsideDown = new Launch(roof, new Vec3(Math.PI, 0, 0), Vec3.X, Vec3.ZERO);
        Simulation sliding = Simulation.thrown(
                like.spec(), like.conditions().on(Terrains.of(Terrains.sheet(120, 150, (x, y) -> 0))), 20, upsideDown);
        Runs.drive(sliding, 7, 0, 0);
        Vec3 rest = sliding.position();
        assertFalse(sliding.isUpright());
        Fixtures.assertWithin(2, 20 * 20 / Runs.G, rest.x());
        Runs.drive(sliding, 3, 0, 0);
        assertEquals(0, sliding.position().minus(rest).length(), 1e-3);
    }

    @Test
    void aLandingOnTheNoseTumbles() {
        Simulation like = inVacuum("hatchback");
        Simulation landing = Simulation.thrown(
                like.spec(),
                like.conditions().on(Terrains.onPlane()),
                30,
                new Launch(4, new Vec3(0, 1.2, 0), Vec3.X, Vec3.ZERO));
        while (landing.isUpright() && landing.time() < 2) {
            landing.step(0, 0);
        }
        Runs.drive(landing, 0.5, 0, 0);
        assertTrue(landing.state().pose().zAxis().z() < 0, "it has gone over its nose");
    }
}
