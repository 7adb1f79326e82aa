package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.scenario.RunResult;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.dynamics.scenario.ScenarioRun;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.Study;
import org.voxdrag.model.file.StudyFile;
import org.voxdrag.model.rules.Configurations;
import org.voxdrag.study.Assembly;
import org.voxdrag.study.Plan;
import org.voxdrag.study.Workshop;

/** Runs whose figures cannot be trusted say so. */
class DoubtfulRunsTest {
    private static RunResult run(String example, ScenarioKind kind, Consumer<Scenario> change) {
        Study study = StudyFile.load(Fixtures.ROOT.resolve("examples/" + example + ".voxdrag"));
        Scenario scenario = study.getScenarios().stream()
                .filter(each -> Plan.kindOf(each) == kind)
                .findFirst()
                .orElseThrow();
        change.accept(scenario);
        Assembly assembly = new Workshop().assemble(Configurations.resolve(study.getBaseline()), Progress.NONE);
        return new ScenarioRun(assembly.spec(), Workshop.scenario(scenario)).finish("", Progress.NONE);
    }

    @Slow
    @Test
    void aStepThatIsTooLongForTheSpinOrTheAirGivesAWarning() {
        assertFalse(run("weathervane", ScenarioKind.FLIGHT, scenario -> scenario.setDuration(1))
                .warnings()
                .toString()
                .contains("step"));
        for (Consumer<Scenario> change : List.<Consumer<Scenario>>of(
                scenario -> scenario.setSpinX(1000), scenario -> scenario.setAirDensity(2000))) {
            RunResult result =
                    run("weathervane", ScenarioKind.FLIGHT, change.andThen(scenario -> scenario.setDuration(0.1)));
            assertTrue(
                    result.warnings().toString().contains("the step is too long"),
                    result.warnings().toString());
        }
    }

    @Slow
    @Test
    void aCarThatLeavesItsCourseHasNoTopSpeed() {
        // Spinning rear wheels have no grip left to hold the tail.
        RunResult result = Runs.run(
                "top-speed",
                "controller=standard",
                "axle.front.driven=false",
                "axle.rear.driven=true",
                "drive.torque=2500",
                "cg.y=0.05");
        assertTrue(result.reading("top_speed_kmh").reason().contains("left its course"), result.toString());
    }

    @Slow
    @Test
    void aCarThatTheAirHoldsOffTheRoadDoesNotStart() {
        RunResult result = run("hatchback", ScenarioKind.BRAKE, scenario -> {
            scenario.setAirDensity(2000);
            scenario.setSpeed(500);
        });
        assertEquals("the vehicle does not stay on the road at the start", result.status());
        assertTrue(
                result.readings().stream().allMatch(reading -> reading.value().isEmpty()));
    }
}
