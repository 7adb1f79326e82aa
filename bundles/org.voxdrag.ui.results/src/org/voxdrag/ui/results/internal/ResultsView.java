package org.voxdrag.ui.results.internal;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.WeakHashMap;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Numbers;
import org.voxdrag.model.rules.Validation;
import org.voxdrag.study.Comparison;
import org.voxdrag.study.Plan;
import org.voxdrag.study.Request;
import org.voxdrag.ui.internal.DeskView;
import org.voxdrag.ui.internal.Icons;
import org.voxdrag.ui.internal.LatestJob;
import org.voxdrag.ui.internal.StudyDocument;

/** The metrics down and the configurations across, with each change against the baseline. */
public final class ResultsView extends DeskView {
    static final String ID = "org.voxdrag.ui.results.view";

    private record Results(int revision, Optional<Comparison> comparison, String failure) {}

    private final Map<StudyDocument, Results> results = new WeakHashMap<>();
    private final LatestJob job = new LatestJob("Running all scenarios");
    private @Nullable Table table;
    private @Nullable Label status;
    private Optional<Comparison> shown = Optional.empty();

    @Override
    protected void create(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Table made = new Table(parent, SWT.FULL_SELECTION);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(made);
        made.setHeaderVisible(true);
        made.addListener(SWT.Dispose, event -> job.cancel());
        table = made;
        Label line = new Label(parent, SWT.NONE);
        GridDataFactory.fillDefaults().indent(8, 3).hint(100, SWT.DEFAULT).applyTo(line);
        status = line;
    }

    void show(StudyDocument document, int revision, Comparison comparison) {
        results.put(document, new Results(revision, Optional.of(comparison), ""));
        refresh();
    }

    void run(StudyDocument document) {
        Plan plan = Plan.of(document.study(), Request.EVERYTHING);
        Validation.require(plan.problems());
        int revision = document.revision();
        job.submit(
                progress -> {
                    try {
                        return new Results(
                                revision, Optional.of(Comparison.run(plan, document.workshop(), progress)), "");
                    } catch (InputException e) {
                        return new Results(revision, Optional.empty(), e.getMessage());
                    }
                },
                made -> {
                    results.put(document, made);
                    refresh();
                });
        say("Running…", Icons.QUIET);
    }

    @Override
    protected void refresh() {
        Optional<Results> found = desk.document().map(results::get);
        Optional<Comparison> comparison = found.flatMap(Results::comparison);
        if (!comparison.equals(shown)) {
            shown = comparison;
            Table grid = Objects.requireNonNull(table);
            grid.removeAll();
            Arrays.stream(grid.getColumns()).forEach(TableColumn::dispose);
            comparison.ifPresent(made -> fill(grid, made));
        }
        if (found.isEmpty()) {
            say("Run All (F6) runs every configuration through every scenario.", Icons.QUIET);
        } else if (comparison.isEmpty()) {
            say(found.get().failure(), Icons.WORSE);
        } else if (found.get().revision() != desk.document().orElseThrow().revision()) {
            say("Out of date: the study has changed. Run All (F6) to update.", Icons.WORSE);
        } else if (!comparison.get().remarks().isEmpty()) {
            say(String.join("; ", comparison.get().remarks()), Icons.WORSE);
        } else {
            say(String.join(" ", comparison.get().dragSources()), Icons.QUIET);
        }
    }

    private void say(String text, Color colour) {
        Label line = Objects.requireNonNull(status);
        line.setText(LegacyActionTools.escapeMnemonics(text));
        line.setToolTipText(LegacyActionTools.escapeMnemonics(text));
        line.setForeground(colour);
    }

    private static void fill(Table table, Comparison comparison) {
        new TableColumn(table, SWT.LEFT).setText("Scenario");
        new TableColumn(table, SWT.LEFT).setText("Metric");
        for (Comparison.Column vehicle : comparison.columns()) {
            TableColumn column = new TableColumn(table, SWT.RIGHT);
            column.setText(LegacyActionTools.escapeMnemonics(vehicle.name()));
            column.setImage(Icons.dot(vehicle.colour()));
        }
        new TableColumn(table, SWT.LEFT);
        int baseline = comparison.plan().baseline();
        for (Comparison.Row row : comparison.rows()) {
            TableItem item = new TableItem(table, SWT.NONE);
            item.setText(new String[] {
                row.group(), row.metric().label() + " (" + row.metric().unit() + ")"
            });
            for (int v = 0; v < row.readings().size(); v++) {
                double change = row.change(v, baseline).orElse(0);
                String verdict = row.metric().better().verdict(change);
                item.setText(
                        2 + v,
                        row.readings().get(v).text()
                                + (Math.abs(change) < 0.0005 ? "" : "  (" + Numbers.change(change) + ")"));
                item.setForeground(
                        2 + v, verdict.isEmpty() ? null : verdict.equals("better") ? Icons.BETTER : Icons.WORSE);
            }
        }
        Arrays.stream(table.getColumns()).forEach(TableColumn::pack);
    }

    @Override
    public void setFocus() {
        Objects.requireNonNull(table).setFocus();
    }
}
