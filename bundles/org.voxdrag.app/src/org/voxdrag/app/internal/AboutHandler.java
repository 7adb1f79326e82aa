package org.voxdrag.app.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.voxdrag.aero.AeroSolver;
import org.voxdrag.base.Product;
import org.voxdrag.ui.internal.DeskHandler;

/** Tells the version, and which force kernel this machine gets. */
public final class AboutHandler extends DeskHandler {
    public AboutHandler() {
        super("About Voxdrag");
    }

    @Override
    protected boolean canRun() {
        return true;
    }

    @Override
    protected void run(ExecutionEvent event) {
        desk.prompts()
                .inform(
                        "About Voxdrag",
                        Product.nameAndVersion() + "\nDrag voxels on raycast wheels.\n\nForce kernel: "
                                + AeroSolver.kernelName() + ", on Java "
                                + Runtime.version().feature());
    }
}
