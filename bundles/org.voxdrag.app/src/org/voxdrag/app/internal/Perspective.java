package org.voxdrag.app.internal;

import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;

/** The tree on the left, the forms and figures on the right, and the tables under the 3D view. */
public final class Perspective implements IPerspectiveFactory {
    private static final String EDITOR = "org.voxdrag.ui.editor.";

    @Override
    public void createInitialLayout(@Nullable IPageLayout given) {
        IPageLayout layout = Objects.requireNonNull(given);
        String centre = layout.getEditorArea();
        fill(layout, layout.createFolder("left", IPageLayout.LEFT, 0.18f, centre), EDITOR + "tree");
        fill(
                layout,
                layout.createFolder("right", IPageLayout.RIGHT, 0.69f, centre),
                EDITOR + "properties",
                EDITOR + "quality");
        fill(layout, layout.createFolder("figures", IPageLayout.BOTTOM, 0.71f, "right"), EDITOR + "figures");
        IFolderLayout bottom = layout.createFolder("bottom", IPageLayout.BOTTOM, 0.69f, centre);
        fill(
                layout,
                bottom,
                EDITOR + "voxels",
                "org.voxdrag.ui.results.drag",
                "org.voxdrag.ui.results.polars",
                EDITOR + "problems");
        bottom.addPlaceholder("org.voxdrag.ui.simulation.view");
        bottom.addPlaceholder("org.voxdrag.ui.results.view");
        bottom.addPlaceholder("org.voxdrag.ui.results.sweep");
        bottom.addPlaceholder("org.voxdrag.ui.tunnel.view");
    }

    /** These views cannot be closed, as nothing would bring them back. */
    private static void fill(IPageLayout layout, IFolderLayout folder, String... views) {
        for (String view : views) {
            folder.addView(view);
            layout.getViewLayout(view).setCloseable(false);
        }
    }
}
