package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.voxdrag.core.tests.Fixtures.assertWithin;
import static org.voxdrag.core.tests.WingSamples.body;
import static org.voxdrag.core.tests.WingSamples.drag;
import static org.voxdrag.core.tests.WingSamples.grid;
import static org.voxdrag.core.tests.WingSamples.lift;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.AeroSolver;
import org.voxdrag.aero.AeroState;
import org.voxdrag.aero.Flow;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.aero.Wing;
import org.voxdrag.aero.Wrench;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Primitive;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;

/** The law of lifting voxels, and the wings that are found among them. */
class LiftTest {
    private static final double DEGREES = 4;
    private static final double ANGLE = Math.toRadians(DEGREES);

    private static void assertFollows(LiftingLine peer, AeroBody wing, double area) {
        double lift = lift(wing, DEGREES) / area;
        double induced = (drag(wing, DEGREES) - drag(wing.withoutWings(), DEGREES)) / area;
        assertWithin(10, peer.slope(), lift / ANGLE);
        assertWithin(10, peer.induced(), induced / (ANGLE * ANGLE));
        assertWithin(10, peer.induced() / (peer.slope() * peer.slope()), induced / (lift * lift));
        assertWithin(0.5, -lift * area, lift(wing, -DEGREES));
        Wrench wrench = wing.areas(0, ANGLE);
        assertEquals(0, Math.hypot(wrench.torque().x(), wrench.torque().z()), 1e-5 * lift * area);
    }

    @Test
    void thePeerGivesTheClosedFormOfAnEllipticWing() {
        LiftingLine peer = LiftingLine.of(6, place -> 4 / Math.PI * Math.sqrt(1 - place * place));
        assertWithin(1e-6, 2 * Math.PI / (1 + 2.0 / 6), peer.slope());
        assertWithin(1e-6, peer.slope() * peer.slope() / (6 * Math.PI), peer.induced());
    }

