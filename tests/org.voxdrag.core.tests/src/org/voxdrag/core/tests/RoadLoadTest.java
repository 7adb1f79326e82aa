package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.voxdrag.core.tests.Fixtures.assertRefused;
import static org.voxdrag.core.tests.Fixtures.assertWithin;
import static org.voxdrag.core.tests.Runs.metric;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.scenario.RunResult;
import org.voxdrag.model.Study;
import org.voxdrag.study.Evaluator;
import org.voxdrag.study.Plan;
import org.voxdrag.study.Request;
import org.voxdrag.study.calibration.StoredSettings;

/** A vehicle that is given as the A, B and C of a coastdown. */
@Slow
class RoadLoadTest {
    private static final String[] MEASURED = {"mass=1800", "roadload.a=150", "roadload.b=2", "roadload.c=0.45"};

    private static RunResult coast(String... settings) {
        return Runs.runOf("hatchback", "coastdown", Runs.with(settings, "step=20ms"));
    }

    @ParameterizedTest
    @CsvSource({
        "150, 2, 0.45, 150, 2, 0.45",
        "30 lbf, -0.2 lbf/mph, 0.02 lbf/mph^2, 133.447, -1.99008, 0.445167",
        "120 N, 0.5 N/(km/h), 0.03 N/(km/h)², 120, 1.8, 0.3888"
    })
    void aCoastdownGivesBackWhatWentIn(String a, String b, String c, double siA, double siB, double siC) {
        RunResult result = coast("mass=1800", "roadload.a=" + a, "roadload.b=" + b, "roadload.c=" + c);
        assertWithin(0.5, siA, metric(result, "road_load_a_n"));
        assertWithin(2, siB, metric(result, "road_load_b_n_s_m"));
        assertWithin(0.5, siC, metric(result, "road_load_c_n_s2_m2"));
    }

    @Test
    void massAndTyresShowOnTop() {
        assertWithin(0.5, 150 * 2400 / 1800.0, metric(coast(Runs.with(MEASURED, "mass=2400")), "road_load_a_n"));
        RunResult better = coast(
                "tyre.rolling=0.011",
                "mass=1800",
                "roadload.a=150",
                "roadload.b=2",
                "roadload.c=0.45",
                "tyre.rolling=0.009");
        assertWithin(0.5, 150 - 0.002 * 1800 * Runs.G, metric(better, "road_load_a_n"));
    }

    @Test
    void aChangeOfShapeShowsOnTopAsItDoesOnTheSameDragArea() {
        String wider = "part.body.scale.y=1.1";
        double fromC = metric(coast(Runs.with(MEASURED, wider)), "road_load_c_n_s2_m2");
        assertTrue(fromC > 1.03 * 0.45);
        assertWithin(0.2, metric(coast("aero.cda=" + 0.9 / 1.225, wider), "road_load_c_n_s2_m2"), fromC);
    }

    @Test
    void aConfigurationsMassShowsOnTopOfAStoredRoadLoad() {
        Study study = Fixtures.example("van");
        StoredSettings.store(
                study.getDesigns().get(0),
                Optional.empty(),
                List.of("roadload.a=220", "roadload.c=1"),
                new Evaluator(),
                Progress.NONE);
        Plan plan = Plan.of(study, new Request(List.of("Laden"), List.of("coastdown"), List.of("step=20ms")));
        assertWithin(
                1,
                220 * 3400 / 2250.0,
                metric(Runs.run(plan.vehicles().get(0), plan.scenarios().get(0)), "road_load_a_n"));
    }

    @Test
    void aLoadThatWouldPushIsRefused() {
        assertRefused(() -> coast("roadload.a=100", "roadload.b=-20", "roadload.c=0.4"), "falls below 0 at 90 km/h");
    }
}
