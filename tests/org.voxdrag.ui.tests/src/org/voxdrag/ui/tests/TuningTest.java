package org.voxdrag.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.voxdrag.dynamics.Conditions;
import org.voxdrag.dynamics.Launch;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.Terrain;
import org.voxdrag.dynamics.WheelState;
import org.voxdrag.dynamics.scenario.Channel;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.geometry.MeshBuilder;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.MassProperties;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.Study;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.file.StudyFile;
import org.voxdrag.render.Camera;
import org.voxdrag.study.Templates;
import org.voxdrag.study.Workshop;
import org.voxdrag.ui.simulation.internal.drive.Drive;
import org.voxdrag.ui.simulation.internal.drive.DriveHistory;
import org.voxdrag.ui.simulation.internal.drive.DrivenVehicle;
import org.voxdrag.ui.simulation.internal.drive.DriverInput;
import org.voxdrag.ui.simulation.internal.drive.JumpMeter;
import org.voxdrag.ui.simulation.internal.drive.ManualDriver;
import org.voxdrag.ui.simulation.internal.drive.PlaybackFrame;
import org.voxdrag.ui.simulation.internal.drive.VehicleSample;
import org.voxdrag.ui.simulation.internal.scene.CameraMode;
import org.voxdrag.ui.simulation.internal.scene.FollowCamera;

/** A drive by hand that is changed, reset and followed by the camera, without the window. */
class TuningTest {
    private static final DriverInput FLAT_OUT = (time, step) -> new DriverInput.Axes(1, 0, false);
    private static final Study STUDY =
            StudyFile.load(Path.of(System.getProperty("voxdrag.examples"), "hatchback.voxdrag"));
    private static final DrivenVehicle CAR = Drives.vehicle(STUDY.getBaseline());

    private final Scenario scenario = Templates.scenario(ScenarioKind.ACCELERATE);

    private Conditions conditions() {
        return Workshop.scenario(scenario).conditions();
    }

    private static Drive drive(Conditions conditions, DriverInput input) {
        return Drives.byHand(List.of(CAR), conditions, input, Optional.empty());
    }

    private static PlaybackFrame frame(Drive drive) {
        return drive.frame(drive.time(), 1);
    }

    private static VehicleSample own(Drive drive) {
        return frame(drive).snapshot().own();
    }

    private static void runUntil(Drive drive, Predicate<VehicleSample> done) {
        while (!drive.isOver() && !done.test(own(drive))) {
            assertTrue(drive.time() < 60, "it never got there");
            drive.step();
        }
    }

    /** A floor from x = -30 to the given end, with other faces on it. */
    private Conditions onFloor(double end, MeshBuilder mesh) {
        mesh.quad(new Vec3(-30, -20, 0), new Vec3(end, -20, 0), new Vec3(end, 20, 0), new Vec3(-30, 20, 0));
        return conditions().on(new Terrain(List.of(new Terrain.Part("Floor", mesh.build(), 1)), false));
    }

    @Test
    void aChangeOfMassActsAtOnceAndTheReplayKeepsTheVehicleAsItWas() {
        Study heavier = EcoreUtil.copy(STUDY);
        MassProperties body = ((Vehicle) heavier.getBaseline()).getBody();
        body.setMass(body.getMass() + 500);
        DrivenVehicle loaded = Drives.vehicle(heavier.getBaseline());
        Drive drive = drive(conditions(), FLAT_OUT);
        runUntil(drive, now -> now.value(Channel.TIME) >= 2);
        double changedAt = drive.time();
        double speed = own(drive).value(Channel.SPEED);

        drive.retune(List.of(loaded), Drives.venue(conditions()));

        assertEquals(speed, own(drive).value(Channel.SPEED), 0.05);
        assertSame(loaded, own(drive).vehicle());
        runUntil(drive, now -> now.value(Channel.TIME) >= 5);
        double weight =
                own(drive).wheels().stream().mapToDouble(WheelState::load).sum();
        assertEquals(loaded.spec().mass().mass() * scenario.getGravity(), weight, 0.02 * weight);
        assertSame(CAR, drive.frame(changedAt - 0.03, 1).snapshot().own().vehicle());
        assertEquals(
                List.of(new DriveHistory.Intervention(changedAt, false)),
                frame(drive).history().interventions());
    }