    @ParameterizedTest
    @CsvSource({"1, 2", "1, 3", "1, 8", "2, 4", "4, 20", "10, 10", "20, 4", "2, 100", "20, 120"})
    void aWingByHandFollowsTheLiftingLineOnOneFaceOrOnBoth(int rows, int columns) {
        for (double aspect : new double[] {4, 6, 8, 12}) {
            List<Voxel> face = grid(Vec3.ZERO, 0.5, 0.5 * aspect, rows, columns);
            for (List<Voxel> voxels :
                    List.of(face, WingSamples.bothFaces(face, 0), WingSamples.bothFaces(face, 0.05))) {
                AeroBody wing = body(voxels);
                assertEquals(1, wing.wings().surfaces().size());
                assertWithin(2, aspect, wing.wings().surfaces().get(0).aspect());
                assertFollows(LiftingLine.rectangle(aspect), wing, 0.25 * aspect);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {4, 12})
    void oneVoxelStandsForAWingWithItsAspectRatioTyped(double aspect) {
        Voxel voxel = new Voxel(new Vec3(0.3, 0, 0), Vec3.Z, 2, 1, 0).withLift(Voxel.THIN_PLATE, aspect);
        assertFollows(LiftingLine.rectangle(aspect), body(List.of(voxel)), 2);
        assertEquals(
                0.3, body(List.of(voxel)).wings().surfaces().get(0).centre().x(), 1e-6);
    }

    @Slow
    @ParameterizedTest
    @CsvSource({"4, 0", "4, 0.02", "12, 0", "12, 0.02"})
    void aWingOnASheetOrAThinBoxFollowsTheLiftingLineAndLiftsAtItsQuarterChord(double aspect, double thickness) {
        Mesh mesh = thickness == 0
                ? WingSamples.sheet(1, 1, aspect, 0)
                : WingSamples.box(1, aspect, thickness, new Vec3(-0.5, 0, 0));
        for (int voxels : new int[] {64, 200, 1000, 8000}) {
            AeroBody wing = WingSamples.cover(mesh, voxels).body();
            assertEquals(1, wing.wings().surfaces().size());
            assertFollows(LiftingLine.rectangle(aspect), wing, aspect);
            assertEquals(-0.25, wing.wings().surfaces().get(0).centre().x(), 0.02);
        }
    }

    @Slow
    @Test
    void aSweptAndTaperedWingLiftsAtTheQuarterOfItsMeanAerodynamicChord() {
        double taper = 0.4;
        AeroBody wing =
                WingSamples.cover(WingSamples.sheet(1, taper, 5.6, 0.8), 4000).body();
        assertFollows(LiftingLine.of(8, place -> (1 - (1 - taper) * place) / 0.7), wing, 3.92);
        double chord = 2.0 / 3 * (1 + taper + taper * taper) / (1 + taper);
        double leadingEdge = 0.8 * (1 + 2 * taper) / (3 * (1 + taper));
        assertEquals(
                -leadingEdge - chord / 4,
                wing.wings().surfaces().get(0).centre().x(),
                0.01);
    }

    @Slow
    @Test
    void oneMeshHasAWingATailAndAFinButItsFuselageDoesNotLift() {
        List<Wing> wings =
                WingSamples.cover(WingSamples.aeroplane(), 4000).body().wings().surfaces();
        assertEquals(3, wings.size());
        // The fuselage covers 0.06 m of the tail's span.
        double[][] wanted = {{0.5, 8}, {0.081, 3.6}, {0.045, 2}};
        for (int i = 0; i < 3; i++) {
            assertWithin(5, wanted[i][0], wings.get(i).area());
            assertWithin(10, wanted[i][1], wings.get(i).aspect());
        }
        assertEquals(1, wings.get(2).normal().y(), 1e-6);
    }

    @Slow
    @Test
    void aBluntSolidHasNoThinRegion() {
        for (Primitive solid : List.of(new Primitive.Cone(0.3, 0.4), new Primitive.Ellipsoid(3, 1, 1))) {
            assertFalse(WingSamples.cover(solid.mesh(), 1000).body().layout().hasLift());
        }
    }

    @Test
    void halvesWithDihedralAreOneWingAndABiplaneIsTwo() {
        Transform raised = Transform.rotation(Math.toRadians(8), 0, 0);
        List<Voxel> halves = new ArrayList<>();
        for (Voxel voxel : grid(new Vec3(0, 2.3, 0), 1, 4, 3, 8)) {
            Voxel left = voxel.withPose(raised.point(voxel.position()), raised.direction(voxel.normal()));
            halves.addAll(List.of(left, left.mirrored(0)));
        }
        assertEquals(1, body(halves).wings().surfaces().size());
        assertWithin(2, 8, body(halves).wings().surfaces().get(0).aspect());
        // Slipping to the left, the left half lifts more.
        assertTrue(body(halves).areas(0.05, 0).torque().x() > 0);

        List<Voxel> biplane = new ArrayList<>(WingSamples.bothFaces(grid(Vec3.ZERO, 1, 6, 2, 6), 0));
        biplane.addAll(WingSamples.bothFaces(grid(Vec3.Z, 1, 6, 2, 6), 0));
        assertEquals(2, body(biplane).wings().surfaces().size());
        body(biplane).wings().surfaces().forEach(wing -> assertWithin(0.01, 6, wing.area()));
    }

    @Test
    void aWingStallsSmoothlyIntoThePlateThatItWouldBeWithoutLift() {
        List<Voxel> voxels = WingSamples.bothFaces(grid(Vec3.ZERO, 1, 6, 4, 12), 0).stream()
                .map(voxel -> voxel.withCoefficients(0.7, 0.4))
                .toList();
        AeroBody wing = body(voxels);
        AeroBody plate = body(voxels.stream().map(voxel -> voxel.withLift(0, 0)).toList());
        for (double degrees : new double[] {35, 60, 90, -90, 140}) {
            Wrench gap = wing.areas(0, Math.toRadians(degrees))
                    .plus(plate.areas(0, Math.toRadians(degrees)).times(-1));
            assertEquals(0, gap.force().length(), 1e-4);
        }
        double most = 0;
        for (double degrees = 0; degrees < 90; degrees += 0.1) {
            double bend = lift(wing, degrees + 0.1) - 2 * lift(wing, degrees) + lift(wing, degrees - 0.1);
            assertEquals(0, bend / 6, 1e-3);
            most = Math.max(most, lift(wing, degrees) / 6);
        }
        assertEquals(1.1, most, 0.1);
    }

    /** How far from a level wing's middle its force acts, toward the air. */
    private static double lead(AeroBody wing, double headingDegrees, double degrees) {
        Vec3 heading = Transform.rotation(0, 0, Math.toRadians(headingDegrees)).direction(Vec3.X);
        Vec3 path =
                heading.times(Math.cos(Math.toRadians(degrees))).minus(Vec3.Z.times(Math.sin(Math.toRadians(degrees))));
        Wrench wrench = wing.wings().in(new Flow(path.times(10), Vec3.ZERO, 1.2));
        return wrench.torque().dot(heading.cross(Vec3.Z)) / wrench.force().z();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 45, 90, 180, 250})
    void aSquareSheetLiftsAQuarterOfItsSideTowardTheAirFromAnySide(double heading) {
        AeroBody sheet = body(grid(Vec3.ZERO, 1, 1, 8, 8));
        assertEquals(0.25, lead(sheet, heading, 2), 0.002);
    }

    @ParameterizedTest
    @ValueSource(doubles = {30, 45, 60, 90})
    void aStalledWingIsPushedWhereRayleighsPlateIs(double degrees) {
        AeroBody wing = body(grid(Vec3.ZERO, 1, 8, 4, 16));
        double angle = Math.toRadians(degrees);
        for (double heading : new double[] {0, 180}) {
            assertEquals(0.75 * Math.cos(angle) / (4 + Math.PI * Math.sin(angle)), lead(wing, heading, degrees), 0.01);
        }
    }

    @Test
    void aWingResistsATurnAboutItsSpanAsAPlateDoes() {
        List<Voxel> voxels = WingSamples.bothFaces(grid(Vec3.ZERO, 1, 4, 40, 16), 0);
        AeroBody plate = body(voxels.stream().map(voxel -> voxel.withLift(0, 0)).toList());
        for (double sink : new double[] {0, 100}) {
            Flow flow = new Flow(Vec3.Z.times(-sink), Vec3.Y, 1.2);
            assertWithin(
                    1,
                    plate.evaluate(flow, Vec3.ZERO).wrench().torque().y(),
                    body(voxels).wings().in(flow).torque().y());
        }
    }

    @Test
    void aTypedChordPutsTheLiftOfASingleRowAheadOfIt() {
        AeroBody row = body(grid(Vec3.ZERO, 0.8, 8, 1, 10).stream()
                .map(voxel -> voxel.withChord(0.8))
                .toList());
        assertEquals(0.2, lead(row, 0, 2), 0.001);
        assertEquals(0.2, row.wings().surfaces().get(0).centre().x(), 1e-6);
    }

    @Test
    void aWingDampsRollAsStripTheorySaysAndATailDampsPitch() {
        AeroBody wing = body(grid(Vec3.ZERO, 1, 8, 1, 16));
        Flow rolling = new Flow(Flow.AHEAD.velocity(), new Vec3(0.2, 0, 0), 1.225);
        double slope = LiftingLine.rectangle(8).slope();
        assertWithin(
                3,
                -rolling.dynamicPressure() * slope * 0.2 / 30 * Math.pow(8, 3) / 12,
                wing.evaluate(rolling, Vec3.ZERO).wrench().torque().x());

        AeroBody tail = body(grid(new Vec3(-5, 0, 0), 0.5, 2, 1, 4));
        Flow pitching = new Flow(Flow.AHEAD.velocity(), new Vec3(0, 0.1, 0), 1.225);
        assertWithin(
                5,
                -pitching.dynamicPressure() * LiftingLine.rectangle(4).slope() * 0.1 / 30 * 25,
                tail.evaluate(pitching, Vec3.ZERO).wrench().torque().y());
    }

    @Test
    void theSearchForWingsReportsItsProgressAndCanBeCancelled() {
        VoxelLayout layout = VoxelLayout.byHand(grid(Vec3.ZERO, 1, 8, 50, 100));
        assertThrows(
                CancellationException.class,
                () -> new AeroBody(layout, Mesh.EMPTY, (task, share) -> {
                    if (share > 0 && share < 0.7) {
                        throw new CancellationException();
                    }
                }));
    }

    @Test
    void aBodyAheadDoesNotSwitchATailOff() {
        List<Voxel> tail = grid(new Vec3(-2, 0, 0), 0.2, 0.8, 2, 4);
        assertWithin(
                1e-6, lift(body(tail), 2), lift(new AeroBody(VoxelLayout.byHand(tail), Fixtures.cube(0, 0, 0)), 2));
    }

    private static Vec3 any(Random random, double size) {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).times(size);
    }

