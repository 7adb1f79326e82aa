package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.voxdrag.core.tests.Fixtures.assertRefused;
import static org.voxdrag.core.tests.Fixtures.assertWithin;
import static org.voxdrag.core.tests.Runs.G;
import static org.voxdrag.core.tests.Runs.LOSSLESS;
import static org.voxdrag.core.tests.Runs.column;
import static org.voxdrag.core.tests.Runs.metric;
import static org.voxdrag.core.tests.Runs.run;
import static org.voxdrag.core.tests.Runs.runOf;
import static org.voxdrag.core.tests.Runs.with;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.EnergyCause;
import org.voxdrag.dynamics.Table;
import org.voxdrag.dynamics.scenario.Channel;
import org.voxdrag.dynamics.scenario.RunResult;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.VoxdragPackage;
import org.voxdrag.model.tables.StoredTable;
import org.voxdrag.study.Evaluator;
import org.voxdrag.study.Plan;
import org.voxdrag.study.Request;
import org.voxdrag.study.Templates;

/** The standard tests, their tables and their energy. */
class ScenariosTest {
    @TempDir
    private Path folder = Path.of("");

    private String file(String text) throws IOException {
        return "scenario.file=" + Files.writeString(folder.resolve("table.csv"), text);
    }

    private String circle(double radius, int points) throws IOException {
        return file(IntStream.range(0, points)
                .mapToObj(i ->
                        radius * Math.cos(2 * Math.PI * i / points) + "," + radius * Math.sin(2 * Math.PI * i / points))
                .collect(Collectors.joining("\n", "x,y\n", "")));
    }

    @Slow
    @ParameterizedTest
    @EnumSource(ScenarioKind.class)
    void theEnergyAccountCloses(ScenarioKind kind) {
        for (String example : List.of("hatchback", "van")) {
            RunResult result = runOf(
                    example,
                    kind.key(),
                    "road.grade=2",
                    "road.camber=1",
                    "wind.head=3",
                    "road.bump.height=0.05",
                    "group.surface.voxels=200");
            assertTrue(result.isOk(), result::status);
            assertTrue(result.energy().imbalance() < 0.005, () -> example + ": " + result.energy());
        }
    }

    @Slow
    @ParameterizedTest
    @CsvSource({"hatchback,''", "formula-student,limit.forward", "solar-car,flow-angle aero.shape", "van,flow-angle"})
    void theExamplesRunWithNoFindingsButTheLimitsThatTheyMeet(String example, String subjects) {
        assertEquals(
                subjects,
                new Evaluator()
                        .compare(Fixtures.example(example), Request.EVERYTHING, Progress.NONE).findings().stream()
                                .map(remark -> remark.finding().subject())
                                .collect(Collectors.joining(" ")));
    }

    @Test
    void aSteadyClimbCostsItsRoadLoadOverTheEfficiency() throws IOException {
        RunResult result = run(
                "cycle",
                file("time,speed (km/h),grade (%)\n0,54,2\n200,54,2\n"),
                "tyre.rolling=0.01",
                "drive.auxiliary=500");
        double air = 1.2 * 0.7 / 2 * 15 * 15;
        double force = air + 15 / (0.35 * 0.35) + 1500 * G * (0.01 + 0.02);
        assertWithin(0.1, 3000, metric(result, "distance_m"));
        assertWithin(1, air / 3.6, metric(result, "aero_wh_km"));
        // The Unity-style tyre is soft: it slips by 1.7 % under this force.
        double consumption = (force * 1.017 / 0.88 + 500 / 15.0) / 3.6;
        assertWithin(1, consumption, metric(result, "energy_wh_km"));
        assertWithin(1, 50_000 / consumption, metric(result, "range_km"));
        assertWithin(0.2, 1500 * G * 60, result.energy().spent(EnergyCause.POTENTIAL));
    }

    @Test
    void theMotorTakesBackItsShareOfTheBraking() throws IOException {
        RunResult result = run(
                "cycle",
                with(LOSSLESS, file("time,speed\n0,20\n40,0\n"), "tyre.model=preset", "drive.regeneration=0.7"));
        assertWithin(1, -0.7 * 0.88 * 1540 * 20 * 20 / 2, result.energy().supplied());
    }

    @Test
    void anEngineBurnsByItsWillansLineAndStopsAtItsLimiter() throws IOException {
        String[] engine = {
            "controller=standard", "tyre.model=preset", "wheel.damping=0", "engine.losses=typed", "drive.torque=2000"
        };
        double crank = 25 / 0.35 * 0.8 * 4;
        double power = (1.2 * 0.7 / 2 * 25 * 25 * 25 / 0.92 + 22 * crank) / 0.38;
        assertWithin(
                1,
                power / 25 * 1e5 / (8.9 * 3.6e6),
                metric(run("cycle", with(engine, file("time,speed\n0,25\n300,25\n"))), "fuel_l_100km"));
        assertWithin(
                1.1,
                3.6 * 6200 * Math.PI / 30 / (2 * 4) * 0.35,
                metric(run("top-speed", with(engine, "engine.gears=3.5 2")), "top_speed_kmh"));
    }

    @Test
    void aFeebleCarSaysThatItCouldNotKeepUp() {
        assertTrue(run("cycle", "scenario.duration=100").warnings().toString().contains("could not keep up"));
    }

    @Slow
    @ParameterizedTest
    @CsvSource({"udds, 11990", "hwfet, 16507", "wltc_3b, 23266"})
    void theHatchbackFollowsTheStandardCycles(String cycle, double metres) {
        RunResult result = runOf("hatchback", "cycle", "scenario.file=" + Fixtures.sample("cycles", cycle + ".csv"));
        assertWithin(0.1, metres, metric(result, "distance_m"));
        assertEquals(List.of(), result.warnings());
    }

