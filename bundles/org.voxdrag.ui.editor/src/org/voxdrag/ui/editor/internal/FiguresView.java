package org.voxdrag.ui.editor.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.voxdrag.base.Numbers;
import org.voxdrag.study.Assembly;
import org.voxdrag.ui.internal.DeskView;
import org.voxdrag.ui.internal.Icons;
import org.voxdrag.ui.internal.Preview;
import org.voxdrag.ui.internal.StudyDocument;

/** The main figures of the design in view, with their change against the baseline. They follow every edit. */
public final class FiguresView extends DeskView {
    private record Figure(String label, String unit, ToDoubleFunction<Assembly> value) {}

    private static final List<Figure> FIGURES = List.of(
            new Figure("Mass", "kg", assembly -> assembly.spec().mass().mass()),
            new Figure("Frontal area", "m²", assembly -> assembly.drag().frontalArea()),
            new Figure("Drag area", "m²", assembly -> assembly.drag().dragArea()),
            new Figure(
                    "Drag coefficient",
                    "",
                    assembly -> assembly.drag().coefficient().orElse(Double.NaN)));

    private final List<Label> values = new ArrayList<>();
    private final List<Label> changes = new ArrayList<>();
    private @Nullable Label note;

    @Override
    protected void create(Composite parent) {
        Composite grid = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(4)
                .margins(10, 6)
                .spacing(8, 3)
                .applyTo(grid);
        for (Figure figure : FIGURES) {
            Label name = new Label(grid, SWT.NONE);
            name.setText(figure.label());
            GridDataFactory.fillDefaults().grab(true, false).applyTo(name);
            values.add(number(grid));
            values.get(values.size() - 1).setFont(Icons.bold());
            new Label(grid, SWT.NONE).setText(figure.unit());
            changes.add(number(grid));
        }
        Label made = new Label(grid, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .span(4, 1)
                .grab(true, true)
                .hint(100, SWT.DEFAULT)
                .applyTo(made);
        note = made;
    }

    private static Label number(Composite grid) {
        Label label = new Label(grid, SWT.RIGHT);
        GridDataFactory.fillDefaults().hint(64, SWT.DEFAULT).applyTo(label);
        return label;
    }

    @Override
    protected void refresh() {
        Optional<Preview> preview = desk.document().flatMap(StudyDocument::preview);
        Optional<Assembly> assembly = preview.flatMap(Preview::assembly);
        Optional<Assembly> baseline = preview.flatMap(Preview::baseline);
        for (int i = 0; i < FIGURES.size(); i++) {
            double value = assembly.map(FIGURES.get(i).value()::applyAsDouble).orElse(Double.NaN);
            double change =
                    value / baseline.map(FIGURES.get(i).value()::applyAsDouble).orElse(Double.NaN) - 1;
            values.get(i).setText(Double.isNaN(value) ? "-" : Numbers.figure(value));
            changes.get(i).setText(Double.isFinite(change) ? Numbers.change(change) : "");
            changes.get(i)
                    .setForeground(Math.abs(change) < 0.0005 ? Icons.QUIET : change < 0 ? Icons.BETTER : Icons.WORSE);
            changes.get(i)
                    .setToolTipText(
                            baseline.map(other -> "Against " + other.name()).orElse(null));
        }
        Label label = Objects.requireNonNull(note);
        boolean current = desk.document().map(StudyDocument::isPreviewCurrent).orElse(true);
        String text = assembly.map(found -> note(found))
                .or(() -> preview.map(Preview::problem))
                .orElse("");
        label.setText(LegacyActionTools.escapeMnemonics(current ? text : "Updating…"));
        label.setForeground(assembly.isPresent() || !current ? Icons.QUIET : Icons.WORSE);
    }

    @Override
    public void setFocus() {
        Objects.requireNonNull(note).getParent().setFocus();
    }

    private static String note(Assembly assembly) {
        List<String> lines =
                new ArrayList<>(List.of("Drag source: " + assembly.drag().sourceLabel()));
        assembly.coverage()
                .groups()
                .forEach(group -> group.areaRatio()
                        .ifPresent(ratio -> lines.add(
                                group.name() + ": area is " + Numbers.rounded(ratio, 3) + " times the surface")));
        return String.join("\n", lines);
    }
}
