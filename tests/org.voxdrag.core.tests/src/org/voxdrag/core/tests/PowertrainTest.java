package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.voxdrag.core.tests.Fixtures.assertRefused;
import static org.voxdrag.core.tests.Fixtures.assertWithin;
import static org.voxdrag.core.tests.Runs.metric;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.voxdrag.dynamics.LossMap;
import org.voxdrag.dynamics.Motor;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.Table;
import org.voxdrag.dynamics.scenario.RunResult;
import org.voxdrag.study.Workshop;

/** Motors and engines from their data sheets, against closed forms. */
@Slow
class PowertrainTest {
    private static final double RADIUS = 0.31;
    private static final double RPM = Math.PI / 30;
    /** At 72 km/h, the road load of this car is 150 + 0.5 × 20² N. */
    private static final double FORCE = 350;

    private static final String[] CRUISING = {
        "roadload.a=150", "roadload.c=0.5", "drive.auxiliary=0", "scenario.speed=20", "cruise.wind=0", "step=20ms"
    };
    private static final String[] ENGINE =
            Runs.with(CRUISING, "drive.kind=engine", "engine.gears=1", "engine.final=3", "engine.gear.efficiency=0.9");

    private final Path folder;

    PowertrainTest(@TempDir Path folder) {
        this.folder = folder;
    }

    private String file(String key, String text) throws IOException {
        return key + "=" + Files.writeString(Files.createTempFile(folder, "table", ".csv"), text);
    }

    private static RunResult run(String scenario, String[] base, String... more) {
        return Runs.runOf("hatchback", scenario, Runs.with(base, more));
    }

    @Test
    void theMotorsSpeedLimitSetsTheTopSpeedAndIsNamed() {
        RunResult result = Runs.runOf("hatchback", "top-speed", "motor.ratio=10", "motor.speed=12000rpm");
        assertWithin(0.5, 3.6 * 12_000 * RPM / 10 * RADIUS, metric(result, "top_speed_kmh"));
        assertTrue(result.warnings().toString().contains("speed limit sets the top speed"));
    }

    @Test
    void theCurveOfEachMotorGivesTheForceThroughTheRatio() throws IOException {
        Simulation car = Runs.simulationOf(
                "hatchback",
                4000 * RPM / 8 * RADIUS,
                "motor.ratio=8",
                "motor.count=2",
                file("motor.curve", "rpm;Nm\n0;60\n2000;60\n6000;20\n"));
        assertWithin(1, 2 * 40 * 8 / RADIUS, car.gauges().driveForce());
    }

