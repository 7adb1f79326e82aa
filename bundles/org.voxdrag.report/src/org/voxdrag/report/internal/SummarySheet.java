package org.voxdrag.report.internal;

import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.HorizontalAlignment;
import org.apache.poi.ss.util.CellReference;
import org.voxdrag.base.Numbers;
import org.voxdrag.dynamics.scenario.Metric;
import org.voxdrag.model.Study;
import org.voxdrag.study.Comparison;

/** One printed page: the metrics down, the configurations across, each change against the baseline, and two charts. */
public final class SummarySheet {
    private static final int FIRST_VALUE = 4;
    private static final int CHART_ROWS = 16;
    private static final int LINE_LENGTH = 150;

    private final Page page;
    private final Comparison comparison;
    private final int baseline;
    /** The column of each vehicle's value. All but the baseline have their change and its verdict after it. */
    private final int[] columnOf;

    private final int width;
    private int row;

    private SummarySheet(Page page, Comparison comparison) {
        this.page = page;
        this.comparison = comparison;
        baseline = comparison.plan().baseline();
        columnOf = new int[comparison.columns().size()];
        columnOf[baseline] = FIRST_VALUE;
        int next = FIRST_VALUE + 1;
        for (int v = 0; v < columnOf.length; v++) {
            if (v != baseline) {
                columnOf[v] = next;
                next += 3;
            }
        }
        width = next;
    }

    public static void fill(Page page, Comparison comparison, List<Plot> plots) {
        SummarySheet summary = new SummarySheet(page, comparison);
        summary.title();
        summary.header();
        String lastGroup = "";
        for (Comparison.Row figures : comparison.rows()) {
            summary.figures(figures, !figures.group().equals(lastGroup));
            lastGroup = figures.group();
        }
        summary.remarks();
        summary.charts(plots);
        page.sheet.getPrintSetup().setFitHeight((short) 1);
    }

    private void title() {
        Study study = comparison.plan().study();
        page.line(row++, study.getName().isBlank() ? "Voxdrag study" : study.getName(), Look.TITLE);
        String author = study.getAuthor().isBlank() ? "" : study.getAuthor() + "  ·  ";
        page.line(
                row++,
                author + LocalDate.now() + "  ·  Baseline: "
                        + comparison.columns().get(baseline).name(),
                Look.QUIET);
        study.getNotes().lines().forEach(line -> paragraph(line, Look.TEXT));
        row++;
    }

    /** Breaks text into rows, as a cell that wraps would need merged cells to be wide enough. */
    private void paragraph(String text, Look look) {
        Matcher lines = Pattern.compile("\\S.{0," + LINE_LENGTH + "}(?=\\s|$)|\\S{1," + LINE_LENGTH + "}")
                .matcher(text);
        while (lines.find()) {
            page.line(row++, lines.group(), look);
        }
    }

    private void header() {
        List<String> titles = List.of("Scenario", "Metric", "Unit", "Better");
        for (int c = 0; c < titles.size(); c++) {
            page.text(row, c, titles.get(c), Look.HEADER);
        }
        for (int v = 0; v < columnOf.length; v++) {
            Comparison.Column column = comparison.columns().get(v);
            Look look = Look.HEADER.filled(column.colour());
            page.text(row, columnOf[v], column.name(), look.aligned(HorizontalAlignment.RIGHT));
            page.widen(columnOf[v], 10);
            if (v != baseline) {
                page.text(row, columnOf[v] + 1, "Change", look.aligned(HorizontalAlignment.RIGHT));
                page.text(row, columnOf[v] + 2, "", look);
                page.widen(columnOf[v] + 1, 8);
                page.widen(columnOf[v] + 2, 6);
            }
        }
        row++;
    }

    private void figures(Comparison.Row figures, boolean rule) {
        Metric metric = figures.metric();
        page.text(row, 0, rule ? figures.group() : "", Look.STRONG.withRule(rule));
        page.text(row, 1, metric.label(), Look.TEXT.withRule(rule));
        page.text(row, 2, metric.unit(), Look.QUIET.withRule(rule));
        page.text(
                row,
                3,
                metric.better() == Metric.Better.NEITHER
                        ? ""
                        : metric.better().name().toLowerCase(Locale.ROOT),
                Look.QUIET.withRule(rule));
        double largest = figures.readings().stream()
                .mapToDouble(reading -> Math.abs(reading.value().orElse(0)))
                .max()
                .orElse(0);
        Look number = Look.NUMBER.withRule(rule);
        for (int v = 0; v < columnOf.length; v++) {
            OptionalDouble value = figures.readings().get(v).value();
            if (value.isPresent()) {
                page.number(row, columnOf[v], value.getAsDouble(), number.withDecimals(Numbers.decimals(largest)));
            } else {
                page.text(row, columnOf[v], "", number);
            }
            if (v != baseline) {
                change(figures, v, number);
            }
        }
        row++;
    }

    private void change(Comparison.Row figures, int vehicle, Look number) {
        String value = new CellReference(row, columnOf[vehicle]).formatAsString();
        String base = new CellReference(row, FIRST_VALUE, false, true).formatAsString();
        String formula = "IF(OR(%1$s=\"\",%2$s=0),\"\",(%1$s-%2$s)/ABS(%2$s))".formatted(value, base);
        String verdict = figures.metric()
                .better()
                .verdict(figures.change(vehicle, baseline).orElse(0));
        Look look = number.coloured(
                verdict.isEmpty() ? Look.QUIET.colour() : verdict.equals("better") ? 0x0B6E4F : 0xB3400B);
        page.formula(row, columnOf[vehicle] + 1, formula, look.formatted("[>=0.0005]+0.0%;[<=-0.0005]-0.0%;\"0.0%\""));
        page.text(row, columnOf[vehicle] + 2, verdict, look.aligned(HorizontalAlignment.CENTER));
    }

    private void remarks() {
        for (int c = 0; c < width; c++) {
            page.text(row, c, "", Look.TEXT.withRule(true));
        }
        row++;
        comparison.dragSources().forEach(source -> paragraph(source, Look.QUIET));
        comparison.remarks().forEach(remark -> paragraph("Warning: " + remark + ".", Look.TEXT.coloured(0xB3400B)));
        row++;
    }

    /** The first and the last scenario, side by side and about equally wide. */
    private void charts(List<Plot> plots) {
        int middle = 0;
        int end = 0;
        int total = 0;
        // A table of one vehicle is too narrow for two charts, so they reach past it.
        while (end < width || total < 256 * 130) {
            total += page.sheet.getColumnWidth(end++);
        }
        for (int left = 0; left + page.sheet.getColumnWidth(middle) / 2 < total / 2; middle++) {
            left += page.sheet.getColumnWidth(middle);
        }
        if (!plots.isEmpty()) {
            plots.get(0).draw(page.sheet, 0, row, middle, row + CHART_ROWS);
        }
        if (plots.size() > 1) {
            plots.get(plots.size() - 1).draw(page.sheet, middle, row, end, row + CHART_ROWS);
        }
    }
}
