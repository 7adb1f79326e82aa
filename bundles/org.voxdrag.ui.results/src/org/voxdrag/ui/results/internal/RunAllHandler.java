package org.voxdrag.ui.results.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.voxdrag.ui.internal.CentreView;
import org.voxdrag.ui.internal.DeskHandler;

/** Shows the comparison, and starts the runs that it lacks. */
public final class RunAllHandler extends DeskHandler {
    public RunAllHandler() {
        super("Run All");
    }

    @Override
    protected void run(ExecutionEvent event) {
        ((ComparisonView) CentreView.open(ComparisonView.ID, document())).run(document());
    }
}