    @Test
    void theSocketGivesTheBatterysEnergyAndTheChargingLoss() {
        RunResult result = run("cruise", CRUISING, "drive.efficiency=0.8", "drive.charging=0.9");
        assertWithin(1, FORCE / 0.8 / 3.6, metric(result, "energy_wh_km"));
        assertWithin(1, FORCE / 0.8 / 0.9 / 3.6, metric(result, "socket_wh_km"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rpm,torque,efficiency\n0,0,0\n1000,5,0.8\n1000,50,0.8\n9000,5,0.8\n9000,30,0.8\n9000,50,\n",
                "Map of the motor\n\nSpeed (rpm);Torque (Nm);Efficiency (%)\n1000;50;80,0\n9003;5;80\n1002;5;80\n8998;50;80\n",
                "Nm \\ rpm,1000,5000,9000\n5,80,80,80\n20,80,80,80\n50,80,80,\n",
                ";5;20;50\n1000;0,8;0,8;0,8\n9000;0,8;0,8;0,8\n"
            })
    void aMapOfOneEfficiencyGivesThatEfficiency(String map) throws IOException {
        RunResult result =
                run("cruise", CRUISING, "motor.ratio=8", file("motor.map", map), "motor.gear.efficiency=0.95");
        assertWithin(1, FORCE / 0.8 / 0.95 / 3.6, metric(result, "energy_wh_km"));
    }

    @Test
    void aMapWithAHoleIsRefusedByItsPlace() throws IOException {
        String rows =
                file("motor.map", "rpm,torque,efficiency\n1000,5,80\n1000,20,\n1000,50,80\n9000,5,80\n9000,50,80\n");
        assertRefused(() -> run("cruise", CRUISING, rows), "line 3", "hole");
        String grid = file("motor.map", "x,1000,9000\n5,80,80\n20,80,\n50,80,80\n");
        assertRefused(() -> run("cruise", CRUISING, grid), "row of 20, under 9000", "hole");
        String light = file("motor.map", "x,1000,9000\n5,,80\n20,80,80\n50,80,80\n");
        assertRefused(() -> run("cruise", CRUISING, light), "row of 5, under 1000", "hole");
        String over = file("motor.map", "rpm,torque,efficiency\n1000,5,80\n1000,50,120\n9000,5,80\n9000,50,80\n");
        assertRefused(() -> run("cruise", CRUISING, over), "line 3", "between 0 and 100");
    }

    @Test
    void theLossModelReachesItsBestEfficiencyAndNoMore() {
        Simulation car = Runs.simulationOf(
                "hatchback", 0, "motor.ratio=9", "motor.torque=170", "motor.speed=14000rpm", "motor.efficiency=0.93");
        LossMap map = ((Motor.Electric) car.spec().powertrain().motor())
                .machine()
                .losses()
                .orElseThrow();
        double best = 0;
        for (double speed = 10; speed < 14_000 * RPM; speed += 10) {
            for (double torque = 1; torque < 170; torque++) {
                best = Math.max(best, 1 / (1 + map.at(speed, torque) / (speed * torque)));
            }
        }
        assertEquals(0.93, best, 0.001);
    }

    @Test
    void regenerationKeepsToItsLimit() {
        Simulation car = Runs.simulationOf("hatchback", 30, "drive.regeneration.limit=10kW");
        Runs.drive(car, 1, -0.3, 0);
        assertWithin(1, -10_000, car.gauges().power());
    }

    @ParameterizedTest
    @CsvSource({"petrol, 745, 2348", "diesel, 835, 2689"})
    void aFuelMapGivesLitresMilesAndCarbon(String fuel, double gramsInLitre, double carbon) throws IOException {
        RunResult result = run(
                "cruise",
                ENGINE,
                "engine.type=" + fuel,
                file("engine.map", "rpm,torque,bsfc (g/kWh)\n800,10,300\n800,200,300\n6500,10,300\n6500,200,300\n"));
        double litres = FORCE * 1e5 / 0.9 / 3.6e6 * 300 / gramsInLitre;
        assertWithin(1, litres, metric(result, "fuel_l_100km"));
        assertWithin(1, 235.215 / litres, metric(result, "fuel_mpg"));
        assertWithin(1, carbon * litres / 100, metric(result, "co2_g_km"));
    }

    @Test
    void noFuelIsUsedOnOverrunOrAtRestWithStopStart() {
        String[] typed = {"drive.kind=engine", "drive.auxiliary=0", "engine.friction=20", "engine.efficiency=0.4"};
        Simulation braking = Runs.simulationOf("hatchback", 30, typed);
        Runs.drive(braking, 1, -0.3, 0);
        assertEquals(0, braking.energy().supplied());
        Simulation idling = Runs.simulationOf("hatchback", 0, typed);
        Runs.drive(idling, 1, 0, 0);
        assertWithin(0.1, 20 * 1000 * RPM / 0.4, idling.energy().supplied());
        Simulation stopped = Runs.simulationOf("hatchback", 0, Runs.with(typed, "engine.stopstart=true"));
        Runs.drive(stopped, 1, 0, 0);
        assertEquals(0, stopped.energy().supplied());
    }

    @Test
    void theEnginesInertiaAddsToTheMassByTheSquareOfItsRatio() throws IOException {
        Simulation car = Runs.simulationOf(
                "hatchback",
                6,
                Runs.with(
                        Runs.LOSSLESS,
                        "tyre.rolling=0",
                        file("engine.curve", "rpm,torque\n800,60\n7000,60\n"),
                        "engine.gears=2.5",
                        "engine.final=4",
                        "engine.gear.efficiency=1",
                        "engine.inertia=0.3"));
        Runs.drive(car, 3, 1, 0);
        assertWithin(
                1,
                60 * 10 / RADIUS / (car.spec().effectiveMass() + 0.3 * 100 / RADIUS / RADIUS),
                car.gauges().acceleration());
    }

    /** Where the drag coefficient does not change with yaw, the mean of the squared airspeed is v² + w². */
    @Test
    void aCruiseAveragesTheWindOverItsDirections() throws IOException {
        String table = file(
                "aero.yaw.table",
                IntStream.range(0, 20)
                        .mapToObj(yaw -> yaw + ",0.3,0")
                        .collect(Collectors.joining("\n", "yaw,cd,cs\n", "\n")));
        double calm = metric(run("cruise", CRUISING, table), "aero_wh_km");
        assertWithin(0.5, 1 + 25.0 / 400, metric(run("cruise", CRUISING, table, "cruise.wind=5"), "aero_wh_km") / calm);
    }

    @ParameterizedTest
    @CsvSource({"udds, 1369, 11990", "hwfet, 765, 16507", "us06, 600, 12888", "wltc, 1800, 23266", "nedc, 1180, 11013"})
    void theStandardCyclesHaveTheirPublishedLengths(String name, double seconds, double metres) {
        Table table = Workshop.scenario(Runs.plan("hatchback", "cycle", "scenario.cycle=" + name)
                        .scenarios()
                        .get(0))
                .manoeuvre()
                .table();
        assertEquals(seconds, table.end());
        assertWithin(
                0.2,
                metres,
                IntStream.range(0, (int) seconds)
                        .mapToDouble(second -> table.between(1, second + 0.5))
                        .sum());
    }
}
