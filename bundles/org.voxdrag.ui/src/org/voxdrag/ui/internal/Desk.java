package org.voxdrag.ui.internal;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Optionals;
import org.voxdrag.model.Study;
import org.voxdrag.model.file.StudyFile;
import org.voxdrag.ui.internal.viewport.RenderThread;

/** The one place where the parts of the window meet: it knows which study is in front, and tells them of changes. */
public final class Desk {
    private static final String KEY = Desk.class.getName();
    private static final String EDITOR = "org.voxdrag.ui.editor.study";

    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final Runnable relay = () -> listeners.forEach(Runnable::run);
    private final RenderThread renderThread = new RenderThread();
    private Prompts prompts = new DialogPrompts();
    private @Nullable StudyDocument current;
    private Optional<Study> copied = Optional.empty();

    private Desk(Display display) {
        display.disposeExec(renderThread::close);
    }

    /** The desk of this thread's display. */
    public static Desk get() {
        Display display = Display.getCurrent();
        if (display.getData(KEY) == null) {
            display.setData(KEY, new Desk(display));
        }
        return (Desk) display.getData(KEY);
    }

    public static IWorkbenchPage page() {
        return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
    }

    public Optional<StudyDocument> document() {
        return Optionals.of(current);
    }

    public void bringForward(@Nullable StudyDocument document) {
        StudyDocument before = current;
        if (document == before) {
            return;
        }
        if (before != null) {
            before.removeListener(relay);
        }
        current = document;
        if (document != null) {
            document.addListener(relay);
        }
        relay.run();
    }

    /** The listener hears when another study comes to the front, and of every change to the one in front. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }

    /** What was last copied in a tree, to be pasted into any study. */
    public Optional<Study> copied() {
        return copied;
    }

    public void setCopied(Study parcel) {
        copied = Optional.of(parcel);
    }

    public Prompts prompts() {
        return prompts;
    }

    public void setPrompts(Prompts replacement) {
        prompts = replacement;
    }

    public RenderThread renderThread() {
        return renderThread;
    }

    /** Opens a file in an editor, or brings forward the one that has it open. */
    public void open(Path file) {
        Path whole = file.toAbsolutePath().normalize();
        Optional<IEditorPart> editor = editorOf(whole);
        if (editor.isPresent()) {
            page().activate(editor.get());
            return;
        }
        open(new StudyDocument(
                Tasks.await("Opening " + file.getFileName(), progress -> StudyFile.load(file)), whole, false));
    }

    /** The editor that has a file open, under whatever name. */
    public static Optional<IEditorPart> editorOf(Path file) {
        return Arrays.stream(page().getEditorReferences())
                .map(reference -> reference.getEditor(true))
                .filter(editor -> editor.getEditorInput() instanceof StudyInput input
                        && input.document()
                                .file()
                                .filter(open -> isSame(open, file))
                                .isPresent())
                .findFirst();
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException e) {
            return false;
        }
    }

    /** Opens a copy of a study that comes with the product, so that saving asks for a place. */
    public void openExample(String name) {
        String home = Platform.getInstallLocation().getURL().getPath();
        Path folder = new File(System.getProperty("voxdrag.examples", home + "examples")).toPath();
        open(new StudyDocument(StudyFile.load(folder.resolve(name + "." + StudyFile.EXTENSION)), null, false));
    }

    public void open(StudyDocument document) {
        try {
            page().openEditor(new StudyInput(document), EDITOR);
        } catch (PartInitException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Does what the user asked for. Bad input becomes a message, and cancelling is no error. True where it was done. */
    public boolean attempt(String title, Runnable action) {
        try {
            action.run();
            return true;
        } catch (InputException e) {
            prompts.error(title, e.getMessage());
            return false;
        } catch (CancellationException e) {
            return false;
        }
    }
}
