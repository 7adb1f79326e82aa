package org.voxdrag.report.internal;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.HorizontalAlignment;
import org.apache.poi.ss.util.CellReference;
import org.voxdrag.dynamics.scenario.Metric;
import org.voxdrag.dynamics.scenario.Reading;
import org.voxdrag.model.Study;
import org.voxdrag.study.Comparison;
import org.voxdrag.study.Interval;
import org.voxdrag.study.Remark;
import org.voxdrag.study.Verdict;
import org.voxdrag.study.analysis.EnergyBreakdown;
import org.voxdrag.study.analysis.InputRow;

/**
 * One printed page: the metrics down, the configurations across, each change against the baseline with its interval,
 * and two charts. Where there are too many configurations for that, further tables have the next few beside the baseline.
 */
public final class SummarySheet {
    private static final int BASELINE = 4;
    private static final int PER_PAGE = 5;
    private static final int SHORT_NOTES = 4;
    private static final int CHART_ROWS = 14;
    private static final int LONGEST_NAME = 22;

    /** The least width of the page, in characters. */
    private static final int LEAST_WIDTH = 150;

    private final Page page;
    private final Comparison comparison;
    private final List<Comparison.Row> rows;
    private final List<InputRow> inputs;
    private final int baseline;
    private int columns;
    private int row;

    private SummarySheet(Page page, Comparison comparison) {
        this.page = page;
        this.comparison = comparison;
        rows = comparison.rows();
        inputs = InputRow.ofVehicles(comparison.plan());
        baseline = comparison.plan().baseline();
    }

    public static void fill(Page page, Comparison comparison, List<Plot> plots) {
        SummarySheet summary = new SummarySheet(page, comparison);
        List<Integer> others = IntStream.range(0, comparison.columns().size())
                .filter(v -> v != summary.baseline)
                .boxed()
                .toList();
        summary.layOut(Math.min(PER_PAGE, others.size()));
        summary.title();
        for (int from = 0; from == 0 || from < others.size(); from += PER_PAGE) {
            List<Integer> next = others.subList(from, Math.min(others.size(), from + PER_PAGE));
            if (from > 0) {
                summary.row++;
                page.keepTogether(summary.row, summary.height(next), summary.columns);
            }
            summary.block(next);
        }
        summary.remarks();
        if (others.size() > PER_PAGE) {
            page.keepTogether(summary.row, CHART_ROWS, summary.columns);
        }
        summary.charts(plots);
        if (summary.hasLongNotes()) {
            summary.row += plots.isEmpty() ? 1 : CHART_ROWS + 1;
            summary.notes();
        }
        page.sheet.getPrintSetup().setFitHeight((short) (others.size() > PER_PAGE ? 0 : 1));
    }

    /** How many rows the table of these vehicles takes. */
    private int height(List<Integer> others) {
        return 2
                + rows.size()
                + (int) rows.stream()
                        .filter(figures -> isInDoubt(figures, others))
                        .count();
    }

    private static boolean isInDoubt(Comparison.Row figures, List<Integer> others) {
        return others.stream().anyMatch(v -> shownInterval(figures, v).isPresent());
    }

    /** Empty for a change that is known exactly. */
    private static Optional<Interval> shownInterval(Comparison.Row figures, int vehicle) {
        return figures.intervals()
                .get(vehicle)
                .filter(interval -> interval.isWide() || figures.verdicts().get(vehicle) == Verdict.TOO_CLOSE);
    }

    private void layOut(int others) {
        rows.forEach(figures -> {
            page.widen(0, Math.min(LONGEST_NAME, figures.group().length() + 1));
            page.widen(1, Math.max(LONGEST_NAME, figures.metric().label().length()));
            page.widen(2, page.units.unit(figures.metric().unit()).length());
        });
        page.widen(3, 6);
        columns = BASELINE + 1 + 2 * others;
        IntStream.range(BASELINE, columns)
                .forEach(c -> page.widen(c, c > BASELINE && (c - BASELINE) % 2 == 0 ? 14 : 10));
        while (page.width(columns) < LEAST_WIDTH) {
            page.widen(columns++, 8);
        }
    }

    private void paragraph(String text, CellFormat look) {
        row = page.paragraph(row, text, look, page.lineLength(columns));
    }

    private void title() {
        Study study = comparison.plan().study();
        page.line(row++, study.getName().isBlank() ? "Voxdrag study" : study.getName(), CellFormat.TITLE);
        paragraph(
                (study.getAuthor().isBlank() ? "" : study.getAuthor() + "  ·  ") + LocalDate.now()
                        + "  ·  Changes are against "
                        + comparison.columns().get(baseline).name() + ", and the best is in bold",
                CellFormat.QUIET);
        if (!hasLongNotes()) {
            notes();
        }
        row++;
    }

    /** Long notes, such as an import's, go last, so that the results come first. */
    private boolean hasLongNotes() {
        return comparison.plan().study().getNotes().lines().count() > SHORT_NOTES;
    }

    private void notes() {
        comparison.plan().study().getNotes().lines().forEach(line -> paragraph(line, CellFormat.TEXT));
    }

