package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.voxdrag.core.tests.Fixtures.assertRefused;
import static org.voxdrag.core.tests.Fixtures.assertWithin;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.voxdrag.dynamics.Ground;
import org.voxdrag.dynamics.Launch;
import org.voxdrag.dynamics.Road;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.Terrain;
import org.voxdrag.dynamics.WheelState;
import org.voxdrag.dynamics.scenario.Channel;
import org.voxdrag.dynamics.scenario.Reading;
import org.voxdrag.dynamics.scenario.RunResult;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.MeshBuilder;
import org.voxdrag.geometry.Vec3;

/** Driving on triangles: slopes, seams, kerbs, grips, levels and edges. */
class TerrainTest {
    private static final String CAR = "hatchback";

    private static Terrain slope(double along, double across, int cells) {
        return Terrains.of(Terrains.sheet(
                1600, cells, (x, y) -> x * Math.tan(Math.toRadians(along)) + y * Math.tan(Math.toRadians(across))));
    }

    private static Simulation car(Ground ground, double speed, String... settings) {
        return Terrains.drive(Runs.simulationOf(CAR, 0, settings), ground, speed);
    }

    @ParameterizedTest
    @CsvSource({
        "brake, -12, 10",
        "brake, 20, 10",
        "accelerate, 6, 20",
        "accelerate, -15, 20",
        "coastdown, 3, 100",
        "cycle, 8, 90"
    })
    void aSlopingMeshGivesWhatTheSameGradeDoes(String scenario, double grade, double duration) {
        String limit = "scenario.duration=" + duration;
        RunResult tilted = Runs.runOf(CAR, scenario, limit, "road.grade=" + grade);
        RunResult meshed = Terrains.run(Runs.plan(CAR, scenario, limit), slope(grade, 0, 60));
        assertEquals(RunResult.OK, meshed.status());
        List<Reading> reached = tilted.readings().stream()
                .filter(reading -> reading.value().isPresent())
                .toList();
        assertFalse(reached.isEmpty());
        reached.forEach(reading -> assertWithin(
                1,
                reading.value().orElseThrow(),
                Runs.metric(meshed, reading.metric().key())));
        assertEquals(tilted.warnings().size(), meshed.warnings().size(), meshed.warnings()::toString);
    }

