package org.voxdrag.ui.editor.internal.voxels;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.fit.FitOptions;
import org.voxdrag.aero.fit.FlowRange;
import org.voxdrag.aero.fit.Motion;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.model.Layout;
import org.voxdrag.study.fit.Fitting;

/** The options of a fit, as the left half of its dialog. */
final class FitForm {
    /** What becomes of the voxels that the layout in view has already. */
    private enum Own {
        KEEP_HAND_PLACED,
        KEEP_PINNED,
        KEEP_PLACES,
        START_AFRESH
    }

    private final Composite form;
    private final Runnable changed;
    private final List<Voxel> own;
    private final List<Voxel> handPlaced;
    private final Spinner most;
    private final Button symmetric;
    private final RadioGroup<Optional<Motion>> motions;
    private final Spinner yaw;
    private final Spinner pitch;
    private final RadioGroup<Own> ownChoice;

    FitForm(Composite parent, VoxelEditState editState, boolean isShapeSymmetric, Runnable changed) {
        this.changed = changed;
        Layout layout = editState.requireLayout();
        own = Fitting.ownVoxels(layout);
        handPlaced = Fitting.keepingHandPlaced(layout);
        form = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 4).applyTo(form);
        GridDataFactory.fillDefaults().applyTo(form);
        most = number(row(0), "At most", "voxels", FitOptions.MOST_VOXELS, FitOptions.USUAL_VOXELS);
        most.setData("key", "fit.most");
        symmetric = new Button(form, SWT.CHECK);
        symmetric.setText("The same on left and right");
        symmetric.setToolTipText(
                "Each voxel has its mirror image, or lies on the centre plane, so that the air pulls to neither side");
        symmetric.setSelection(editState.settings.mirror || isShapeSymmetric);
        symmetric.addListener(SWT.Selection, event -> changed.run());

        motions = new RadioGroup<>(form, "Motion that matters", changed);
        for (Motion motion : Motion.values()) {
            motions.add(
                    Optional.of(motion),
                    motion.label(),
                    "Fits closely for " + motion.range().describe());
        }
        motions.add(Optional.empty(), "Other angles", "The air comes from up to these angles off the nose");
        FlowRange range = editState.settings.range;
        motions.select(Motion.of(range));
        FlowRange angles = range.equals(FlowRange.ALL) ? Motion.DRIVING.range() : range;
        Composite other = row(24);
        yaw = number(other, "Yaw", "°", 180, (int) angles.yaw());
        pitch = number(other, "Pitch", "°", 90, (int) angles.pitch());
        ownChoice = new RadioGroup<>(form, "Voxels that the layout has now", changed);
        offerOwn(layout);
    }

    private void offerOwn(Layout layout) {
        int byHand = (int) handPlaced.stream().filter(Voxel::pinned).count();
        int pins = (int) own.stream().filter(Voxel::pinned).count();
        String exactly = "They keep their places, directions and drag exactly, and count toward the most voxels";
        if (byHand > 0) {
            ownChoice.add(
                    Own.KEEP_HAND_PLACED,
                    "Keep the " + Numbers.count(byHand) + " placed by hand, and fit the rest",
                    exactly);
        }
        if (pins > 0 && pins < byHand) {
            ownChoice.add(Own.KEEP_PINNED, "Keep only the " + Numbers.count(pins) + " pinned", exactly);
        }
        if (pins < own.size() && FitDestination.isAllByHand(layout)) {
            ownChoice.add(
                    Own.KEEP_PLACES,
                    "Keep all in place, and fit only their drag",
                    "Adds no voxel and moves none. Pinned ones stay as they are");
        }
        if (!ownChoice.isEmpty()) {
            ownChoice.add(
                    Own.START_AFRESH,
                    "Start afresh",
                    "None of them is in the result. Wings come into it as a few strips");
            ownChoice.select(
                    byHand > 0 && byHand < FitOptions.USUAL_VOXELS
                            ? Own.KEEP_HAND_PLACED
                            : pins > 0 && pins < byHand ? Own.KEEP_PINNED : Own.START_AFRESH);
        }
    }

    private Composite row(int indent) {
        Composite row = new Composite(form, SWT.NONE);
        RowLayoutFactory.fillDefaults().center(true).wrap(false).spacing(5).applyTo(row);
        GridDataFactory.swtDefaults().indent(indent, 0).applyTo(row);
        return row;
    }

    private Spinner number(Composite row, String label, String unit, int greatest, int value) {
        new Label(row, SWT.NONE).setText(label);
        Spinner spinner = new Spinner(row, SWT.BORDER);
        spinner.setValues(value, 1, greatest, 0, 1, 8);
        spinner.addListener(SWT.Modify, event -> changed.run());
        new Label(row, SWT.NONE).setText(unit);
        return spinner;
    }

    /** The half of the dialog that it fills, for further choices below its own. */
    Composite composite() {
        return form;
    }

    /** Puts the cursor on the budget, so that typing a number replaces it. */
    void setFocus() {
        most.setFocus();
    }

    /** The options as they stand. The fields that they leave unused are greyed. */
    FitOptions read() {
        Optional<Motion> motion = motions.chosen().orElseThrow();
        Own choice = ownChoice.chosen().orElse(Own.START_AFRESH);
        most.setEnabled(choice != Own.KEEP_PLACES);
        yaw.setEnabled(motion.isEmpty());
        pitch.setEnabled(motion.isEmpty());
        return new FitOptions(
                most.getSelection(),
                motion.map(Motion::range).orElseGet(() -> new FlowRange(yaw.getSelection(), pitch.getSelection())),
                symmetric.getSelection(),
                choice == Own.KEEP_PLACES,
                switch (choice) {
                    case KEEP_HAND_PLACED -> handPlaced;
                    case KEEP_PINNED, KEEP_PLACES -> own;
                    case START_AFRESH ->
                        own.stream()
                                .filter(Voxel::lifts)
                                .map(voxel -> voxel.withPinned(false))
                                .toList();
                });
    }
}