    @Slow
    @ParameterizedTest
    @CsvSource({
        "hatchback, 0, 100",
        "hatchback, 0, 25",
        "classic, 0, 100",
        "classic, 0, 20",
        "formula-student, 0, 9.125",
        "formula-student, 1, 40",
        "van, 0, 50",
        "solar-car, 0, 30"
    })
    void aLapOfACircleAgreesWithTheCircle(String example, int vehicle, double radius) throws IOException {
        Plan lap = Runs.plan(example, "lap", circle(radius, 120));
        Plan circle = Runs.plan(example, "circle", "circle.radius=" + radius);
        RunResult result = run(lap.vehicles().get(vehicle), lap.scenarios().get(0));
        assertWithin(0.01, 2 * Math.PI * radius, metric(result, "distance_m"));
        double speed =
                metric(run(circle.vehicles().get(vehicle), circle.scenarios().get(0)), "max_speed_kmh") / 3.6;
        assertWithin(2, 2 * Math.PI * radius / speed, metric(result, "lap_time_s"));
    }

    @Slow
    @Test
    void roundedCoordinatesDoNotReadAsBends() throws IOException {
        double exact = metric(runOf("hatchback", "lap", circle(50, 180)), "lap_time_s");
        String rounded = Files.readString(folder.resolve("table.csv"))
                .lines()
                .skip(1)
                .map(line -> Arrays.stream(line.split(","))
                        .map(cell -> "" + Math.round(10 * Double.parseDouble(cell)) / 10.0)
                        .collect(Collectors.joining(",")))
                .collect(Collectors.joining("\n", "x,y\n", ""));
        assertWithin(1, exact, metric(runOf("hatchback", "lap", file(rounded)), "lap_time_s"));
    }

    @Test
    void fourCornersAreARectangleAndNotACircle() throws IOException {
        RunResult result = runOf("hatchback", "lap", file("x,y\n0,0\n200,0\n200,100\n0,100\n0,0\n"));
        assertWithin(3, 600, metric(result, "distance_m"));
        assertTrue(metric(result, "min_speed_kmh") < 40
                && result.warnings().toString().contains("4 sharp corners"));
    }

    @Slow
    @Test
    void theDriverKeepsToTheLineOnACamber() {
        assertTrue(Arrays.stream(column(runOf("hatchback", "accelerate", "road.camber=10", "wind.side=10"), Channel.Y))
                .allMatch(y -> Math.abs(y) < 1));
    }

    @Test
    void anOpenStraightIsALaunch() throws IOException {
        assertWithin(
                0.5,
                Math.sqrt(2 * 300 * 1540 * 0.35 / 300),
                metric(run("lap", with(LOSSLESS, file("x,y\n0,0\n300,0\n"))), "lap_time_s"));
    }

    @Slow
    @Test
    void aRealTrackHasItsLength() {
        assertWithin(
                0.2,
                2296,
                metric(
                        runOf("hatchback", "lap", "scenario.file=" + Fixtures.sample("tracks", "Norisring.csv")),
                        "distance_m"));
    }

    @Test
    void aLaneChangeIsCleanUntilTheTyresGiveOut() {
        assertEquals(0, metric(runOf("hatchback", "lane-change"), "cones_hit"));
        assertTrue(metric(runOf("hatchback", "lane-change", "road.grip=0.2"), "cones_hit") > 0);
    }

    @Test
    void eachRowOfInputsHoldsUntilTheNext() throws IOException {
        double rate = 2 * 150 / 0.35 / 1540;
        assertWithin(
                0.5,
                rate * (4 * 4 / 2.0 + 4 * 5),
                metric(
                        run("inputs", with(LOSSLESS, file("time,throttle,steer\n1,1,0\n5,0,0\n10,0,0\n"))),
                        "distance_m"));
        double[] y = column(run("inputs", file("time,throttle,steer\n0,1,0.5\n"), "scenario.duration=5"), Channel.Y);
        assertTrue(y[y.length - 1] > 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Time [s];Speed [km/h]\r\n0;0\r\n10,0;36,0\r\n",
                "My cycle\n\nspeed_kmh\ttime_s\n0\t5\n\n36\t15\n",
                "\uFEFFcycSecs,cycMps,cycGrade,cycRoadType\n0,0,0,0\n10,10,0,0\n",
                "# t (ms) v\n0 0\n10000 10\n"
            })
    void variantsOfACycleGiveTheCleanOne(String text) {
        Scenario scenario = Templates.scenario(ScenarioKind.CYCLE);
        scenario.setTable(text);
        Table table = StoredTable.tableOf(scenario, VoxdragPackage.Literals.SCENARIO__TABLE);
        assertEquals(10, table.end(), 1e-12);
        assertEquals(5, table.between(1, 5), 1e-12);
    }

    @Test
    void aBadTableNamesItsPlace() {
        assertRefused(() -> run("cycle", file("time,speed\n0,0\n1,fast\n")), "line 3, column speed", "'fast'");
        assertRefused(() -> run("cycle", file("time,speed\n0,0\n9,120\n")), "line 3", "km/h");
        assertRefused(() -> run("cycle", file("time,speed\n#N/A,0\n1,1\n2,0\n")), "line 2, column time");
        assertRefused(() -> run("cycle", file("time,speed\n0,0\n0,1\n")), "line 3, column time");
        assertRefused(() -> run("inputs", file("time,throttle,steer\n0,2,0\n")), "line 2, column throttle", "-1 to 1");
        assertRefused(() -> run("lap", file("x,y\n49.43,11.12\n49.44,11.13\n")), "metres");
    }
}