    @ParameterizedTest
    @CsvSource({"20, 0", "-10, 15", "0, -20"})
    void aParkedCarStandsStillOnASlope(double along, double across) {
        RunResult parked = Terrains.run(Runs.plan(CAR, "park"), slope(along, across, 60));
        assertEquals(0, Runs.metric(parked, "drift_m"), 1e-4);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 10, 40})
    void seamsGiveNoKick(double speed) {
        Simulation coasting = car(Terrains.of(Terrains.sheet(200, 250, (x, y) -> 0.02 * x)), speed);
        double weight = coasting.spec().mass().mass() * Runs.G;
        Runs.drive(coasting, 0.1, 0, 0);
        while (coasting.time() < 2) {
            double before = coasting.gauges().groundForce();
            coasting.step(0, 0);
            assertEquals(before, coasting.gauges().groundForce(), 1e-3 * weight);
        }
    }

    /** A rigid wheel of radius r meets a step of height h when its hub is sqrt(h (2r - h)) away, and the hub then follows a circle. */
    @Test
    void aWheelClimbsAKerbOnItsRim() {
        Simulation crawling = car(Terrains.onPlane(Terrains.block(new Vec3(3, -5, 0), new Vec3(30, 5, 0.1))), 1.5);
        double radius = crawling.spec().wheels().get(0).tyre().radius();
        int onEdge = 0;
        while (crawling.position().x() < 3) {
            crawling.step(0.1, 0);
            Vec3 hub = crawling.state()
                    .pose()
                    .point(crawling.state().wheels().get(0).hub());
            double gap = Math.max(0, 3 - hub.x());
            double expected = Math.max(radius, gap < radius ? 0.1 + Math.sqrt(radius * radius - gap * gap) : 0);
            assertEquals(expected, hub.z(), 0.002);
            onEdge += gap > 0 && expected > radius ? 1 : 0;
        }
        assertTrue(onEdge > 20);
    }

    /** A step as a height, which the wheels find with one ray each. */
    private record Step(double rise) implements Ground {
        @Override
        public double height(double x, double y) {
            return x > 5 ? rise : 0;
        }

        @Override
        public void normal(double x, double y, double[] result) {
            Road.LEVEL.normal(x, y, result);
        }

        @Override
        public double grip(double x, double y) {
            return 1;
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 8, 20})
    void aKerbHigherThanTheTravelGivesFarLessOfABlowThanToOneRay(double speed) {
        double ray = highestLoad(car(new Step(0.15), speed));
        double rim =
                highestLoad(car(Terrains.onPlane(Terrains.block(new Vec3(5, -5, 0), new Vec3(90, 5, 0.15))), speed));

        assertTrue(rim < ray / 3, () -> rim + " against " + ray);
    }

    @Test
    void aBumpThatIsSharperThanAWheelIsClimbedOnTheRimToo() {
        Simulation rolled =
                Runs.simulationOf(CAR, 3, "road.bump.height=0.15", "road.bump.length=0.2", "road.bump.distance=5");
        double ray = highestLoad(car(new Road(0, 0, 1, 0.15, 0.2, 5), 3));
        double rim = highestLoad(rolled);
        assertTrue(rim > 1.5 && rim < ray / 3, () -> rim + " against " + ray);
    }

    /** Over the weight. */
    private static double highestLoad(Simulation simulation) {
        double most = 0;
        while (simulation.position().x() < 10 && simulation.time() < 10) {
            simulation.step(0.3, 0);
            most = Math.max(most, simulation.gauges().groundForce());
            assertFalse(simulation.gauges().isBodyTouching());
        }
        assertTrue(simulation.position().x() >= 10);
        return most / simulation.spec().mass().mass() / Runs.G;
    }

    @Test
    void eachPartHasItsOwnGrip() {
        Mesh near = Terrains.block(new Vec3(-10, -9, -1), new Vec3(20, 9, 0));
        Mesh far = Terrains.block(new Vec3(20, -9, -1), new Vec3(200, 9, 0));
        Terrain icy = new Terrain(List.of(new Terrain.Part("road", near, 1), new Terrain.Part("ice", far, 0.4)), false);
        Simulation onParts = car(icy.under(new Road(0, 0, 0.5, 0, 1, 0)), 30, "air.density=0");
        Simulation onPlane = Runs.simulationOf(CAR, 30, "air.density=0", "road.grip=0.2");
        Runs.drive(onParts, 3, -1, 0);
        Runs.drive(onPlane, 3, -1, 0);
        assertWithin(1, onPlane.gauges().acceleration(), onParts.gauges().acceleration());
    }

    @Test
    void aReliefLiesOnTheTriangles() {
        Simulation plain =
                Runs.simulationOf(CAR, 8, "road.bump.height=0.08", "road.bump.length=4", "road.bump.distance=4");
        Simulation meshed = Terrains.drive(
                plain,
                Terrains.of(Terrains.sheet(60, 20, (x, y) -> 0))
                        .under(plain.conditions().road()),
                8);
        while (plain.time() < 2) {
            plain.step(0, 0);
            meshed.step(0, 0);
            assertEquals(plain.position().z(), meshed.position().z(), 0.002);
        }
    }

    @Test
    void itStartsOnTheLevelThatIsNearestAndPassesUnderABridge() {
        Mesh road = Terrains.sheet(200, 4, (x, y) -> -0.7);
        Simulation under = car(Terrains.of(road, Terrains.block(new Vec3(-5, -9, 1.5), new Vec3(15, 9, 2))), 20);
        double height = Runs.simulationOf(CAR, 20).position().z() - 0.7;
        while (under.time() < 1.5) {
            under.step(0, 0);
            assertEquals(height, under.position().z(), 0.002);
            assertTrue(under.isSafe());
        }
    }

    @Test
    void drivingOffTheEdgeEndsTheRunByName() {
        RunResult result = Terrains.run(Runs.plan(CAR, "accelerate"), Terrains.of(Terrains.sheet(100, 5, (x, y) -> 0)));
        assertTrue(result.status().contains("over the edge of the ground"), result.status());
        double[] x = Runs.column(result, Channel.X);
        assertEquals(51, x[x.length - 1], 1);
    }

    @Test
    void aJumpOverAGapIsNotTheEdge() {
        Terrain gap = Terrains.of(
                Terrains.block(new Vec3(-9, -9, -1), new Vec3(10, 9, 0)),
                Terrains.block(new Vec3(25, -9, -4), new Vec3(200, 9, -3)));
        Simulation flying = car(gap, 35);
        while (flying.time() < 3) {
            flying.step(0, 0);
            assertFalse(flying.isOffGround());
        }
        assertEquals(-3, flying.position().z() - flying.spec().mass().centre().z(), 0.1);
    }

    @Test
    void aGroundThatIsElsewhereIsRefused() {
        assertRefused(
                () -> car(Terrains.of(Terrains.block(new Vec3(9, 9, -1), new Vec3(30, 30, 0))), 0),
                "not under the vehicle");
    }

    /** With no air, the body and its wheels keep their angular momentum between them. */
    @Test
    void wheelTorqueTurnsTheBodyInTheAir() {
        Simulation like = Runs.simulationOf(CAR, 0, "air.density=0", "aero.shadows=false");
        Simulation flying = Simulation.thrown(
                like.spec(),
                like.conditions().on(Terrains.onPlane()),
                10,
                new Launch(50, Vec3.ZERO, Vec3.X, Vec3.ZERO));
        Runs.drive(flying, 0.5, 1, 0);
        double pitch = flying.gauges().pitch();
        flying.step(1, 0);
        double wheels =
                flying.state().wheels().stream().mapToDouble(WheelState::spin).sum()
                        * like.spec().wheels().get(0).tyre().spinInertia();
        assertTrue(pitch < 0, "the throttle lifts the nose");
        assertWithin(
                1,
                -wheels / like.spec().mass().inertia().y(),
                (flying.gauges().pitch() - pitch) / like.conditions().step());
    }

    @Test
    void aMotorWithNoSpeedLimitDoesNotSpinItsWheelsUpWithoutEnd() {
        Simulation like = Runs.simulationOf(CAR, 0, "air.density=0", "gravity=0", "drive.power=0");
        Simulation flying = Simulation.thrown(
                like.spec(),
                like.conditions().on(Terrains.onPlane()),
                20,
                new Launch(50, Vec3.ZERO, Vec3.X, Vec3.ZERO));
        Runs.drive(flying, 2, 1, 0);
        assertWithin(
                5,
                1.5 * 20 + 10,
                flying.state().wheels().get(0).spin()
                        * like.spec().wheels().get(0).tyre().radius());
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", CAR})
    void aRetunedDriveGoesOnAsIfNothingHadHappenedWhereNothingChanged(String example) {
        Ground hills = Terrains.of(Terrains.sheet(300, 60, (x, y) -> Math.sin(x / 15)));
        Simulation kept = Terrains.drive(Runs.simulationOf(example, 0), hills, 12);
        Runs.drive(kept, 1.01, 0.2, 0.1);
        Simulation retuned = kept.retuned(kept.spec(), kept.conditions());
        Runs.drive(kept, 2, 0.2, 0.1);
        Runs.drive(retuned, 2, 0.2, 0.1);
        assertEquals(kept.time(), retuned.time(), 1e-9);
        assertEquals(0, kept.position().minus(retuned.position()).length(), 0.01);
        assertWithin(1, kept.energy().supplied(), retuned.energy().supplied());
        assertFalse(retuned.hasGainedEnergy());
    }

    @Test
    void aRetunedMassActsAtOnce() {
        Simulation light = Runs.simulation(5, Runs.LOSSLESS);
        Simulation heavy = Runs.simulation(5, Runs.with(Runs.LOSSLESS, "mass=3000"));
        Runs.drive(light, 1, 0.3, 0);
        Simulation retuned = light.retuned(heavy.spec(), heavy.conditions());
        assertEquals(light.speed(), retuned.speed(), 1e-9);
        Runs.drive(retuned, 1, 0.3, 0);
        assertWithin(
                2,
                light.gauges().acceleration()
                        * light.spec().effectiveMass()
                        / heavy.spec().effectiveMass(),
                retuned.gauges().acceleration());
    }

    @Test
    void aCarThatIsPutDownStandsThere() {
        Simulation driven = car(slope(8, 5, 10), 10);
        Runs.drive(driven, 2, 0, 0.2);
        Simulation standing = driven.putDown(driven.position(), driven.heading());
        standing.drive(0, 1, 0);
        assertEquals(0, standing.speed(), 1e-4);
        assertEquals(0, standing.position().minus(driven.position()).length(), 0.02);
        assertEquals(driven.heading(), standing.heading(), 0.01);
        assertTrue(standing.isSafe());
    }

    /** A kerb across the road at x = 5, whose edge is a quarter circle. */
    private static Mesh roundedKerb(double height, double radius, int facets) {
        List<Vec3> line = new ArrayList<>(List.of(new Vec3(5, 0, 0)));
        for (int i = 0; i <= facets; i++) {
            double turn = Math.PI / 2 * i / facets;
            line.add(new Vec3(5 + radius * (1 - Math.cos(turn)), 0, height - radius * (1 - Math.sin(turn))));
        }
        line.add(new Vec3(90, 0, height));
        Vec3 left = Vec3.Y.times(5);
        MeshBuilder builder = new MeshBuilder();
        for (int i = 1; i < line.size(); i++) {
            builder.quad(
                    line.get(i - 1).minus(left),
                    line.get(i).minus(left),
                    line.get(i).plus(left),
                    line.get(i - 1).plus(left));
        }
        return builder.build();
    }

    @ParameterizedTest
    @CsvSource({"8, 1", "8, 12", "20, 12"})
    void aRoundedKerbIsNoHarsherThanASharpOne(double speed, int facets) {
        double sharp =
                highestLoad(car(Terrains.onPlane(Terrains.block(new Vec3(5, -5, 0), new Vec3(90, 5, 0.12))), speed));
        double rounded = highestLoad(car(Terrains.onPlane(roundedKerb(0.12, 0.03, facets)), speed));
        assertTrue(rounded < 1.2 * sharp, () -> rounded + " against " + sharp);
    }

    @Test
    void aWheelBeyondTheEdgeAtTheStartIsNamed() {
        RunResult result = Terrains.run(
                Runs.plan(CAR, "accelerate"), Terrains.of(Terrains.block(new Vec3(0, -9, -1), new Vec3(500, 9, 0))));
        assertTrue(result.status().contains("not under the wheel that starts 1.42 m behind"), result::status);
    }

    private static Terrain beforeWall() {
        return Terrains.onPlane(Terrains.fence(new Vec3(20, -50, 0), new Vec3(20, 50, 0), 3));
    }

    @Test
    void aStopAtAWallGetsNoVerdict() {
        RunResult result = Terrains.run(Runs.plan(CAR, "brake"), beforeWall());
        assertTrue(
                result.findings().stream().anyMatch(found -> found.voids("stop_distance_m")),
                result.warnings()::toString);
    }

    @Test
    void aStepSteerWithNoRoomDoesNotBlameTheVehicle() {
        for (Terrain small : List.of(beforeWall(), Terrains.of(Terrains.sheet(60, 1, (x, y) -> 0)))) {
            String reason = Terrains.run(Runs.plan(CAR, "step-steer"), small)
                    .reading("steer_deg")
                    .reason();
            assertTrue(reason.contains("no room"), reason);
        }
    }
}
