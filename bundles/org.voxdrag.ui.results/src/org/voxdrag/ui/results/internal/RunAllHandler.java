package org.voxdrag.ui.results.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.PartInitException;
import org.voxdrag.ui.internal.Desk;
import org.voxdrag.ui.internal.DeskHandler;

/** Shows the Results view and starts it running. */
public final class RunAllHandler extends DeskHandler {
    public RunAllHandler() {
        super("Run All");
    }

    @Override
    protected void run(ExecutionEvent event) {
        try {
            ((ResultsView) Desk.page().showView(ResultsView.ID)).run(document());
        } catch (PartInitException e) {
            throw new IllegalStateException(e);
        }
    }
}