    @Test
    void aJumpIsMeasuredAndTheSafePlaceLeavesARunUpBeforeItsRamp() {
        scenario.setRampAngle(12);
        scenario.setRampDistance(100);
        Drive drive = drive(conditions(), FLAT_OUT);
        runUntil(drive, now -> now.isAirborne() && now.value(Channel.X) > 100);
        double speed = own(drive).value(Channel.SPEED);
        runUntil(drive, now -> now.jump().isPresent());
        JumpMeter.Jump jump = own(drive).jump().orElseThrow();
        assertEquals(speed * jump.airtime(), jump.range(), 0.03 * jump.range());
        double landed = drive.time();
        runUntil(drive, now -> now.value(Channel.TIME) > landed + 2);

        drive.recover();

        double place = own(drive).value(Channel.X);
        assertTrue(place > 20 && place < 100 - 2 * speed, "put down at " + place);
        assertEquals(0, own(drive).value(Channel.SPEED), 0.05);
        assertTrue(
                drive.frame(drive.time() - 0.01, 1).snapshot().own().value(Channel.X) > 100,
                "the replay does not slide back");
        drive.recover();
        assertTrue(own(drive).value(Channel.X) < place - 10, "a second time goes further back");
    }

    @Test
    void theEdgeIsNamedAndTheDriveGoesOnFromBeforeIt() {
        Drive drive = drive(onFloor(80, new MeshBuilder()), FLAT_OUT);
        runUntil(drive, now -> false);
        assertEquals(
                "The vehicle went over the edge of the ground.",
                frame(drive).outcome().orElseThrow().failure());

        drive.recover();

        assertFalse(drive.isOver());
        assertTrue(own(drive).value(Channel.X) > 5 && own(drive).value(Channel.X) < 60);
    }

    @Test
    void aGroundThatShrinksFromUnderTheVehicleSendsItToTheStart() {
        Drive drive = drive(onFloor(80, new MeshBuilder()), FLAT_OUT);
        runUntil(drive, now -> now.value(Channel.X) > 40);
        drive.retune(List.of(CAR), Drives.venue(onFloor(20, new MeshBuilder())));
        assertEquals(0, own(drive).value(Channel.X), 0.5);
    }

    @Test
    void theLastRunGoesAlongAsItWasDriven() {
        Drive first = drive(conditions(), FLAT_OUT);
        runUntil(first, now -> now.value(Channel.TIME) >= 2);
        Drive second = Drives.byHand(
                List.of(CAR),
                conditions(),
                DriverInput.IDLE,
                Optional.of(frame(first).history()));
        runUntil(second, now -> now.value(Channel.TIME) >= 2);
        VehicleSample ghost = frame(second).snapshot().vehicles().get(1);
        assertEquals("Last run", ghost.vehicle().name());
        assertEquals(own(first).value(Channel.X), ghost.value(Channel.X), 1e-9);
        assertEquals(0, own(second).value(Channel.DISTANCE), 0.01);
    }

    @Test
    void theCameraRisesOverALowWallAndStaysUnderARoof() {
        MeshBuilder wall = new MeshBuilder();
        wall.quad(new Vec3(-5, -9, 0), new Vec3(-5, 9, 0), new Vec3(-5, 9, 3), new Vec3(-5, -9, 3));
        Camera over = cameraBehind(onFloor(30, wall));
        Vec3 sight = over.eye().minus(over.target());
        assertEquals(10, over.distance(), 1e-9);
        assertTrue(over.target().z() + sight.z() * (-5 - over.target().x()) / sight.x() > 3);

        wall.quad(new Vec3(-5, -9, 3), new Vec3(9, -9, 3), new Vec3(9, 9, 3), new Vec3(-5, 9, 3));
        Vec3 eye = cameraBehind(onFloor(30, wall)).eye();
        assertTrue(eye.x() > -5 && eye.x() < -3 && eye.z() < 3, "the eye is at " + eye);
    }

    private static Camera cameraBehind(Conditions conditions) {
        PlaybackFrame frame = frame(drive(conditions, DriverInput.IDLE));
        FollowCamera camera = new FollowCamera();
        camera.follow(CameraMode.CHASE, frame);
        return camera.adjust(new Camera(frame.snapshot().own().centre(), Math.PI, 0.2, 10, false));
    }

    @Test
    void theCameraKeepsToThePathWhileTheVehicleSomersaults() {
        Conditions conditions = onFloor(400, new MeshBuilder());
        Simulation thrown =
                Simulation.thrown(CAR.spec(), conditions, 20, new Launch(30, Vec3.ZERO, Vec3.X, new Vec3(0, 3, 0)));
        Drive drive = new Drive(
                List.of(new ManualDriver(CAR, thrown)), Drives.venue(conditions), DriverInput.IDLE, Optional.empty());
        FollowCamera camera = new FollowCamera();
        double mostBackward = 1;
        while (drive.time() < 2) {
            drive.step();
            camera.follow(CameraMode.CHASE, frame(drive));
            assertEquals(0, camera.heading(), 0.05);
            mostBackward = Math.min(mostBackward, own(drive).pose().xAxis().x());
        }
        assertTrue(mostBackward < -0.9, "it did turn over");
    }
}
