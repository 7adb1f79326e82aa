package org.voxdrag.ui.simulation.internal;

import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.voxdrag.ui.settings.Theme;
import org.voxdrag.ui.simulation.internal.gamepad.GamepadState;

/** The line under the lists: what was last applied on the left, and the gamepad on the right. */
final class StatusRow {
    private final Composite row;
    private final Label note;
    private final Label gamepad;

    StatusRow(Composite parent) {
        row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .extendedMargins(8, 8, 0, 3)
                .spacing(12, 0)
                .applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        note = new Label(row, SWT.WRAP);
        note.setData("key", "note");
        GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(note);
        gamepad = new Label(row, SWT.NONE);
        gamepad.setData("key", "gamepad");
        GridDataFactory.swtDefaults().align(SWT.END, SWT.BEGINNING).applyTo(gamepad);
    }

    /** @param usual what to say where there is no note */
    void show(DriveSession.Note told, String usual, GamepadState pad) {
        boolean quiet = told.text().isEmpty();
        show(note, quiet ? usual : told.text(), quiet ? Theme.QUIET : told.warning() ? Theme.WORSE : Theme.INK);
        show(gamepad, pad.status(), pad.connected() ? Theme.BETTER : Theme.QUIET);
    }

    private void show(Label label, String text, Theme ink) {
        String escaped = LegacyActionTools.escapeMnemonics(text);
        if (!escaped.equals(label.getText())) {
            label.setText(escaped);
            label.setForeground(ink.colour());
            row.getParent().layout(new Control[] {label});
        }
    }
}
