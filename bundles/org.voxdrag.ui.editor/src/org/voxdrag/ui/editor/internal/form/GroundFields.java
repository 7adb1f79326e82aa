package org.voxdrag.ui.editor.internal.form;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.voxdrag.dynamics.Terrain;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.VoxdragPackage;
import org.voxdrag.model.ground.GroundFiles;
import org.voxdrag.model.ground.ScenarioGround;
import org.voxdrag.ui.dialogs.Prompts;
import org.voxdrag.ui.jobs.BackgroundWork;

/** The two buttons of a scenario's ground: the one for its file, and the one for the grip of its parts. */
final class GroundFields {
    private GroundFields() {}

    static boolean has(FormEntry entry) {
        return isFile(entry) || entry.parameter().feature() == VoxdragPackage.Literals.SCENARIO__GRIPS;
    }

    private static boolean isFile(FormEntry entry) {
        return entry.parameter().feature() == VoxdragPackage.Literals.SCENARIO__GROUND_FILE;
    }

    /** What the button says for a value. */
    static String text(FormEntry entry, String value) {
        return !value.isEmpty() ? value : isFile(entry) ? "Import…" : "Set…";
    }

    /** Asks for the entry's new value. */
    static Object ask(FormEntry entry) {
        if (isFile(entry)) {
            Path file =
                    Prompts.get()
                            .filesToOpen("Ground", "Meshes and height maps", GroundFiles.extensions(), false)
                            .stream()
                            .findFirst()
                            .orElseThrow(CancellationException::new);
            return BackgroundWork.await("Reading " + file.getFileName(), progress -> GroundFiles.read(file, progress));
        }
        Scenario scenario = EcoreUtil.copy((Scenario) entry.owner());
        String given = scenario.getGrips();
        // So that a text which cannot be read can be replaced here.
        scenario.setGrips("");
        List<Terrain.Part> parts = BackgroundWork.await(
                "Placing the ground", progress -> ScenarioGround.of(scenario).parts());
        return new GripsDialog(parts, given).ask();
    }
}
