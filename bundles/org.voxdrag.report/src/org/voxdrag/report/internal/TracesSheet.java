package org.voxdrag.report.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.usermodel.HorizontalAlignment;
import org.apache.poi.ss.util.AreaReference;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.xssf.usermodel.XSSFTable;
import org.voxdrag.dynamics.scenario.Channel;
import org.voxdrag.dynamics.scenario.Trace;
import org.voxdrag.study.Comparison;

/** The series behind the charts, thinned, as one tidy table. */
public final class TracesSheet {
    private static final int MOST_POINTS = 100;
    private static final int HEADER = 2;
    private static final int TIME = 3;
    private static final int SPEED = 4;
    private static final List<String> COLUMNS = List.of(
            "Configuration", "Scenario", "Interval (s)", "Time (s)", "Speed (km/h)", "Distance (m)", "Drag (N)");

    private TracesSheet() {}

    /** Fills the sheet, and gives a plot for each scenario. */
    public static List<Plot> fill(Page page, Comparison comparison) {
        page.line(0, "Traces", Look.TITLE);
        page.line(1, "Each run is thinned to the interval shown, and ends with its last step.", Look.QUIET);
        for (int c = 0; c < COLUMNS.size(); c++) {
            page.text(HEADER, c, COLUMNS.get(c), c < 2 ? Look.HEADER : Look.HEADER.aligned(HorizontalAlignment.RIGHT));
            page.widen(c, 14);
        }
        List<Plot> plots = new ArrayList<>();
        int row = HEADER + 1;
        for (int s = 0; s < comparison.plan().scenarios().size(); s++) {
            String scenario = comparison.plan().scenarios().get(s).getName();
            List<Plot.Curve> curves = new ArrayList<>();
            for (Comparison.Column column : comparison.columns()) {
                int end = write(
                        page,
                        row,
                        column.name(),
                        scenario,
                        column.results().get(s).trace());
                if (end > row) {
                    curves.add(new Plot.Curve(column.name(), column.colour(), row, end - 1));
                }
                row = end;
            }
            if (!curves.isEmpty()) {
                plots.add(new Plot(scenario, page.sheet, TIME, SPEED, curves));
            }
        }
        page.freeze(HEADER + 1, 0);
        if (row > HEADER + 1) {
            XSSFTable table = page.sheet.createTable(new AreaReference(
                    new CellReference(HEADER, 0),
                    new CellReference(row - 1, COLUMNS.size() - 1),
                    SpreadsheetVersion.EXCEL2007));
            table.setName("Traces");
            table.setDisplayName("Traces");
        }
        return plots;
    }

    private static int write(Page page, int first, String vehicle, String scenario, Trace trace) {
        int stride = roundStride(trace.rows());
        int row = first;
        for (int i = 0; i < trace.rows(); i++) {
            if (i % stride == 0 || i == trace.rows() - 1) {
                boolean rule = i == 0;
                Look number = Look.NUMBER.withRule(rule);
                page.text(row, 0, vehicle, Look.TEXT.withRule(rule));
                page.text(row, 1, scenario, Look.TEXT.withRule(rule));
                page.number(row, 2, stride * trace.interval(), number.withDecimals(2));
                page.number(row, TIME, trace.value(i, Channel.TIME), number.withDecimals(2));
                page.number(row, SPEED, 3.6 * trace.value(i, Channel.SPEED), number.withDecimals(1));
                page.number(row, 5, trace.value(i, Channel.DISTANCE), number.withDecimals(1));
                page.number(row++, 6, trace.value(i, Channel.DRAG), number.withDecimals(1));
            }
        }
        return row;
    }

    /** The least of 1, 2, 5, 10, 25, 50, 100, 250 and so on that thins enough. */
    private static int roundStride(int rows) {
        return IntStream.of(1, 2, 5, 10, 25, 50, 100, 250, 500)
                .filter(stride -> rows <= stride * MOST_POINTS)
                .findFirst()
                .orElse(1000);
    }
}
