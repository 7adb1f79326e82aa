package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.voxdrag.core.tests.Fixtures.assertWithin;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.voxdrag.aero.AeroSolver;
import org.voxdrag.aero.Voxel;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.DragSource;
import org.voxdrag.model.ForceSource;
import org.voxdrag.model.HandGroup;
import org.voxdrag.model.LawKind;
import org.voxdrag.model.Study;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.VoxdragFactory;
import org.voxdrag.model.VoxdragPackage;
import org.voxdrag.model.data.VoxelTable;
import org.voxdrag.model.rules.Elements;
import org.voxdrag.study.Assembly;
import org.voxdrag.study.Comparison;
import org.voxdrag.study.DragFigure;
import org.voxdrag.study.calibration.Calibration;

/** How wings meet the sources of drag and of lift, and what is said of it. */
@Slow
class WingSourcesTest {
    private static final double ANGLE = Math.toRadians(6);
    private static final LiftingLine PEER = LiftingLine.rectangle(6);

    /** A spoiler of 0.375 m², nose down. */
    private static HandGroup spoiler() {
        Transform pose = Transform.rotation(0, ANGLE, 0).then(Transform.translation(new Vec3(-2, 0, 1.8)));
        HandGroup group = VoxdragFactory.eINSTANCE.createHandGroup();
        group.setName("Spoiler");
        group.setVoxels(VoxelTable.of(WingSamples.grid(Vec3.ZERO, 0.25, 1.5, 2, 6).stream()
                .map(voxel -> voxel.withPose(pose.point(voxel.position()), pose.direction(voxel.normal())))
                .toList()));
        return group;
    }

    private static Assembly assemble(Study study) {
        Elements.assignIds(study);
        return Answers.WORKSHOP.assemble(WingSamples.vehicle(study), Progress.NONE);
    }

    private static void assertSaid(Assembly assembly, String words) {
        assertTrue(assembly.findings().toString().contains(words), assembly.findings()::toString);
    }

    /** The figures must be the forces that a run gets. */
    private static void assertSound(Assembly assembly) {
        AeroSolver solver = new AeroSolver(assembly.spec().aero(), Vec3.ZERO);
        solver.solve(1, 0, 0, 0, 0, 0, 2);
        assertWithin(0.1, assembly.drag().dragArea(), -solver.force(0));
        assertWithin(1e-4, assembly.drag().dragArea(), assembly.drag().budget().area());
        assertEquals(assembly.drag().liftArea(), solver.force(2), 2e-3);
    }

    @ParameterizedTest
    @CsvSource({"RAW, 0", "ESTIMATE, 0", "KNOWN, 0.3", "KNOWN, 3"})
    void noSourceScalesAWingAndItsDragComesOnTop(DragSource source, double known) {
        Study study = ComparisonTest.small();
        Vehicle car = WingSamples.vehicle(study);
        car.getAero().setSource(source);
        car.getAero().setDragArea(Math.max(known, 0.1));
        car.getAero().setLiftSource(ForceSource.TYPED);
        car.getAero().setLiftArea(-0.5);
        Calibration.tie(car, Answers.WORKSHOP, Progress.NONE);
        DragFigure before = assemble(study).drag();
        car.getLayout().getGroups().add(spoiler());
        Assembly after = assemble(study);
        assertWithin(5, -0.375 * PEER.slope() * ANGLE, after.drag().liftArea() + 0.5);
        assertWithin(5, 0.375 * PEER.induced() * ANGLE * ANGLE, after.drag().dragArea() - before.dragArea());
        assertSaid(after, "comes on top of the typed-in lift");
        assertTrue(after.drag().liftLabel().endsWith("plus the wings"));
        assertSound(after);
    }

    @Test
    void aDragAreaThatWasMeasuredWithTheWingHoldsItsDrag() {
        Study study = ComparisonTest.small();
        Vehicle car = WingSamples.vehicle(study);
        car.getLayout().getGroups().add(spoiler());
        Elements.assignIds(study);
        Calibration.records(car, VoxdragPackage.Literals.AERODYNAMICS__DRAG_AREA, 0.7, Answers.WORKSHOP, Progress.NONE)
                .forEach(car.getAero()::eSet);
        assertWithin(0.01, 0.7, assemble(study).drag().dragArea());
    }

