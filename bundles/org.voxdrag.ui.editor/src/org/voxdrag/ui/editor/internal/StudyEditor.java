package org.voxdrag.ui.editor.internal;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.part.EditorPart;
import org.voxdrag.base.Optionals;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.render.internal.Scene;
import org.voxdrag.ui.internal.Desk;
import org.voxdrag.ui.internal.Icons;
import org.voxdrag.ui.internal.Preview;
import org.voxdrag.ui.internal.StudyDocument;
import org.voxdrag.ui.internal.StudyInput;
import org.voxdrag.ui.internal.viewport.Overlay;
import org.voxdrag.ui.internal.viewport.Viewport;

/** The tab of one open study. It shows the selection in 3D, and owns the document. */
public final class StudyEditor extends EditorPart {
    private final Desk desk = Desk.get();
    private @Nullable Viewport viewport;
    private @Nullable FlowMode flow;
    private @Nullable Preview shown;
    private List<Vec3> marks = List.of();

    private StudyDocument document() {
        return ((StudyInput) getEditorInput()).document();
    }

    @Override
    public void init(@Nullable IEditorSite site, @Nullable IEditorInput input) {
        setSite(site);
        setInput(input);
    }

    @Override
    public void createPartControl(@Nullable Composite parent) {
        Composite page = Objects.requireNonNull(parent);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(page);
        FlowMode mode = new FlowMode(page, this::draw);
        flow = mode;
        Viewport made = new Viewport(page, desk.renderThread(), Math.toRadians(48), 1.45, this::caption);
        viewport = made;
        made.setTool(mode::isOn, mode::drag);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(made.canvas());
        // Closing a tab, or choosing one, shows an editor without always giving it the focus.
        getSite().getPage().addPartListener(new FrontTracker(this, document()));
        document().addListener(() -> refresh(made));
        desk.bringForward(document());
        refresh(made);
    }

    private void refresh(Viewport view) {
        setPartName(document().title());
        firePropertyChange(PROP_DIRTY);
        document()
                .preview()
                .filter(preview -> preview != shown || document().marks() != marks)
                .ifPresent(preview -> {
                    shown = preview;
                    marks = document().marks();
                    Objects.requireNonNull(flow).follow(preview);
                    draw();
                });
        view.canvas().redraw();
    }

    private void draw() {
        FlowMode mode = Objects.requireNonNull(flow);
        mode.scene()
                .or(() -> Optionals.of(shown).map(preview -> preview.picture().withMarks(marks)))
                .ifPresent(scene -> Objects.requireNonNull(viewport).show(scene, 0, mode.isOn()));
    }

    private void caption(Overlay overlay) {
        Preview preview = shown;
        if (preview == null) {
            overlay.notice("Placing voxels…");
            return;
        }
        overlay.line(preview.name(), Icons.bold());
        if (Objects.requireNonNull(flow).isOn()) {
            Objects.requireNonNull(flow).caption(overlay);
            return;
        }
        overlay.line(
                document().isPreviewCurrent() ? "In air from straight ahead" : "Updating…",
                JFaceResources.getDefaultFont());
        overlay.legend(Scene.LEADING, "Leading voxel");
        overlay.legend(Scene.IDLE, "Trailing or shadowed");
        overlay.hint("Drag to orbit, right-drag to pan, scroll to zoom, double-click to reset");
    }

    @Override
    public void setFocus() {
        desk.bringForward(document());
        Optionals.of(viewport).ifPresent(view -> view.canvas().setFocus());
    }

    @Override
    public boolean isDirty() {
        return document().isDirty();
    }

    @Override
    public boolean isSaveAsAllowed() {
        return true;
    }

    @Override
    public void doSave(@Nullable IProgressMonitor monitor) {
        if (!desk.attempt("Save", () -> FileHandlers.save(document(), false))) {
            IProgressMonitor.nullSafe(monitor).setCanceled(true);
        }
    }

    @Override
    public void doSaveAs() {
        desk.attempt("Save As", () -> FileHandlers.save(document(), true));
    }

    @Override
    public void dispose() {
        if (desk.document().equals(Optional.of(document()))) {
            desk.bringForward(null);
        }
        document().dispose();
        super.dispose();
    }
}
