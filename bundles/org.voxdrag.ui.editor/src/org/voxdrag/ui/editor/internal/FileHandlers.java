package org.voxdrag.ui.editor.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.Nullable;
import org.voxdrag.base.InputException;
import org.voxdrag.model.file.StudyFile;
import org.voxdrag.study.MeshImport;
import org.voxdrag.study.MeshSet;
import org.voxdrag.study.Templates;
import org.voxdrag.ui.internal.Desk;
import org.voxdrag.ui.internal.DeskHandler;
import org.voxdrag.ui.internal.StudyDocument;
import org.voxdrag.ui.internal.StudyInput;
import org.voxdrag.ui.internal.Tasks;

/** The commands of the File menu that make, open and save studies. */
public final class FileHandlers {
    private static final String KIND = "Voxdrag studies";

    private FileHandlers() {}

    static void save(StudyDocument document, boolean ask) {
        Path target = document.file()
                .filter(file -> !ask)
                .or(() -> Desk.get().prompts().fileToSave("Save Study", KIND, document.fileStem(), StudyFile.EXTENSION))
                .orElseThrow(CancellationException::new);
        if (Desk.editorOf(target)
                .filter(editor -> !editor.getEditorInput().equals(new StudyInput(document)))
                .isPresent()) {
            throw new InputException(target + " is open in another tab. Close that tab first, or choose another name.");
        }
        document.saveTo(target);
    }

    /** A command that needs no open study. */
    abstract static class Opener extends DeskHandler {
        Opener(String title) {
            super(title);
        }

        @Override
        protected boolean canRun() {
            return true;
        }
    }

    /** Starts a study of a plain car. */
    public static final class New extends Opener {
        public New() {
            super("New Study");
        }

        @Override
        protected void run(ExecutionEvent event) {
            desk.open(new StudyDocument(Templates.study("Untitled"), null, false));
        }
    }

    /** Opens a study, or the example that the command names. */
    public static final class Open extends Opener {
        public Open() {
            super("Open Study");
        }

        @Override
        protected void run(ExecutionEvent event) {
            @Nullable String example = event.getParameter("example");
            if (example != null) {
                desk.openExample(example);
            } else {
                desk.prompts()
                        .filesToOpen("Open Study", KIND, List.of(StudyFile.EXTENSION), true)
                        .forEach(desk::open);
            }
        }
    }

    /** Makes a study from mesh files, and says what it assumed. */
    public static final class Import extends Opener {
        public Import() {
            super("Import Mesh");
        }

        @Override
        protected void run(ExecutionEvent event) {
            ImportDialog dialog = ImportDialog.ask(true).orElseThrow(CancellationException::new);
            MeshImport made = Tasks.await(
                    "Importing",
                    progress -> MeshImport.of(
                            dialog.name(), dialog.meshes(), Templates.evenGroup(dialog.voxels()), progress));
            desk.open(new StudyDocument(made.study(), null, true));
            Stream<String> warnings =
                    made.warnings().stream().map(warning -> "Warning: " + MeshSet.withoutOptions(warning));
            desk.prompts()
                    .inform(
                            "What the import assumed",
                            Stream.concat(warnings, made.assumptions().stream())
                                    .collect(Collectors.joining(".\n\n", "", ".")));
        }
    }

    /** Saves, and asks for a place only where the study has none. */
    public static final class Save extends DeskHandler {
        public Save() {
            super("Save");
        }

        @Override
        protected void run(ExecutionEvent event) {
            save(document(), false);
        }
    }

    /** Saves to a place that the user chooses. */
    public static final class SaveAs extends DeskHandler {
        public SaveAs() {
            super("Save As");
        }

        @Override
        protected void run(ExecutionEvent event) {
            save(document(), true);
        }
    }

    /** Closes the study in front, asking first where it has changes. */
    public static final class Close extends DeskHandler {
        public Close() {
            super("Close");
        }

        @Override
        protected void run(ExecutionEvent event) {
            Desk.page().closeEditor(Desk.page().findEditor(new StudyInput(document())), true);
        }
    }
}
