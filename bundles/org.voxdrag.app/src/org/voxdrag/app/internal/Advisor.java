package org.voxdrag.app.internal;

import java.util.List;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchAdvisor;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.voxdrag.base.Arguments;
import org.voxdrag.ui.internal.Desk;
import org.voxdrag.ui.internal.Icons;

/** Sets up the one window, and opens the studies that were named, or else the hatchback. */
public final class Advisor extends WorkbenchAdvisor {
    private final List<String> files;

    public Advisor(List<String> files) {
        this.files = List.copyOf(files);
    }

    @Override
    public String getInitialWindowPerspectiveId() {
        return "org.voxdrag.app.perspective";
    }

    @Override
    public WorkbenchWindowAdvisor createWorkbenchWindowAdvisor(@Nullable IWorkbenchWindowConfigurer given) {
        IWorkbenchWindowConfigurer window = Objects.requireNonNull(given);
        return new WorkbenchWindowAdvisor(window) {
            @Override
            public void preWindowOpen() {
                Rectangle screen = Display.getCurrent().getPrimaryMonitor().getClientArea();
                window.setInitialSize(new Point(Math.min(1560, screen.width), Math.min(940, screen.height)));
                window.setTitle("Voxdrag");
                window.setShowCoolBar(true);
                window.setShowStatusLine(true);
                window.setShowProgressIndicator(true);
            }
        };
    }

    @Override
    public void postStartup() {
        Desk desk = Desk.get();
        Shell shell = Desk.page().getWorkbenchWindow().getShell();
        shell.setImage(Icons.image("voxdrag"));
        desk.addListener(() -> {
            if (!shell.isDisposed()) {
                shell.setText(desk.document()
                                .map(document -> (document.isDirty() ? "*" : "") + document.title() + " - ")
                                .orElse("")
                        + "Voxdrag");
            }
        });
        if (files.isEmpty()) {
            desk.attempt("Open Example", () -> desk.openExample("hatchback"));
        }
        files.forEach(file -> desk.attempt("Open Study", () -> desk.open(Arguments.path(file))));
    }
}
