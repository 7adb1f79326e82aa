package org.voxdrag.ui.editor.internal.form;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.voxdrag.base.InputException;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.dynamics.Terrain;
import org.voxdrag.model.ground.PartGrips;
import org.voxdrag.ui.parts.MainWindow;
import org.voxdrag.ui.widgets.NumberBox;

/** Lists the parts of a ground, each with a field for its grip. */
final class GripsDialog extends TitleAreaDialog {
    private static final int MOST_HEIGHT = 360;

    private final List<Terrain.Part> parts;
    private final List<Text> fields = new ArrayList<>();
    private PartGrips grips;

    GripsDialog(List<Terrain.Part> parts, String given) {
        super(MainWindow.shell());
        this.parts = parts;
        try {
            grips = PartGrips.parse(given);
        } catch (InputException e) {
            grips = PartGrips.parse("");
        }
        setHelpAvailable(false);
    }

    /** The grips as the study holds them, unless the user cancels. */
    String ask() {
        if (open() != OK) {
            throw new CancellationException();
        }
        return grips.text();
    }

    @Override
    protected Control createDialogArea(@Nullable Composite parent) {
        getShell().setText("Grip of Parts");
        setTitle("Grip of the ground's parts");
        setMessage("Each multiplies the tyres' grip: 1 on dry asphalt, about 0.55 on grass and 0.2 on snow.");
        Composite area = (Composite) super.createDialogArea(parent);
        ScrolledComposite scroller = new ScrolledComposite(area, SWT.V_SCROLL);
        Composite form = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.swtDefaults()
                .numColumns(2)
                .margins(12, 10)
                .spacing(8, 4)
                .applyTo(form);
        for (Terrain.Part part : parts) {
            Label name = new Label(form, SWT.NONE);
            name.setText(LegacyActionTools.escapeMnemonics(part.name()));
            GridDataFactory.swtDefaults().hint(260, SWT.DEFAULT).applyTo(name);
            Text field = NumberBox.in(form);
            field.setData("key", "grip." + part.name());
            field.setText(Numbers.plain(grips.of(part)));
            GridDataFactory.swtDefaults().hint(90, SWT.DEFAULT).applyTo(field);
            fields.add(field);
        }
        form.pack();
        scroller.setContent(form);
        scroller.setShowFocusedControl(true);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(SWT.DEFAULT, Math.min(MOST_HEIGHT, form.getSize().y))
                .applyTo(scroller);
        return area;
    }

    @Override
    protected void okPressed() {
        List<PartGrips.Entry> entries = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            Terrain.Part part = parts.get(i);
            try {
                double grip = PartGrips.grip(fields.get(i).getText());
                if (grip != part.grip()) {
                    entries.add(new PartGrips.Entry(part.name(), grip));
                }
            } catch (InputException e) {
                setErrorMessage("Not changed: " + e.in(part.name()).getMessage() + ".");
                fields.get(i).setFocus();
                return;
            }
        }
        grips = new PartGrips(entries);
        super.okPressed();
    }
}
