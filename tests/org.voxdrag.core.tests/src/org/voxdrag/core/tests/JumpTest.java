package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.voxdrag.core.tests.Fixtures.assertRefused;
import static org.voxdrag.core.tests.Fixtures.assertWithin;
import static org.voxdrag.core.tests.Runs.metric;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.base.Finding;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.Ground;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.VehicleState;
import org.voxdrag.dynamics.scenario.RunResult;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.dynamics.scenario.ScenarioRun;
import org.voxdrag.dynamics.scenario.ScenarioSpec;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.Study;
import org.voxdrag.study.Comparison;
import org.voxdrag.study.Plan;
import org.voxdrag.study.Workshop;

@Slow
class JumpTest {
    private static final Plan PLAN = Runs.plan("hatchback", "jump");
    private static final VehicleSpec CAR =
            new Workshop().assemble(PLAN.vehicles().get(0), Progress.NONE).spec();
    private static final double DENSITY = 1.2;

    private static ScenarioSpec scenario(String... settings) {
        return Workshop.scenario(Grounds.scenario(ScenarioKind.JUMP, settings));
    }

    private static RunResult jump(VehicleSpec car, String... settings) {
        return new ScenarioRun(car, scenario(settings)).finish("", Progress.NONE);
    }

    private static List<String> subjects(RunResult result) {
        return result.findings().stream().map(Finding::subject).toList();
    }

    private static Vec3 lowestWheel(Simulation simulation) {
        VehicleState state = simulation.state();
        return state.wheels().stream()
                .map(wheel -> state.pose().point(wheel.hub()))
                .min(Comparator.comparingDouble(Vec3::z))
                .orElseThrow();
    }

    /** The drop is how far the centre of mass can sink before a wheel that hangs at full droop meets the ground, as the body lies then. */
    @ParameterizedTest
    @CsvSource({"15, 10, 1, 0.001", "22, 15, 2, 0.005", "30, 8, 1.5, 0.002", "40, 12, 4, 0.01"})
    void withNoAirItFollowsTheParabola(double speed, double degrees, double height, double step) {
        ScenarioRun run = new ScenarioRun(
                CAR,
                scenario(
                        "air.density=0",
                        "scenario.speed=" + speed,
                        "ramp.angle=" + degrees,
                        "ramp.height=" + height,
                        "step=" + step));
        Simulation simulation = run.simulation();
        double left = 0;
        double reach = Double.NaN;
        for (int free = 0; simulation.gauges().groundForce() == 0 || free * step < 0.3; run.step()) {
            free = simulation.gauges().groundForce() == 0 ? free + 1 : 0;
            left = free == 0 ? simulation.position().z() : left;
            reach = simulation.position().z()
                    - lowestWheel(simulation).z()
                    + CAR.wheels().get(0).tyre().radius();
        }
        RunResult result = run.finish("", Progress.NONE);

        double angle = Math.toRadians(metric(result, "takeoff_angle_deg"));
        double up = speed * Math.sin(angle);
        double time = (up + Math.sqrt(up * up + 2 * Runs.G * (left - reach))) / Runs.G;
        assertWithin(0.5, 3.6 * speed, metric(result, "takeoff_speed_kmh"));
        assertEquals(degrees, Math.toDegrees(angle), 2.5);
        assertWithin(2, time, metric(result, "airtime_s"));
        assertWithin(2, speed * Math.cos(angle) * time, metric(result, "range_m"));
        assertWithin(2, left - CAR.mass().centre().z() + up * up / 2 / Runs.G, metric(result, "peak_height_m"));
    }

    private static VehicleSpec withVoxel(Vec3 offset, Vec3 normal, double area) {
        Voxel voxel = new Voxel(CAR.mass().centre().plus(offset), normal, area, 1, 0);
        return new VehicleSpec(
                CAR.mass(),
                new AeroBody(VoxelLayout.byHand(List.of(voxel)), Mesh.EMPTY),
                CAR.outline(),
                CAR.wheels(),
                CAR.powertrain(),
                CAR.controller());
    }

