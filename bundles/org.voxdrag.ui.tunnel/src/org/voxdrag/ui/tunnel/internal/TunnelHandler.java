package org.voxdrag.ui.tunnel.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.voxdrag.ui.internal.CentreView;
import org.voxdrag.ui.internal.DeskHandler;
import org.voxdrag.ui.internal.StudyDocument;

/** Shows the tunnel as a tab beside the study's. Where it has nothing to show yet, it goes on to offer a run. */
public final class TunnelHandler extends DeskHandler {
    public TunnelHandler() {
        super(TunnelView.TITLE);
    }

    @Override
    protected void run(ExecutionEvent event) {
        StudyDocument document = document();
        CentreView.open(TunnelView.ID, document);
        if (!TunnelQueue.get().isBusy()
                && document.study().getDesigns().stream().noneMatch(Standing::holdsResult)) {
            new TunnelActions(document).run();
        }
    }
}
