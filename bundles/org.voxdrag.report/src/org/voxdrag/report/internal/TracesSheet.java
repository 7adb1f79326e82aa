package org.voxdrag.report.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.xddf.usermodel.chart.XDDFNumericalDataSource;
import org.voxdrag.dynamics.scenario.Channel;
import org.voxdrag.dynamics.scenario.ScenarioDefinition;
import org.voxdrag.dynamics.scenario.Trace;
import org.voxdrag.model.rules.UnitSystem;
import org.voxdrag.study.Comparison;
import org.voxdrag.study.Plan;

/** The series behind the charts, thinned, as one tidy table. */
public final class TracesSheet {
    private static final int MOST_POINTS = 250;
    private static final int HEADER = 2;
    private static final int FIRST_CHANNEL = 3;
    private static final int PRINTED_ROWS = 40;

    private record Column(Channel channel, int decimals) {}

    private static final List<Column> COLUMNS = List.of(
            new Column(Channel.TIME, 2),
            new Column(Channel.DISTANCE, 1),
            new Column(Channel.SPEED, 1),
            new Column(Channel.Y, 3),
            new Column(Channel.YAW_RATE, 2),
            new Column(Channel.LATERAL, 2),
            new Column(Channel.STEER, 2),
            new Column(Channel.DRAG, 1));

    /** One run's rows. */
    private record Run(Comparison.Column vehicle, String scenario, Trace trace, int stride, int firstRow) {
        int rows() {
            return trace.rows() == 0 ? 0 : (trace.rows() + stride - 2) / stride + 1;
        }

        double value(int row, Column column, UnitSystem units) {
            return units.value(
                    column.channel().displayScale()
                            * trace.value(Math.min(row * stride, trace.rows() - 1), column.channel()),
                    column.channel().displayUnit());
        }
    }

    private TracesSheet() {}

    /** What a chart's title adds where it cannot show every vehicle. */
    static String ofFirst(int vehicles) {
        return vehicles > Plot.MOST_CURVES ? " (the first " + Plot.MOST_CURVES + " of " + vehicles + ")" : "";
    }

    /** Fills the sheet, and gives the plots of each scenario. */
    public static List<Plot> fill(Page page, Comparison comparison) {
        page.line(0, "Traces", CellFormat.TITLE);
        page.line(
                1,
                "Each run is thinned to the interval shown, and ends with its last step. Only the first rows are printed.",
                CellFormat.QUIET);
        List<Column> columns = columnsOf(comparison);
        List<Plot> plots = new ArrayList<>();
        List<Run> runs = new ArrayList<>();
        int row = HEADER + 1;
        for (int s = 0; s < comparison.plan().scenarios().size(); s++) {
            String scenario = comparison.plan().scenarios().get(s).getName();
            List<Run> own = new ArrayList<>();
            for (Comparison.Column vehicle : comparison.columns()) {
                Trace trace = vehicle.cells().get(s).result().trace();
                Run run = new Run(vehicle, scenario, trace, roundStride(trace.rows()), row);
                own.add(run);
                row += run.rows();
            }
            runs.addAll(own);
            ScenarioDefinition kind =
                    Plan.definitionOf(comparison.plan().scenarios().get(s));
            plot(page, scenario, kind.usualPlot(), own, columns).ifPresent(plots::add);
            List<Channel> second = kind.secondPlot();
            if (!second.isEmpty()) {
                plot(page, scenario + ": " + second.get(1).label().toLowerCase(Locale.ROOT), second, own, columns)
                        .ifPresent(plots::add);
            }
        }
        List<Page.Heading> headings = new ArrayList<>(List.of(
                Page.Heading.text("Configuration", 20),
                Page.Heading.text("Scenario", 16),
                Page.Heading.number("Interval (s)", 2)));
        columns.forEach(column -> headings.add(Page.Heading.number(title(page, column), column.decimals())));
        page.stream(
                "Traces",
                HEADER,
                headings,
                row - HEADER - 1,
                () -> runs.stream()
                        .flatMap(run -> IntStream.range(0, run.rows())
                                .mapToObj(i -> Stream.<Object>concat(
                                                Stream.of(
                                                        run.vehicle().name(),
                                                        run.scenario(),
                                                        run.stride()
                                                                * run.trace().interval()),
                                                columns.stream().map(column -> run.value(i, column, page.units)))
                                        .toList())));
        page.freeze(HEADER + 1, 0);
        page.printOnly(PRINTED_ROWS, headings.size());
        return plots;
    }

    private static Optional<Plot> plot(
            Page page, String name, List<Channel> axes, List<Run> runs, List<Column> columns) {
        Column x = columnOf(axes.get(0));
        Column y = columnOf(axes.get(1));
        List<Plot.Curve> curves = runs.stream()
                .filter(run -> run.rows() > 0)
                .limit(Plot.MOST_CURVES)
                .map(run -> new Plot.Curve(
                        run.vehicle().name(),
                        run.vehicle().colour(),
                        cells(page, run, columns, x),
                        cells(page, run, columns, y)))
                .toList();
        return curves.isEmpty()
                ? Optional.empty()
                : Optional.of(new Plot(
                        name + ofFirst(runs.size()), title(page, x), title(page, y), Optional.empty(), curves));
    }

    /** The usual columns, and then any other that a scenario's plot needs. */
    private static List<Column> columnsOf(Comparison comparison) {
        Stream<Column> plotted = comparison.plan().scenarios().stream()
                .map(Plan::definitionOf)
                .flatMap(kind -> Stream.concat(kind.usualPlot().stream(), kind.secondPlot().stream()))
                .map(TracesSheet::columnOf);
        return Stream.concat(COLUMNS.stream(), plotted).distinct().toList();
    }

    private static Column columnOf(Channel channel) {
        return COLUMNS.stream()
                .filter(column -> column.channel() == channel)
                .findFirst()
                .orElse(new Column(channel, 2));
    }

    private static String title(Page page, Column column) {
        return page.units.titled(column.channel().label(), column.channel().displayUnit());
    }

    private static XDDFNumericalDataSource<Double> cells(Page page, Run run, List<Column> columns, Column column) {
        return Plot.down(
                page,
                run.firstRow(),
                FIRST_CHANNEL + columns.indexOf(column),
                IntStream.range(0, run.rows())
                        .mapToDouble(i -> run.value(i, column, page.units))
                        .toArray());
    }

    private static int roundStride(int rows) {
        return IntStream.of(1, 2, 5, 10, 25, 50)
                .filter(stride -> rows <= stride * MOST_POINTS)
                .findFirst()
                .orElse(100);
    }
}