    /**
     * A voxel at r from the centre of mass has the force -½ ρ A (n · u) u. Its moment over the inertia, integrated twice over the flight, is the
     * pitch that is added to the steady turn with which the car left. The nose dips below the path, so a high voxel lifts it, and so does one on top of the tail.
     */
    @ParameterizedTest
    @CsvSource({"0, 1, 1, 0, 1, -1", "0.5, -0.4, 1, 0, 2, 1", "-2, 0, 0.2, 1, 10, -1"})
    void aVoxelTurnsTheBodyByItsMoment(double x, double z, double nx, double nz, double area, double sign) {
        Vec3 normal = new Vec3(nx, 0, nz).unit();
        double step = 0.004;
        String[] settings = {"air.density=" + DENSITY, "scenario.speed=20", "ramp.height=1.5", "step=" + step};
        ScenarioRun run = new ScenarioRun(withVoxel(new Vec3(x, 0, z), normal, area), scenario(settings));
        Simulation simulation = run.simulation();
        List<Double> pitches = new ArrayList<>();
        List<Vec3> places = new ArrayList<>();
        while (simulation.gauges().groundForce() == 0 || pitches.size() * step < 0.3) {
            if (simulation.gauges().groundForce() > 0) {
                pitches.clear();
                places.clear();
            }
            pitches.add(simulation.gauges().pitch());
            places.add(simulation.position());
            run.step();
        }
        RunResult result = run.finish("", Progress.NONE);

        double airtime = metric(result, "airtime_s");
        double rate = (pitches.get(2) - pitches.get(1)) / step;
        double turn = 0;
        for (int i = 1; i < pitches.size(); i++) {
            Vec3 velocity = places.get(i).minus(places.get(i - 1)).times(1 / step);
            Vec3 u = Transform.rotation(0, -pitches.get(i), 0)
                    .direction(velocity)
                    .plus(new Vec3(z, 0, -x).times((pitches.get(i) - pitches.get(i - 1)) / step));
            Vec3 force = u.times(-DENSITY / 2 * area * Math.max(0, normal.dot(u)));
            turn += (z * force.x() - x * force.z()) / CAR.mass().inertia().y() * (airtime - i * step) * step;
        }
        double landing = metric(result, "landing_pitch_deg");
        // The wheels slow down in the air, which drops the nose by less than a tenth of a degree.
        assertEquals(
                Math.toDegrees(turn),
                landing - Math.toDegrees(pitches.get(0) + rate * airtime),
                0.1 + 0.03 * Math.abs(Math.toDegrees(turn)));
        assertTrue(sign * Math.toDegrees(turn) > 0.5, turn + " rad");
        assertEquals(
                sign,
                Math.signum(landing - metric(jump(withVoxel(Vec3.ZERO, normal, area), settings), "landing_pitch_deg")));
    }

    @Test
    void theUsualJumpHasNothingToWarnOfAndItsLoadDoesNotTurnOnTheStep() {
        RunResult usual = jump(CAR);

        assertEquals(
                List.of(),
                subjects(usual).stream()
                        .filter(subject -> !subject.equals("landing"))
                        .toList());
        assertWithin(0.5, 80, metric(usual, "takeoff_speed_kmh"));
        assertWithin(10, metric(usual, "landing_g"), metric(jump(CAR, "step=0.005"), "landing_g"));
    }

    @Test
    void theThrottleLiftsTheNoseAndTheBrakesDropIt() {
        double[] pitch = Stream.of("1", "0", "-1")
                .mapToDouble(pedal -> metric(jump(CAR, "jump.throttle=" + pedal, "step=0.005"), "landing_pitch_deg"))
                .toArray();

        assertTrue(pitch[0] < pitch[1] - 1 && pitch[1] < pitch[2] - 1, Arrays.toString(pitch));
    }

