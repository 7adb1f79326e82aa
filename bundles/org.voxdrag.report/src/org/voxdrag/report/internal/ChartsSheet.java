package org.voxdrag.report.internal;

import java.util.List;
import java.util.stream.IntStream;

/** A chart for each scenario, two to a row. */
public final class ChartsSheet {
    private static final int COLUMNS = 8;
    private static final int ROWS = 19;

    private ChartsSheet() {}

    public static void fill(Page page, List<Plot> plots) {
        page.line(0, "Speed against time in each scenario", Look.TITLE);
        IntStream.range(0, 2 * COLUMNS).forEach(column -> page.widen(column, 8));
        for (int i = 0; i < plots.size(); i++) {
            int column = i % 2 * COLUMNS;
            int row = 1 + i / 2 * ROWS;
            plots.get(i).draw(page.sheet, column, row, column + COLUMNS, row + ROWS);
        }
        page.sheet.getPrintSetup().setFitHeight((short) Math.max(1, (plots.size() + 3) / 4));
    }
}
