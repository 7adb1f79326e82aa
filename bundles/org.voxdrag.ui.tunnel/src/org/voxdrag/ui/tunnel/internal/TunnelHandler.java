package org.voxdrag.ui.tunnel.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.PartInitException;
import org.voxdrag.ui.internal.Desk;
import org.voxdrag.ui.internal.DeskHandler;
import org.voxdrag.ui.internal.StudyDocument;
import org.voxdrag.ui.internal.StudyInput;

/** Shows the tunnel as a tab beside the study's. Where it has nothing to show yet, it goes on to offer a run. */
public final class TunnelHandler extends DeskHandler {
    public TunnelHandler() {
        super(TunnelView.TITLE);
    }

    @Override
    protected void run(ExecutionEvent event) {
        IWorkbenchPage page = Desk.page();
        StudyDocument document = document();
        try {
            if (page.findView(TunnelView.ID) == null) {
                MPart editor =
                        page.findEditor(new StudyInput(document)).getSite().getService(MPart.class);
                IWorkbenchPartSite site = page.showView(TunnelView.ID, null, IWorkbenchPage.VIEW_CREATE)
                        .getSite();
                site.getService(EModelService.class)
                        .move(site.getService(MPart.class).getCurSharedRef(), editor.getParent(), false);
            }
            page.showView(TunnelView.ID);
        } catch (PartInitException e) {
            throw new IllegalStateException(e);
        }
        if (!TunnelQueue.get().isBusy()
                && document.study().getDesigns().stream().noneMatch(Standing::holdsResult)) {
            new TunnelActions(document).run();
        }
    }
}
