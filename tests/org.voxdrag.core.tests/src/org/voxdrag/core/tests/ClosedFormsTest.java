package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.voxdrag.core.tests.Fixtures.assertWithin;
import static org.voxdrag.core.tests.Runs.G;
import static org.voxdrag.core.tests.Runs.LOSSLESS;
import static org.voxdrag.core.tests.Runs.STIFF;
import static org.voxdrag.core.tests.Runs.column;
import static org.voxdrag.core.tests.Runs.drive;
import static org.voxdrag.core.tests.Runs.metric;
import static org.voxdrag.core.tests.Runs.run;
import static org.voxdrag.core.tests.Runs.simulation;
import static org.voxdrag.core.tests.Runs.with;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.WheelState;
import org.voxdrag.dynamics.scenario.Channel;
import org.voxdrag.dynamics.scenario.RunResult;
import org.voxdrag.model.Axle;
import org.voxdrag.study.Plan;

/** Suspension, grip and handling against the textbook's formulas. */
class ClosedFormsTest {
    private static final double HUNDRED = 100 / 3.6;

    @Test
    void theBodyBouncesAtItsSpringsFrequencyAndDamping() {
        // A body that is driven over a bump swings freely after it.
        Simulation simulation = simulation(
                10,
                with(
                        LOSSLESS,
                        "suspension.damper=400",
                        "road.bump.height=0.02",
                        "road.bump.length=5",
                        "road.bump.distance=3",
                        "step=0.001"));
        drive(simulation, 1.2, 0, 0);
        List<Vector2d> peaks = new ArrayList<>();
        double before = Double.MAX_VALUE;
        double last = Double.MAX_VALUE;
        while (peaks.size() < 5 && simulation.time() < 10) {
            simulation.step(0, 0);
            double now = simulation.position().z() - 0.5;
            if (last > before && last >= now) {
                peaks.add(new Vector2d(simulation.time(), last));
            }
            before = last;
            last = now;
        }
        double damped = 2 * Math.PI * 4 / (peaks.get(4).x - peaks.get(0).x);
        double decay = Math.log(peaks.get(0).y / peaks.get(4).y) / (peaks.get(4).x - peaks.get(0).x);
        assertWithin(1, Math.sqrt(35_000 / 375.0), Math.hypot(damped, decay));
        assertWithin(1, 400 / (2 * Math.sqrt(35_000 * 375.0)), decay / Math.hypot(damped, decay));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 0.4})
    void withAbsTheStopIsLimitedByGrip(double grip) {
        RunResult result = run(
                "brake", with(STIFF, "abs=true", "brake.torque=9000", "axle.rear.braked=true", "road.grip=" + grip));
        assertWithin(1, HUNDRED * HUNDRED / (2 * grip * G), metric(result, "stop_distance_m"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void withTractionControlTheLaunchIsLimitedByTheDrivenAxlesGrip(boolean front) {
        RunResult result = run(
                "accelerate",
                with(
                        STIFF,
                        "traction=true",
                        "drive.torque=9000",
                        "wheel.mass=1",
                        "cg.x=0.2",
                        "axle.front.driven=" + front,
                        "axle.rear.driven=" + !front));
        assertWithin(
                1, front ? G * 1.5 / (2.6 + 0.5) : G * 1.1 / (2.6 - 0.5), HUNDRED / metric(result, "time_0_100_s"));
    }

    @Test
    void allWheelDriveUsesTheWholeWeight() {
        RunResult result = run(
                "accelerate",
                with(STIFF, "traction=true", "drive.torque=9000", "axle.rear.driven=true", "drive.balance=0.3"));
        assertWithin(1, G, HUNDRED / metric(result, "time_0_100_s"));
    }

    @Test
    void powerLimitsTheTopSpeed() {
        double speed = metric(
                        run(
                                "top-speed",
                                "controller=standard",
                                "wheel.damping=0",
                                "drive.torque=1000",
                                "drive.power=10kW"),
                        "top_speed_kmh")
                / 3.6;
        assertWithin(1, Math.cbrt(10_000 / (1.2 * 0.7 / 2)), speed);
    }

    @Test
    void rollingResistanceJoinsTheTopSpeedAndTheCoastdown() {
        double a = 0.012 * 1500 * G;
        double b = 1 / (0.35 * 0.35);
        double c = 1.2 * 0.7 / 2;
        assertWithin(
                1,
                3.6 * (Math.sqrt(b * b + 4 * c * (300 / 0.35 - a)) - b) / (2 * c),
                metric(run("top-speed", "tyre.rolling=0.012"), "top_speed_kmh"));
        double root = Math.sqrt(4 * a * c - b * b);
        assertWithin(
                1,
                2
                        * 1540
                        / root
                        * (Math.atan((2 * c * 115 / 3.6 + b) / root) - Math.atan((2 * c * 15 / 3.6 + b) / root)),
                metric(run("coastdown", "tyre.rolling=0.012"), "time_s"));
    }

    @Test
    void aTallVehicleTipsAtHalfItsTrackOverItsHeight() {
        RunResult result = run("circle", with(STIFF, "cg.height=1.6", "drive.torque=600"));
        assertWithin(3, 1.6 / (2 * 1.6), metric(result, "max_lateral_g"));
        assertTrue(result.warnings().toString().contains("rollover"), result.warnings()::toString);
    }

    /** The preset's cornering stiffness is 20 Fz0 sin(2 atan(Fz / (1.8 Fz0))) for each wheel. */
    private static double axleStiffness(double axleLoad) {
        return 2 * 20 * 4000 * Math.sin(2 * Math.atan(axleLoad / 2 / (1.8 * 4000)));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.4, -0.15})
    void aSteadyTurnHasTheGradientAndTheGainOfTheBicycleModel(double centre) {
        double a = 1.3 - centre;
        double b = 1.3 + centre;
        double gradient = 1500 / 2.6 * (b / axleStiffness(1500 * G * b / 2.6) - a / axleStiffness(1500 * G * a / 2.6));
        String[] car = with(STIFF, "tyre.model=preset", "cg.x=" + centre, "steer.lateral=0.5");
        assertWithin(3, Math.toDegrees(gradient) * 9.80665, metric(run("circle", car), "understeer_deg_g"));
        assertWithin(3, HUNDRED / (2.6 + gradient * HUNDRED * HUNDRED), metric(run("step-steer", car), "yaw_gain_1_s"));
    }

    @Test
    void curvesTimesLoadSteerNeutrally() {
        assertEquals(0, metric(run("circle", with(LOSSLESS, "cg.x=0.4")), "understeer_deg_g"), 0.03);
        assertWithin(3, HUNDRED / 2.6, metric(run("step-steer", with(LOSSLESS, "steer.lateral=2")), "yaw_gain_1_s"));
    }

    @Test
    void anAntiRollBarAddsToTheRollStiffness() {
        Simulation simulation = simulation(15, with(LOSSLESS, "axle.front.suspension.antiroll=30000"));
        drive(simulation, 6, 0.05, 0.05);
        double stiffness = (2 * 35_000 + 2 * 30_000) * 1.6 * 1.6 / 2;
        assertWithin(
                1,
                1500 * simulation.gauges().lateralAcceleration() * 0.5 / (stiffness - 1500 * G * 0.5),
                simulation.gauges().roll());
    }

    @Test
    void threeWheelsAndSixShareTheWeight() {
        List<WheelState> three =
                simulation(0, "axle.rear.single=true", "cg.x=0.4").state().wheels();
        assertEquals(3, three.size());
        assertWithin(0.1, 1500 * G * 0.9 / 2.6, three.get(2).load());

        Plan plan = Runs.plan("classic", "brake", LOSSLESS);
        Axle middle = EcoreUtil.copy(plan.vehicles().get(0).getAxles().get(1));
        middle.setX(0);
        plan.vehicles().get(0).getAxles().add(middle);
        RunResult six = run(plan.vehicles().get(0), plan.scenarios().get(0));
        assertWithin(0.1, 1500 * G / 6, column(six, Channel.LEAST_LOAD)[0]);
        assertWithin(1, 1560 * HUNDRED * HUNDRED * 0.35 / 2000, metric(six, "stop_distance_m"));
    }

    @Test
    void downforceLoadsTheTyresUpToAndPastTheBumpStops() {
        for (double area : new double[] {3, 60}) {
            Simulation simulation = simulation(40, "aero.cla=" + -area);
            assertWithin(
                    1,
                    1500 * G + 1.2 / 2 * 40 * 40 * area,
                    simulation.gauges().frontLoad() + simulation.gauges().rearLoad());
            assertEquals(
                    Math.max(0.35, 0.5 - 1.2 / 2 * 40 * 40 * area / (4 * 35_000)),
                    simulation.position().z(),
                    0.002);
        }
    }

    @Test
    void aGustFromTheLeftTurnsTheNoseAwayWhereItActsAheadOfTheCentre() {
        for (double point : new double[] {1, -1}) {
            double[] headings = column(run("crosswind", "aero.side.slope=6", "aero.side.x=" + point), Channel.HEADING);
            assertTrue(headings[headings.length - 1] * point < -0.01);
        }
        assertEquals(0, metric(run("crosswind", "wind.gust=0"), "drift_m"), 0.01);
    }

    @Test
    void aHeadwindAddsToTheAirSpeed() {
        assertWithin(
                1,
                1.2 * 0.7 / 2 * 30 * 30,
                simulation(20, "wind.head=10").gauges().drag());
    }
}
