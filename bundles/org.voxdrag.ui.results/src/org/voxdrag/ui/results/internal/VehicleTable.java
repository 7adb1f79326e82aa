package org.voxdrag.ui.results.internal;

import java.util.Arrays;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.voxdrag.study.Comparison;
import org.voxdrag.ui.internal.Icons;

/** A table with a column of labels, and then one for each vehicle. */
final class VehicleTable {
    private static final int WIDEST = 240;

    final Table table;

    VehicleTable(Composite parent) {
        table = new Table(parent, SWT.FULL_SELECTION | SWT.MULTI);
        table.setHeaderVisible(true);
        table.setHeaderForeground(parent.getDisplay().getSystemColor(SWT.COLOR_LIST_FOREGROUND));
        GridDataFactory.fillDefaults().grab(true, true).hint(100, 50).applyTo(table);
    }

    /** Fills it anew, and keeps the place that it was scrolled to. */
    void fill(String title, Comparison comparison, Runnable addRows) {
        int top = table.getTopIndex();
        table.setRedraw(false);
        table.removeAll();
        Arrays.stream(table.getColumns()).forEach(TableColumn::dispose);
        new TableColumn(table, SWT.LEFT).setText(title);
        for (Comparison.Column vehicle : comparison.columns()) {
            TableColumn column = new TableColumn(table, SWT.RIGHT);
            column.setText(LegacyActionTools.escapeMnemonics(vehicle.name().replace('\n', ' ')));
            column.setToolTipText(
                    LegacyActionTools.escapeMnemonics(vehicle.name() + "\nDrag source: " + vehicle.dragSource()));
            column.setImage(Icons.dot(vehicle.colour()));
        }
        // The last column takes the spare width.
        new TableColumn(table, SWT.LEFT).setWidth(20);
        addRows.run();
        GC gc = new GC(table);
        for (int c = 0; c < table.getColumnCount() - 1; c++) {
            int width = gc.textExtent(table.getColumn(c).getText()).x + 30;
            for (TableItem item : table.getItems()) {
                gc.setFont(item.getFont(c));
                width = Math.max(width, gc.textExtent(item.getText(c)).x);
            }
            gc.setFont(null);
            table.getColumn(c).setWidth(Math.min(WIDEST, width + 16));
        }
        gc.dispose();
        table.setTopIndex(top);
        table.setRedraw(true);
    }
}
