package org.voxdrag.ui.editor.internal;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.voxdrag.base.InputException;
import org.voxdrag.geometry.io.MeshAxes;
import org.voxdrag.model.VoxdragPackage;
import org.voxdrag.model.rules.Parameter;

/** Asks how a mesh's coordinates are meant. It keeps its answers, so it can be opened again after a failure. */
final class ImportDialog extends TitleAreaDialog {
    private final List<Path> files;
    private final Map<String, String> answers =
            new HashMap<>(Map.of("Unit", "m", "Nose points along", "x", "Up is", "z", "Voxels", "20000"));

    ImportDialog(Shell parent, List<Path> files) {
        super(parent);
        this.files = files;
        setHelpAvailable(false);
    }

    @Override
    protected Control createDialogArea(@Nullable Composite parent) {
        getShell().setText("Import Mesh");
        setTitle("How are the coordinates meant?");
        setMessage(
                files.stream().map(file -> String.valueOf(file.getFileName())).collect(Collectors.joining(", ")));
        Composite area = (Composite) super.createDialogArea(parent);
        Composite form = new Composite(area, SWT.NONE);
        GridLayoutFactory.swtDefaults()
                .numColumns(2)
                .margins(14, 12)
                .spacing(14, 6)
                .applyTo(form);
        choice(form, "Unit", MeshAxes.UNIT_NAMES, SWT.NONE);
        choice(form, "Nose points along", MeshAxes.AXIS_NAMES, SWT.READ_ONLY);
        choice(form, "Up is", MeshAxes.AXIS_NAMES, SWT.READ_ONLY);
        choice(form, "Voxels", List.of("2000", "20000", "100000", "1000000"), SWT.NONE);
        return area;
    }

    private void choice(Composite form, String question, List<String> usual, int style) {
        new Label(form, SWT.NONE).setText(question);
        Combo combo = new Combo(form, style);
        combo.setItems(usual.toArray(String[]::new));
        combo.setText(answers.get(question));
        GridDataFactory.fillDefaults().hint(160, SWT.DEFAULT).applyTo(combo);
        combo.addListener(SWT.Modify, event -> {
            answers.put(question, combo.getText());
            validate();
        });
    }

    private void validate() {
        try {
            axes();
            voxels();
            setErrorMessage(null);
        } catch (InputException e) {
            setErrorMessage(e.getMessage());
        }
        getButton(OK).setEnabled(getErrorMessage() == null);
    }

    MeshAxes axes() {
        return new MeshAxes(
                MeshAxes.unit(answers.get("Unit")),
                MeshAxes.axis(answers.get("Nose points along")),
                MeshAxes.axis(answers.get("Up is")));
    }

    int voxels() {
        return (int) new Parameter(VoxdragPackage.Literals.EVEN_GROUP__COUNT).parse(answers.get("Voxels"), "");
    }
}
