package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.voxdrag.core.tests.Fixtures.assertWithin;

import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.AeroState;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.Conditions;
import org.voxdrag.dynamics.ControllerSpec;
import org.voxdrag.dynamics.Launch;
import org.voxdrag.dynamics.MassSpec;
import org.voxdrag.dynamics.Motor;
import org.voxdrag.dynamics.PowertrainSpec;
import org.voxdrag.dynamics.Road;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.Wind;
import org.voxdrag.dynamics.scenario.RunResult;
import org.voxdrag.dynamics.scenario.ScenarioRun;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Primitive;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.Study;
import org.voxdrag.model.Vehicle;
import org.voxdrag.study.Assembly;
import org.voxdrag.study.Comparison;
import org.voxdrag.study.Coverage;
import org.voxdrag.study.Plan;
import org.voxdrag.study.Request;
import org.voxdrag.study.Workshop;

class FlightTest {
    static RunResult fly(Study study, String... settings) {
        return Comparison.run(
                        Plan.of(study, new Request(List.of(), List.of(), List.of(settings))),
                        new Workshop(),
                        Progress.NONE)
                .columns()
                .get(0)
                .results()
                .get(0);
    }

    static double value(RunResult result, String key) {
        return result.reading(key).value().orElseThrow();
    }

    static VehicleSpec body(AeroBody aero, MassSpec mass) {
        return new VehicleSpec(
                mass,
                aero,
                List.of(),
                List.of(),
                new PowertrainSpec(0, new Motor.Electric(1, 1, 0, 0), 0, 0, 0),
                new ControllerSpec(false, 0, 0, 0, 1, 1, false, false));
    }

    @Slow
    @Test
    void theWeathervaneTurnsIntoTheWindAndItsFinsStopCarryingForce() {
        Study study = Fixtures.example("weathervane");
        Assembly vane = new Workshop().assemble((Vehicle) study.getDesigns().get(0), Progress.NONE);
        ScenarioRun run = new ScenarioRun(
                vane.spec(), Workshop.scenario(study.getScenarios().get(0)));
        DoubleSupplier finShare = () -> {
            AeroState air = vane.spec()
                    .aero()
                    .evaluate(
                            run.simulation().state().flow(), vane.spec().mass().centre());
            List<Coverage.Share> parts = vane.coverage().dragByPart(air);
            return (parts.get(2).drag() + parts.get(3).drag())
                    / air.wrench().dragAgainst(air.flow().velocity());
        };
        assertEquals(Math.PI / 2, run.simulation().gauges().flowAngle(), 1e-9);
        run.step();
        assertTrue(finShare.getAsDouble() > 0.5);
        run.finish("", Progress.NONE);
        assertTrue(run.simulation().gauges().flowAngle() < Math.toRadians(0.01)
                && run.simulation().gauges().pitch() > Math.toRadians(89.8));
        // It has not begun to spiral.
        assertEquals(0, run.simulation().state().flow().spin().length(), 0.01);
        assertTrue(finShare.getAsDouble() < 0.5);
    }

    @Slow
    @ParameterizedTest
    @ValueSource(strings = {"weathervane", "parachute"})
    void anExampleComesDownWithoutAWarning(String example) {
        assertEquals(List.of(), fly(Fixtures.example(example)).warnings());
    }

    @Slow
    @Test
    void finsWithoutLiftHoldTheNoseOffTheFlowAndTheFlightSaysWhatToDo() {
        Study study = Fixtures.example("weathervane");
        WingSamples.vehicle(study).getShape().getParts().forEach(part -> part.setLifting(false));
        RunResult result = fly(study);

        // Moments over the dynamic pressure. Those of the cone and of the fins' edges grow with the angle, and that of
        // a fin's face with its square.
        // The nose hides 0.12 m of each fin's span. The shaft is left out.
        double tangent = 0.06 / 0.22;
        double cosineSquared = 1 / (1 + tangent * tangent);
        double pressure = 2 * cosineSquared * (0.34 - 0.22 * 2 / 3 / cosineSquared);
        double drag = 0.34 - 0.22 * 2 / 3 - 0.06 / 3 / tangent;
        double cone = Math.PI * 0.06 * 0.06 * (pressure + drag);
        double edges = 2 * 0.004 * (0.36 - 0.12) * 0.62;
        double face = (1 + 2) * 0.28 * (0.36 - 0.12) * 0.76;
        assertWithin(25, Math.toDegrees((cone - edges) / face), value(result, "final_flow_angle_deg"));
        assertTrue(
                result.warnings().toString().contains("part.NAME.lifting"),
                result.warnings().toString());
    }