    private void block(List<Integer> others) {
        page.header(
                row,
                0,
                Stream.of("Scenario", "Metric", "Unit", "Better")
                        .map(title -> Page.Heading.text(title, 0))
                        .toList());
        for (int i = -1; i < others.size(); i++) {
            Comparison.Column column = comparison.columns().get(i < 0 ? baseline : others.get(i));
            int at = i < 0 ? BASELINE : BASELINE + 1 + 2 * i;
            CellFormat look = CellFormat.HEADER.filled(column.colour()).aligned(HorizontalAlignment.RIGHT);
            page.header(
                    row,
                    at,
                    List.of(new Page.Heading(
                            column.name(),
                            CellFormat.NUMBER,
                            Math.min(LONGEST_NAME, column.name().length() / 2))));
            page.line(row, at, column.name(), look);
            if (i >= 0) {
                page.line(row, at + 1, "Change", look);
            }
        }
        row++;
        for (int r = 0; r < rows.size(); r++) {
            figures(
                    rows.get(r),
                    r == 0 || rows.get(r).scenario() != rows.get(r - 1).scenario(),
                    others);
        }
        IntStream.range(0, BASELINE + 1 + 2 * others.size())
                .forEach(c -> page.line(row, c, "", CellFormat.TEXT.withRule(true)));
        page.sheet.getRow(row++).setHeightInPoints(6);
        others.forEach(v -> paragraph(InputRow.differences(comparison.plan(), inputs, v, page.units), CellFormat.TEXT));
    }

    private void figures(Comparison.Row figures, boolean rule, List<Integer> others) {
        Metric metric = figures.metric();
        page.line(row, 0, rule ? figures.group() : "", CellFormat.STRONG.withRule(rule));
        page.line(row, 1, metric.label(), CellFormat.TEXT.withRule(rule));
        page.line(row, 2, page.units.unit(metric.unit()), CellFormat.QUIET.withRule(rule));
        page.line(
                row,
                3,
                metric.better() == Metric.Better.NEITHER
                        ? ""
                        : metric.better().name().toLowerCase(Locale.ROOT),
                CellFormat.QUIET.withRule(rule));
        CellFormat number = CellFormat.figures(figures, page.units).withRule(rule);
        for (int i = -1; i < others.size(); i++) {
            int v = i < 0 ? baseline : others.get(i);
            int at = i < 0 ? BASELINE : BASELINE + 1 + 2 * i;
            page.number(
                    row,
                    at,
                    page.units.value(figures.readings().get(v).value().orElse(Double.NaN), metric.unit()),
                    number.withBold(figures.best().contains(v)).marked(comparison.findings(figures, v)));
            page.widen(at, 7 + Remark.marks(comparison.findings(figures, v)).length());
            if (i >= 0) {
                change(figures, v, at, number);
            }
        }
        row++;
        if (isInDoubt(figures, others)) {
            intervals(figures, others);
        }
    }

    /** A low row under the changes, with each one's bounds in its vehicle's two columns. */
    private void intervals(Comparison.Row figures, List<Integer> others) {
        CellFormat small = CellFormat.QUIET.sized(8);
        page.line(row, 1, "  90 % interval of the change", small);
        for (int i = 0; i < others.size(); i++) {
            int at = BASELINE + 1 + 2 * i;
            shownInterval(figures, others.get(i)).ifPresent(interval -> {
                page.number(
                        row,
                        at,
                        interval.low(),
                        small.aligned(HorizontalAlignment.RIGHT).asChange().followedBy("to"));
                page.number(row, at + 1, interval.high(), small.asChange());
            });
        }
        page.sheet.getRow(row++).setHeightInPoints(11);
    }

    /** The word is part of the number's format, so the cell stays a number. */
    private void change(Comparison.Row figures, int vehicle, int at, CellFormat number) {
        Reading reading = figures.readings().get(vehicle);
        if (reading.value().isEmpty()) {
            boolean failed = figures.scenario() < 0
                    || !comparison
                            .columns()
                            .get(vehicle)
                            .cells()
                            .get(figures.scenario())
                            .result()
                            .isOk();
            page.line(
                    row,
                    at + 1,
                    !reading.applies()
                            ? ""
                            : ((failed ? "failed " : "not reached ")
                                            + Remark.marks(comparison.findings(figures, vehicle)))
                                    .strip(),
                    number.coloured(CellFormat.WORSE));
            return;
        }
        Verdict verdict = figures.verdicts().get(vehicle);
        CellFormat plain = number.coloured(CellFormat.colourOf(verdict)).asChange();
        CellFormat look = switch (verdict) {
            case BETTER, WORSE -> plain.followedBy(verdict.words());
            case TOO_CLOSE -> plain.followedBy("too close");
            case NONE, SAME -> plain;
        };
        page.formula(
                row,
                at + 1,
                CellFormat.changeFormula(new CellReference(row, at), new CellReference(row, BASELINE, false, true)),
                look);
    }

    private void remarks() {
        int scenario = EnergyBreakdown.mainScenario(comparison.plan());
        if (scenario >= 0) {
            EnergyBreakdown.reasons(comparison, scenario, page.units)
                    .forEach(reason -> paragraph(reason, CellFormat.TEXT));
        }
        paragraph(String.join(" ", comparison.notes()), CellFormat.QUIET);
        row = page.findings(row, comparison.findings(), page.lineLength(columns)) + 1;
    }

    /** Side by side, and about equally wide. */
    private void charts(List<Plot> plots) {
        int middle = IntStream.range(1, columns)
                .boxed()
                .min(Comparator.comparingInt(c -> Math.abs(2 * page.width(c) - page.width(columns))))
                .orElseThrow();
        for (int i = 0; i < Math.min(2, plots.size()); i++) {
            plots.get(i).draw(page.sheet, i == 0 ? 0 : middle, row, i == 0 ? middle : columns, row + CHART_ROWS);
        }
    }
}
