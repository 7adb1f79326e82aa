package org.voxdrag.ui.simulation.internal;

import java.util.List;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Palette;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.dynamics.scenario.ScenarioRun;
import org.voxdrag.dynamics.scenario.ScenarioSpec;
import org.voxdrag.model.Design;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.Study;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.rules.Configurations;
import org.voxdrag.study.Assembly;
import org.voxdrag.study.Templates;
import org.voxdrag.study.Workshop;
import org.voxdrag.ui.internal.StudyDocument;
import org.voxdrag.ui.internal.viewport.VehicleLook;

/**
 * What is to be driven, copied out of the study so that other threads can work on it.
 *
 * @param automatic whether the scenario drives, rather than only giving the air and the road
 */
record DriveOrder(Vehicle vehicle, int colour, ScenarioSpec scenario, boolean automatic) {
    /** What came of preparing a drive. */
    sealed interface Prepared {}

    record Ready(Assembly assembly, VehicleLook look) implements Prepared {}

    record Refused(String reason) implements Prepared {}

    /** @param scenario the place of the scenario that drives, or -1 for the keyboard */
    static DriveOrder of(StudyDocument document, int scenario) {
        Study study = document.study();
        Design design = document.design().orElseThrow(() -> new InputException("the study has no vehicle"));
        Scenario chosen =
                scenario < 0 ? keyboardScenario(study) : study.getScenarios().get(scenario);
        return new DriveOrder(
                Configurations.resolve(design),
                Palette.colour(study.getDesigns().indexOf(design)),
                Workshop.scenario(chosen),
                scenario >= 0);
    }

    /** The scenario that gives a keyboard drive its air and its road. */
    static Scenario keyboardScenario(Study study) {
        return study.getScenarios().isEmpty()
                ? Templates.scenario(ScenarioKind.ACCELERATE)
                : study.getScenarios().get(0);
    }

    Prepared prepare(Workshop workshop, Progress progress) {
        try {
            if (vehicle.getAxles().isEmpty() && !(automatic && scenario.kind() == ScenarioKind.FLIGHT)) {
                return new Refused("the vehicle has no wheels, so choose a flight scenario");
            }
            Assembly assembly = workshop.assemble(vehicle, progress);
            return new Ready(
                    assembly,
                    new VehicleLook(assembly.coverage().hull(), assembly.spec().wheels(), colour, List.of()));
        } catch (InputException e) {
            return new Refused(e.getMessage());
        }
    }

    Driver driver(Assembly assembly, Keys keys, Recording recording) {
        return automatic
                ? new Driver.Automatic(new ScenarioRun(assembly.spec(), scenario))
                : new Driver.Keyboard(new Simulation(assembly.spec(), scenario.conditions(), 0), keys, recording);
    }
}