    @Slow
    @Test
    void withoutAirAThrowIsAParabola() {
        RunResult result = fly(
                Fixtures.example("weathervane"),
                "air.density=0",
                "flight.climb=30",
                "flight.height=1000",
                "scenario.duration=10");
        assertWithin(
                0.01,
                200 * Math.cos(Math.PI / 6),
                result.reading("range_m").value().orElseThrow());
        assertWithin(0.1, 9.81 * 50 - 100, value(result, "drop_m"));
        assertTrue(result.warnings().toString().contains("has not settled"));
        assertTrue(result.warnings().toString().contains("609.5 m above the ground"));

        RunResult landed = fly(Fixtures.example("weathervane"), "air.density=0", "flight.height=20", "step=0.02");
        assertWithin(0.01, Math.sqrt(40 / 9.81), value(landed, "time_s"));
        assertWithin(0.01, 20 * Math.sqrt(40 / 9.81), value(landed, "range_m"));
        assertWithin(0.01, Math.sqrt(400 + 40 * 9.81), value(landed, "final_speed_m_s"));
        assertWithin(1e-6, 20, value(landed, "drop_m"));

        RunResult groundless =
                fly(Fixtures.example("weathervane"), "air.density=0", "flight.height=0", "scenario.duration=15");
        assertWithin(0.01, 9.81 * 15 * 15 / 2, value(groundless, "drop_m"));

        RunResult rising =
                fly(Fixtures.example("weathervane"), "air.density=0", "flight.climb=80", "scenario.duration=1");
        assertTrue(rising.reading("glide_ratio").reason().contains("not falling"));
    }

    @Slow
    @Test
    void aLightBodySlowsByTheClosedFormAndNeverReverses() {
        Map<Mesh, Vec3> cases = Map.of(
                new Primitive.Box(0, 2, 5).mesh(), new Vec3(1, 30, 10),
                new Primitive.Ellipsoid(1, 1, 1).mesh(), new Vec3(0.001, 10, Math.PI / 4));
        cases.forEach((mesh, massSpeedArea) -> {
            double mass = massSpeedArea.x();
            VehicleSpec spec = body(
                    Fixtures.cover(mesh, 20_000, 1, 0),
                    new MassSpec(mass, Vec3.ZERO, new Vec3(2, 2, 2).times(mass), Vec3.ZERO));
            Simulation flight = new Simulation(
                    spec,
                    new Conditions(1.2, Wind.CALM, 0, Road.LEVEL, 0.02),
                    massSpeedArea.y(),
                    new Launch(0, Vec3.ZERO, Vec3.X, Vec3.ZERO));
            for (int i = 0; i < 50; i++) {
                double before = flight.position().x();
                flight.step(0, 0);
                assertTrue(flight.position().x() > before);
            }
            assertWithin(1, 1 / (1 / massSpeedArea.y() + 0.6 * massSpeedArea.z() / mass), flight.speed());
        });
    }

    @Test
    void aFreeTopPrecessesAtEulersRate() {
        VehicleSpec top = body(
                new AeroBody(VoxelLayout.byHand(List.of()), Mesh.EMPTY),
                new MassSpec(1, Vec3.ZERO, new Vec3(1, 2, 2), Vec3.ZERO));
        Simulation flight = new Simulation(
                top,
                new Conditions(0, Wind.CALM, 0, Road.LEVEL, 0.0005),
                0,
                new Launch(0, Vec3.ZERO, Vec3.X, new Vec3(4, 1.5, 0)));
        // Its axis circles the angular momentum (4, 3, 0) at |L| / I = 2.5 rad/s, so half a turn mirrors it about that.
        while (flight.time() < Math.PI / 2.5) {
            flight.step(0, 0);
        }
        assertEquals(
                0, flight.state().pose().xAxis().minus(new Vec3(0.28, 0.96, 0)).length(), 0.01);
    }

    @Test
    void aBodyWithNoWheelsCannotDrive() {
        Plan plan = Plan.of(Fixtures.example("weathervane"), new Request(List.of(), List.of("brake"), List.of()));
        assertTrue(Comparison.run(plan, new Workshop(), Progress.NONE)
                .remarks()
                .toString()
                .contains("no wheels"));
    }
}
