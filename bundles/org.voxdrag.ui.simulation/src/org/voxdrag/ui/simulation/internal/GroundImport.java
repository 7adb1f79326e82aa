package org.voxdrag.ui.simulation.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.edit.command.AddCommand;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.geometry.io.MeshFiles;
import org.voxdrag.model.GroundKind;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.Study;
import org.voxdrag.model.VoxdragPackage;
import org.voxdrag.model.ground.GroundFiles;
import org.voxdrag.model.rules.Elements;
import org.voxdrag.model.rules.Parameter;
import org.voxdrag.study.Templates;
import org.voxdrag.ui.dialogs.Prompts;
import org.voxdrag.ui.document.StudyDocument;
import org.voxdrag.ui.jobs.BackgroundWork;

/** Brings a mesh or a height map into a study to drive on. Only a scenario can hold a ground, so it comes as one of recorded inputs. */
final class GroundImport {
    static final String TITLE = "Add Ground";

    /** A longer drive might leave an unknown ground, and so fail in Run All. */
    private static final String PULLING_AWAY = "time,throttle,steer\n0,0.3,0\n1,0.3,0\n";

    private GroundImport() {}

    /** Asks for the file, and adds and selects its scenario as one step of the history. Empty where the user cancels. */
    static Optional<Scenario> ask(StudyDocument document) {
        return Prompts.get().filesToOpen("Ground", "Meshes and height maps", GroundFiles.extensions(), false).stream()
                .findFirst()
                .map(file -> add(document, file));
    }

    private static Scenario add(StudyDocument document, Path file) {
        Study study = document.study();
        Scenario scenario = Templates.scenario(ScenarioKind.INPUTS, study);
        scenario.setTable(PULLING_AWAY);
        scenario.setGround(GroundKind.FILE);
        scenario.setGroundFile(
                BackgroundWork.await("Reading " + file.getFileName(), progress -> GroundFiles.read(file, progress)));
        scenario.setName(Elements.freeName(Parameter.storable(MeshFiles.baseName(file)), study.getScenarios()));
        Elements.assignIds(scenario, study);
        document.execute(
                TITLE,
                List.of(AddCommand.create(
                        document.domain(), study, VoxdragPackage.Literals.STUDY__SCENARIOS, scenario)));
        document.select(scenario);
        return scenario;
    }
}
