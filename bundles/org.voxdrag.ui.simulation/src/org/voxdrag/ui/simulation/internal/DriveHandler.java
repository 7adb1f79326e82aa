package org.voxdrag.ui.simulation.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.e4.ui.model.application.ui.MElementContainer;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.voxdrag.ui.internal.Desk;
import org.voxdrag.ui.internal.DeskHandler;
import org.voxdrag.ui.internal.StudyInput;

/** Shows the simulation view, as a tab beside the study's. */
public final class DriveHandler extends DeskHandler {
    public DriveHandler() {
        super("Drive");
    }

    @Override
    protected void run(ExecutionEvent event) {
        IWorkbenchPage page = Desk.page();
        try {
            if (page.findView(SimulationView.ID) == null) {
                IEditorPart editor = page.findEditor(new StudyInput(document()));
                moveBeside(page.showView(SimulationView.ID, null, IWorkbenchPage.VIEW_CREATE), editor);
            }
            page.showView(SimulationView.ID).setFocus();
        } catch (PartInitException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A perspective cannot put a view among the editors, but the workbench's model can. */
    private static void moveBeside(IViewPart view, IEditorPart editor) {
        MUIElement tab = view.getSite().getService(MPart.class).getCurSharedRef();
        MElementContainer<MUIElement> centre =
                editor.getSite().getService(MPart.class).getParent();
        view.getSite().getService(EModelService.class).move(tab, centre, false);
    }
}