    /** Slow only so that it runs with the vector kernel. */
    @Slow
    @Test
    void noFlowGainsEnergyAndTheKernelsAgreeWithTheSumOverTheVoxels() {
        Random random = new Random(17);
        for (int layout = 0; layout < 20; layout++) {
            List<Voxel> voxels = new ArrayList<>(grid(any(random, 1), 0.5, 3, 3, 9));
            for (int i = 0; i < 3 * layout; i++) {
                voxels.add(new Voxel(
                                any(random, 1),
                                any(random, 1),
                                random.nextDouble() / 4,
                                random.nextInt(3),
                                random.nextInt(2))
                        .withLift(random.nextInt(12), 6 * random.nextInt(2)));
            }
            AeroBody body = body(voxels);
            AeroSolver solver = new AeroSolver(body, Vec3.ZERO);
            for (int i = 0; i < 40; i++) {
                Vec3 v = i == 0 ? Vec3.ZERO : any(random, 5).plus(Vec3.X.times(30 * (i % 2)));
                Vec3 spin = any(random, i % 3);
                AeroState state = body.evaluate(new Flow(v, spin, 1.2), Vec3.ZERO);
                Wrench direct = state.wrench();
                assertTrue(direct.force().dot(v) + direct.torque().dot(spin) <= 0);
                solver.solve(v.x(), v.y(), v.z(), spin.x(), spin.y(), spin.z(), 1.2);
                Vec3 force = new Vec3(solver.force(0), solver.force(1), solver.force(2));
                Vec3 torque = new Vec3(solver.torque(0), solver.torque(1), solver.torque(2));
                Vec3 sum =
                        IntStream.range(0, voxels.size()).mapToObj(state::force).reduce(Vec3.ZERO, Vec3::plus);
                double tolerance =
                        1e-4 * (direct.force().length() + direct.torque().length());
                assertEquals(
                        0,
                        force.minus(direct.force()).length()
                                + torque.minus(direct.torque()).length(),
                        tolerance);
                assertEquals(0, sum.minus(direct.force()).length(), tolerance);
            }
        }
    }

    @Test
    void aLayoutOfThePanelsHasTheSameForces() {
        List<Voxel> voxels = new ArrayList<>(WingSamples.bothFaces(grid(Vec3.ZERO, 1, 6, 4, 30), 0.05));
        voxels.addAll(grid(new Vec3(-4, 0, 0), 0.5, 2, 3, 5));
        AeroBody wings = body(voxels);
        for (double degrees : new double[] {3, 17, 60}) {
            Flow flow = new Flow(Flow.from(0.1, Math.toRadians(degrees)).velocity(), new Vec3(1, 0.5, 0.2), 1.2);
            Wrench gap = wings.wings()
                    .in(flow)
                    .plus(body(wings.wings().panels()).wings().in(flow).times(-1));
            assertEquals(
                    0,
                    gap.force().length() + gap.torque().length(),
                    1e-5 * wings.wings().in(flow).force().length());
        }
    }
}