    @Test
    void aTiltedSheetHasItsSkinFrictionAndItsInducedDragButNotThatOfItsOutlineToo() {
        Study study =
                WingSamples.study(WingSamples.sheet(1, 1, 6, 0).transformed(Transform.rotation(0, -ANGLE, 0)), 500);
        WingSamples.vehicle(study).getAero().setSource(DragSource.ESTIMATE);
        Assembly wing = assemble(study);
        double friction = 12 * 0.074 * Math.pow(30 / 1.5e-5, -0.2);
        assertWithin(
                8, friction + 6 * PEER.induced() * ANGLE * ANGLE, wing.drag().dragArea());
        assertSound(wing);
    }

    @Test
    void aLapFeelsTheDownforceOfWings() {
        Study study = Answers.coarse("formula-student");
        HandGroup wings = spoiler();
        wings.setVoxels(VoxelTable.of(VoxelTable.of(wings).voxels().stream()
                .map(voxel -> voxel.withPose(voxel.position().plus(new Vec3(2, 0, -1.5)), voxel.normal())
                        .withArea(20 * voxel.area())
                        .withLift(voxel.lift(), 6))
                .toList()));
        double bare = Answers.value(Answers.run(study, "lap"), "lap_time_s", 0);
        WingSamples.vehicle(study).getLayout().getGroups().add(wings);
        Elements.assignIds(study);
        Comparison winged = Answers.run(study, "lap");
        assertWithin(6, -7.5 * PEER.slope() * ANGLE, Answers.value(winged, "cla_m2", 0));
        assertTrue(Answers.value(winged, "lap_time_s", 0) < 0.98 * bare);
    }

    @Test
    void liftThatIsLeftOutOrGuessedIsNamed() {
        assertSaid(assemble(WingSamples.study(Fixtures.cube(0, 0, 0), 100)), "none of its voxels is on a thin region");
        Study study = WingSamples.study(WingSamples.sheet(1, 1, 6, 0), 20);
        assertSaid(assemble(study), "only 20 lifting voxels");
        Vehicle vehicle = WingSamples.vehicle(study);
        vehicle.getAero().setLaw(LawKind.CLASSIC);
        assertSaid(assemble(study), "the classic law has no lift");
        assertTrue(assemble(study).spec().aero().wings().isEmpty());

        vehicle.getAero().setLaw(LawKind.PHYSICAL);
        HandGroup hand = spoiler();
        Voxel voxel = new Voxel(Vec3.Z, Vec3.Z, 1, 1, 0);
        hand.setVoxels(VoxelTable.of(List.of(voxel.withLift(0, 5))));
        vehicle.getLayout().getGroups().set(0, hand);
        assertSaid(assemble(study), "no even or radial group puts a voxel on it");
        assertSaid(assemble(study), "an aspect ratio or a chord does nothing without a lift slope");
        hand.setVoxels(VoxelTable.of(List.of(voxel.withLift(6, 0))));
        assertSaid(assemble(study), "taken as a square plate");
        hand.setVoxels(VoxelTable.of(List.of(voxel.withLift(0.11, 6))));
        assertSaid(assemble(study), "not for each degree");
    }

    @Test
    void aSpoilerThatIsStalledAsItIsMountedIsNamed() {
        Study study = ComparisonTest.small();
        HandGroup steep = spoiler();
        WingSamples.vehicle(study).getLayout().getGroups().add(steep);
        assertFalse(assemble(study).findings().toString().contains("stall"));
        steep.setVoxels(
                VoxelTable.of(List.of(new Voxel(Vec3.Z.times(2), new Vec3(1, 0, 1), 0.3, 1, 0).withLift(6, 6))));
        assertSaid(assemble(study), "stands at 45°");
    }
}
