package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.voxdrag.core.tests.Fixtures.assertWithin;
import static org.voxdrag.core.tests.FlightTest.value;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.voxdrag.aero.Atmosphere;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.scenario.Channel;
import org.voxdrag.dynamics.scenario.RunResult;
import org.voxdrag.study.Comparison;
import org.voxdrag.study.Plan;
import org.voxdrag.study.Request;
import org.voxdrag.study.Workshop;

/** The parachute example, whose 80 kg and 50 m² sink at √(2 m g / ρ A). */
@Slow
class FallingTest {
    private static final Workshop WORKSHOP = new Workshop();

    private static RunResult fall(String settings) {
        Request request = new Request(List.of(), List.of(), List.of(settings.split(" ")));
        return Comparison.run(Plan.of(Fixtures.example("parachute"), request), WORKSHOP, Progress.NONE)
                .columns()
                .get(0)
                .results()
                .get(0);
    }

    private static double terminalSpeed(double density) {
        return Math.sqrt(2 * 80 * 9.81 / (density * 50));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.002, 0.005, 0.02})
    void theTerminalSpeedDoesNotDependOnTheStep(double step) {
        RunResult result = fall("step=" + step);
        assertWithin(0.02, terminalSpeed(1.225), value(result, "final_speed_m_s"));
        assertEquals(0, value(result, "glide_ratio"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "flight.height=3000",
                "flight.height=3000 air.altitude=3000 air.temperature=-4.5",
                "flight.height=0 air.altitude=3000 air.temperature=-4.5"
            })
    void fromThreeThousandMetresItSlowsAsTheAirThickens(String start) {
        RunResult result = fall("air.source=atmosphere scenario.duration=600 step=0.02 " + start);
        assertWithin(0.1, terminalSpeed(1.225), value(result, "final_speed_m_s"));
        // The standard atmosphere's table gives 0.9091 kg/m³ at 3,000 m; after 4 s it is 20 m lower.
        assertWithin(0.3, terminalSpeed(0.9091), result.trace().value(200, Channel.SPEED));
    }

    @Test
    void theTimeOfTheFallFollowsFromTheDensityOnTheWay() {
        // Simpson's rule over the table's densities at 0, 1,500 and 3,000 m.
        double time = 500 * (1 / terminalSpeed(1.225) + 4 / terminalSpeed(1.0581) + 1 / terminalSpeed(0.9091));
        RunResult result =
                fall("air.source=atmosphere scenario.duration=600 step=0.02 flight.height=3000 scenario.speed=0");
        assertWithin(0.2, time, value(result, "time_s"));
    }

    @Test
    void whatIsHeldOrAssumedOfTheAirIsNamed() {
        RunResult typed = fall("air.density=0.9091 flight.height=3000 scenario.duration=600 step=0.02");
        assertWithin(0.02, terminalSpeed(0.9091), value(typed, "final_speed_m_s"));
        assertTrue(
                typed.warnings().toString().contains("0.9091 kg/m³ is held"),
                typed.warnings().toString());

        RunResult high = fall("air.source=atmosphere air.altitude=3000 air.temperature=-4.5 scenario.duration=600");
        assertWithin(1e-6, 300, value(high, "drop_m"));
        assertTrue(
                high.warnings().toString().contains("below, at 2700 m"),
                high.warnings().toString());
    }

    @ParameterizedTest
    @CsvSource({
        "-500, 1.2849",
        "11000, 0.36392",
        "20000, 0.088035",
        "32000, 0.013225",
        "47000, 0.0014275",
        "71000, 0.000064211"
    })
    void theAirThinsAsInTheStandardsTable(double altitude, double density) {
        assertWithin(0.05, density, Atmosphere.density(altitude, Atmosphere.temperature(altitude)));
    }
}
