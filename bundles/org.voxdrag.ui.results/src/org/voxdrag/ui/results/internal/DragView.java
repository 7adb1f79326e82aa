package org.voxdrag.ui.results.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.voxdrag.aero.Flow;
import org.voxdrag.base.Numbers;
import org.voxdrag.study.Coverage;
import org.voxdrag.ui.internal.DeskView;
import org.voxdrag.ui.internal.Preview;
import org.voxdrag.ui.internal.StudyDocument;

/** The drag of each part and of each group, straight ahead, for the design in view. */
public final class DragView extends DeskView {
    private final List<Table> tables = new ArrayList<>();
    private Optional<Preview> shown = Optional.empty();

    @Override
    protected void create(Composite parent) {
        FillLayout halves = new FillLayout();
        halves.spacing = 24;
        parent.setLayout(halves);
        for (String kind : List.of("Part", "Group")) {
            Table table = new Table(parent, SWT.FULL_SELECTION);
            table.setHeaderVisible(true);
            new TableColumn(table, SWT.LEFT).setText(kind);
            new TableColumn(table, SWT.RIGHT).setText("Drag area ahead (m²)");
            new TableColumn(table, SWT.RIGHT).setText("Share");
            tables.add(table);
        }
    }

    @Override
    protected void refresh() {
        Optional<Preview> now = desk.document().flatMap(StudyDocument::preview);
        if (!now.equals(shown)) {
            shown = now;
            fill(tables.get(0), now.map(Preview::byPart).orElse(List.of()));
            fill(tables.get(1), now.map(Preview::byGroup).orElse(List.of()));
        }
    }

    private static void fill(Table table, List<Coverage.Share> shares) {
        table.removeAll();
        double total = shares.stream().mapToDouble(Coverage.Share::drag).sum();
        for (Coverage.Share share : shares) {
            String percent = total > 0 ? String.format(Locale.ROOT, "%.1f %%", 100 * share.drag() / total) : "";
            String area = String.format(
                    Locale.ROOT,
                    "%." + Numbers.decimals(total / Flow.AHEAD.dynamicPressure()) + "f",
                    share.drag() / Flow.AHEAD.dynamicPressure());
            new TableItem(table, SWT.NONE).setText(new String[] {share.name(), area, percent});
        }
        Arrays.stream(table.getColumns()).forEach(TableColumn::pack);
    }

    @Override
    public void setFocus() {
        tables.get(0).setFocus();
    }
}
