package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.voxdrag.core.tests.Fixtures.assertWithin;
import static org.voxdrag.core.tests.Runs.metric;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.voxdrag.dynamics.scenario.RunResult;

/** The sprint, the skid pad and the endurance. */
@Slow
class RaceEventsTest {
    private final Path folder;

    RaceEventsTest(@TempDir Path folder) {
        this.folder = folder;
    }

    /** The classic example has 1540 kg with its wheels, and two driven wheels of 0.35 m. */
    @Test
    void aSprintAtOneTorqueTakesTheRootOfTwiceTheDistanceOverTheAcceleration() {
        RunResult result = Runs.run("sprint", Runs.with(Runs.LOSSLESS, "drive.torque=500"));
        assertWithin(1, Math.sqrt(2 * 75 / (2 * 500 / 0.35 / 1540)), metric(result, "time_s"));
    }

    /** A point would take 2π √(r / µg). On a tight circle the wheels point away from its tangent, which costs a little. */
    @ParameterizedTest
    @CsvSource({"50, 1", "9.125, 2"})
    void aSkidPadIsDrivenAtTheTyresGrip(double radius, double percent) {
        RunResult result = Runs.run(
                "skidpad",
                Runs.with(
                        Runs.STIFF,
                        "circle.radius=" + radius,
                        "cg.height=0.05",
                        "drive.torque=2000",
                        "steer.top=30",
                        "tyre.sideways.extremum.slip=0.01"));
        assertWithin(percent, 2 * Math.PI * Math.sqrt(radius / Runs.G), metric(result, "lap_time_s"));
    }

    /** On a circle so wide that the power alone sets the speed, the energy for a distance gives that speed: E η / d = ½ ρ CdA v². */
    @Test
    @Tag("thorough")
    void anEnduranceFindsThePowerThatJustEmptiesTheBattery() throws IOException {
        Path track = Files.writeString(folder.resolve("ring.csv"), "length,radius\n" + 2 * Math.PI * 2000 + ",2000\n");
        RunResult result = Runs.runOf(
                "hatchback",
                "endurance",
                "scenario.file=" + track,
                "aero.cda=0.7",
                "tyre.rolling=0",
                "wheel.damping=0",
                "drive.auxiliary=0",
                "drive.efficiency=0.9",
                "drive.battery=2");
        double force = 2 * 3.6e6 * 0.9 / 22_000;
        double speed = Math.sqrt(2 * force / 1.225 / 0.7);
        assertWithin(0.01, 2, metric(result, "energy_kwh"));
        assertWithin(1, 22_000 / speed, metric(result, "time_s"));
        assertWithin(1, force * speed, metric(result, "power_limit_w"));
    }

    @Test
    void anEnduranceUsesItsBatteryOrSaysWhyNot() throws IOException {
        String track = "scenario.file="
                + Files.writeString(folder.resolve("oval.csv"), "length,radius\n60,0\n31.416,10\n60,0\n31.416,10\n");
        RunResult easy = Runs.runOf("formula-student", "endurance", track, "drive.battery=100", "drive.power=50kW");
        assertWithin(0.1, 50_000, metric(easy, "power_limit_w"));
        assertTrue(easy.warnings().toString().contains("lasts at full power"));
        double half = metric(easy, "energy_kwh") / 2;
        RunResult saving = Runs.runOf("formula-student", "endurance", track, "drive.battery=" + half);
        assertWithin(0.01, half, metric(saving, "energy_kwh"));
        assertTrue(metric(saving, "time_s") > metric(easy, "time_s"));
        assertTrue(Runs.runOf("formula-student", "endurance", track, "drive.battery=0.05")
                .reading("time_s")
                .reason()
                .contains("at no power"));
    }
}
