package org.voxdrag.ui.editor.internal;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.voxdrag.base.InputException;
import org.voxdrag.exchange.LayoutFiles;
import org.voxdrag.exchange.UnityImport;
import org.voxdrag.geometry.io.MeshFiles;
import org.voxdrag.model.Study;
import org.voxdrag.model.file.StudyFile;
import org.voxdrag.study.MeshImport;
import org.voxdrag.study.MeshSet;
import org.voxdrag.study.Templates;
import org.voxdrag.ui.editor.internal.voxels.LayoutHandlers;
import org.voxdrag.ui.internal.Desk;
import org.voxdrag.ui.internal.StudyDocument;
import org.voxdrag.ui.internal.Tasks;

/** Opens or imports files, each as its name's ending says. */
public final class Intake {
    private Intake() {}

    /** Meshes that come together are the parts of one vehicle. A file that fails does not stop the others. */
    public static void take(List<Path> files) {
        Desk desk = Desk.get();
        List<Path> meshes = files.stream()
                .filter(file -> endsIn(file, ImportDialog.extensions()))
                .toList();
        if (!meshes.isEmpty()) {
            desk.attempt("Import Mesh", () -> importMeshes(ImportDialog.ask(meshes, true)));
        }
        // A table goes into the study that came with it.
        files.stream()
                .filter(file -> !meshes.contains(file))
                .sorted(Comparator.comparing(file -> endsIn(file, LayoutFiles.EXTENSIONS)))
                .forEach(file -> desk.attempt("Open", () -> take(desk, file)));
    }

    private static void take(Desk desk, Path file) {
        if (StudyFile.isStudy(file)) {
            desk.open(file);
        } else if (endsIn(file, List.of("bak"))) {
            Study study = Tasks.await("Opening " + file.getFileName(), progress -> StudyFile.load(file));
            desk.open(new StudyDocument(study, null, false));
        } else if (endsIn(file, UnityImport.EXTENSIONS)) {
            LayoutHandlers.ImportUnity.from(file);
        } else if (endsIn(file, LayoutFiles.EXTENSIONS)) {
            LayoutHandlers.ImportTable.from(
                    file,
                    desk.document()
                            .orElseThrow(() -> new InputException(
                                    file + ": a layout table is added to a study, so open or start one first.")));
        } else {
            throw new InputException(file + ": this is not a study (" + StudyFile.EXTENSION + "), a mesh ("
                    + String.join(", ", MeshFiles.extensions()) + "), a layout table ("
                    + String.join(", ", LayoutFiles.EXTENSIONS) + ") or a Unity file ("
                    + String.join(", ", UnityImport.EXTENSIONS) + ").");
        }
    }

    private static boolean endsIn(Path file, List<String> extensions) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return extensions.stream().anyMatch(extension -> name.endsWith("." + extension));
    }

    /** Makes a study of what the dialog read, and says what it assumed. */
    static void importMeshes(Optional<ImportDialog> answered) {
        ImportDialog dialog = answered.orElseThrow(CancellationException::new);
        MeshImport made = Tasks.await(
                "Importing",
                progress ->
                        MeshImport.of(dialog.name(), dialog.meshes(), Templates.evenGroup(dialog.voxels()), progress));
        Desk.get().open(new StudyDocument(made.study(), null, true));
        Stream<String> warnings =
                made.warnings().stream().map(warning -> "Warning: " + MeshSet.withoutOptions(warning));
        Desk.get()
                .prompts()
                .inform(
                        "What the import assumed",
                        Stream.concat(warnings, made.assumptions().stream())
                                .collect(Collectors.joining(".\n\n", "", ".")));
    }
}
