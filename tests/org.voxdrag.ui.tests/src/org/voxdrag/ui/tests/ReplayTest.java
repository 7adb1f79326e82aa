package org.voxdrag.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.voxdrag.dynamics.Conditions;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.scenario.Channel;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.dynamics.scenario.ScenarioRun;
import org.voxdrag.dynamics.scenario.ScenarioSpec;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.Study;
import org.voxdrag.model.file.StudyFile;
import org.voxdrag.study.Assembly;
import org.voxdrag.study.Templates;
import org.voxdrag.study.Workshop;
import org.voxdrag.ui.simulation.internal.drive.Drive;
import org.voxdrag.ui.simulation.internal.drive.DriveSnapshot;
import org.voxdrag.ui.simulation.internal.drive.DrivenVehicle;
import org.voxdrag.ui.simulation.internal.drive.DriverInput;
import org.voxdrag.ui.simulation.internal.drive.PlaybackFrame;
import org.voxdrag.ui.simulation.internal.drive.SolverThread;

/** The recording of a drive, played without the window. */
class ReplayTest {
    private static final double GRAVITY = 9.81;

    private final BlockingQueue<PlaybackFrame> frames = new LinkedBlockingQueue<>();
    private final Study study = StudyFile.load(Path.of(System.getProperty("voxdrag.examples"), "hatchback.voxdrag"));

    private DrivenVehicle vehicle(int index) {
        return Drives.vehicle(study.getDesigns().get(index));
    }

    private SolverThread start(Supplier<Drive> drive, double rate) {
        SolverThread solver = new SolverThread(drive, frames::add, Assertions::fail);
        solver.setRate(rate);
        solver.setRunning(true);
        return solver;
    }

    private PlaybackFrame await(Predicate<PlaybackFrame> wanted) throws InterruptedException {
        while (true) {
            PlaybackFrame frame = Objects.requireNonNull(frames.poll(1, TimeUnit.MINUTES), "the solver stopped");
            if (wanted.test(frame)) {
                return frame;
            }
        }
    }

    @Test
    void aFallLongerThanTheRecordingHoldsIsReplayedAtAnyTime() throws InterruptedException {
        Scenario fall = Templates.scenario(ScenarioKind.FLIGHT);
        fall.setAirDensity(1e-3);
        fall.setGravity(GRAVITY);
        fall.setSpeed(0);
        fall.setHeight(0);
        fall.setDuration(200);
        fall.setStep(0.02);
        ScenarioSpec spec = Workshop.scenario(fall);
        Assembly car = vehicle(0).assembly();
        VehicleSpec body = car.spec();
        VehicleSpec bare = new VehicleSpec(
                body.mass(),
                body.aero().scaled(0),
                body.outline(),
                body.wheels(),
                body.powertrain(),
                body.controller());
        SolverThread solver = start(
                () -> Drives.watched(
                        new DrivenVehicle("Bare", 0, new Assembly("Bare", bare, car.coverage(), car.drag())), spec),
                1e4);
        PlaybackFrame last = await(frame -> frame.outcome().isPresent());
        assertEquals(200, last.history().end(), 1e-6);
        for (double time : new double[] {3.333, 123.456, 199.9}) {
            solver.seek(time);
            PlaybackFrame past = await(frame -> frame.snapshot().time() == time);
            assertTrue(past.replay() && past.outcome().isEmpty());
            assertEquals(GRAVITY * time, past.snapshot().own().value(Channel.SPEED), 1e-6);
        }
        solver.close();
    }

    @Test
    void aGhostTakesTheSameInputsAsThoughItDroveAlone() throws InterruptedException {
        Conditions conditions = Workshop.scenario(study.getScenarios().get(0)).conditions();
        DriverInput weave = (time, step) -> new DriverInput.Axes(1, 0.2 * Math.sin(time), false);
        List<DrivenVehicle> vehicles = List.of(vehicle(0), vehicle(2));
        SolverThread solver = start(() -> Drives.byHand(vehicles, conditions, weave, Optional.empty()), 50);
        await(frame -> frame.history().end() > 4);
        solver.seek(4);
        DriveSnapshot snapshot = await(frame -> frame.snapshot().time() == 4).snapshot();
        solver.close();

        Simulation alone = new Simulation(vehicles.get(1).spec(), conditions, 0);
        while (alone.time() < 4 - conditions.step() / 2) {
            alone.step(1, weave.next(alone.time(), conditions.step()).steer());
        }
        assertEquals(alone.distance(), snapshot.vehicles().get(1).value(Channel.DISTANCE), 1e-9);
        assertEquals(alone.heading(), snapshot.vehicles().get(1).value(Channel.HEADING), 1e-9);
        assertTrue(alone.distance() > snapshot.own().value(Channel.DISTANCE) + 0.1, "the lighter car leads");
    }

    @Test
    void aScenarioWithOtherValuesIsSolvedUpToTheMomentInView() throws InterruptedException {
        ScenarioSpec spec = Workshop.scenario(Templates.scenario(ScenarioKind.ACCELERATE));
        DrivenVehicle first = vehicle(0);
        DrivenVehicle second = vehicle(2);
        SolverThread solver = start(() -> Drives.watched(first, spec), 50);
        await(frame -> frame.history().end() > 3);
        solver.seek(3);
        solver.replace(() -> Drives.watched(second, spec));
        DriveSnapshot snapshot = await(frame -> frame.snapshot().own().vehicle() == second
                        && frame.snapshot().time() == 3)
                .snapshot();
        solver.close();

        ScenarioRun alone = new ScenarioRun(second.spec(), spec);
        while (alone.simulation().time() < 3 - 1e-6) {
            alone.step();
        }
        assertEquals(alone.simulation().distance(), snapshot.own().value(Channel.DISTANCE), 1e-6);
    }
}