    @Test
    void aWeakCarPassesTheLipAtTheSpeedAndSaysHow() {
        RunResult weak = Runs.runOf("hatchback", "jump", "drive.power=2000", "scenario.speed=30", "step=0.005");

        assertWithin(0.5, 108, metric(weak, "takeoff_speed_kmh"));
        assertTrue(
                weak.warnings().stream().anyMatch(warning -> warning.contains("by its own power")),
                weak.warnings()::toString);
    }

    @Test
    void aTumbleKeepsItsFigures() {
        RunResult bad = jump(
                withVoxel(new Vec3(0, 0, -1.5), Vec3.X, 2),
                "scenario.speed=30",
                "ramp.angle=20",
                "ramp.height=4",
                "step=0.005");

        assertTrue(bad.isOk(), bad::status);
        assertTrue(Math.abs(metric(bad, "landing_pitch_deg")) > 45);
        assertTrue(metric(bad, "landing_g") > 3);
        assertTrue(subjects(bad).contains("landing"), bad.warnings()::toString);
    }

    @Test
    void withoutAFlightItSaysWhy() {
        RunResult slow =
                jump(CAR, "scenario.speed=3", "ramp.height=0.05", "ramp.angle=2", "ramp.distance=5", "step=0.01");

        assertTrue(
                slow.reading("airtime_s").reason().contains("did not leave the ground"),
                slow.reading("airtime_s")::reason);
        assertRefused(() -> scenario("ramp.angle=0"), "needs a ramp");
        assertRefused(() -> scenario("ramp.angle=1e-6"), "km long");
        assertRefused(() -> scenario("scenario.speed=0"), "at least 0.5 m/s");
    }

    @Test
    void aRampHasItsAngleAndHeightAndNoKinkAtItsFoot() {
        Ground ground = scenario("ramp.angle=20", "ramp.height=3", "ramp.distance=12")
                .conditions()
                .ground();
        double[] heights = IntStream.range(0, 4000)
                .mapToDouble(i -> ground.height(i * 0.01, 1))
                .toArray();
        double[] slopes = IntStream.range(1, heights.length)
                .mapToDouble(i -> Math.toDegrees(Math.atan((heights[i] - heights[i - 1]) / 0.01)))
                .takeWhile(slope -> slope > -1)
                .toArray();

        assertEquals(0, heights[1199], 0);
        assertTrue(heights[1210] > 0);
        assertEquals(3, heights[slopes.length], 0.01);
        assertEquals(20, slopes[slopes.length - 1], 0.01);
        assertTrue(IntStream.range(1, slopes.length).allMatch(i -> slopes[i] - slopes[i - 1] < 1));
        assertEquals(0, ground.height(20, 4.1), 0);
    }

    @Test
    void theExamplesHighVoxelsLandItFlat() {
        Study study = Fixtures.example("stunt-car");
        study.getScenarios().get(0).setStep(0.005);
        Comparison answer = Answers.compare(study, "jump");

        assertTrue(Answers.value(answer, "landing_pitch_deg", 0) > 10);
        assertEquals(0, Answers.value(answer, "landing_pitch_deg", 1), 3);
        assertTrue(Answers.value(answer, "landing_pitch_deg", 2) > Answers.value(answer, "landing_pitch_deg", 0));
    }

    @Test
    void theSpeedIsAlsoMetAtARampThatIsPartOfTheGround() {
        RunResult result = jump(CAR, "ramp.angle=0", "road.start=large-ramp", "scenario.speed=25", "step=0.005");

        assertWithin(0.5, 90, metric(result, "takeoff_speed_kmh"));
        assertEquals(14, metric(result, "takeoff_angle_deg"), 1);
    }

    @Test
    void aRampThatIsTooSharpForTheNoseIsNamed() {
        assertTrue(subjects(jump(CAR, "ramp.angle=50", "ramp.height=0.6", "step=0.005"))
                .contains("body-contact"));
    }

    @Test
    void aStepThatCoversMuchOfTheWheelbaseIsNamed() {
        assertTrue(jump(CAR, "step=0.02").findings().stream()
                .anyMatch(found ->
                        found.subject().equals("step") && found.message().contains("0.44 m")));
    }
}
