package org.voxdrag.report.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.xddf.usermodel.chart.XDDFDataSourcesFactory;
import org.apache.poi.xddf.usermodel.chart.XDDFNumericalDataSource;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.dynamics.EnergyCause;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.model.rules.UnitSystem;
import org.voxdrag.study.Comparison;
import org.voxdrag.study.Plan;
import org.voxdrag.study.analysis.EnergyBreakdown;

/** The energy by cause, and a chart for each scenario, four to a page. */
public final class ChartsSheet {
    private static final int COLUMNS = 7;
    private static final int ROWS = 19;

    private ChartsSheet() {}

    /** Adds the energy to the given charts, and draws them all. */
    public static void fill(Page page, Comparison comparison, List<Plot> plots) {
        page.line(0, "Charts", CellFormat.TITLE);
        IntStream.range(0, 2 * COLUMNS).forEach(column -> page.widen(column, column == 0 ? 16 : 10));
        int scenario = EnergyBreakdown.mainScenario(comparison.plan());
        Optional<EnergyBreakdown> energy = scenario < 0
                ? Optional.empty()
                : Optional.of(EnergyBreakdown.of(comparison, scenario))
                        .filter(found -> !found.causes().isEmpty());
        int count = plots.size() + (energy.isPresent() ? 1 : 0);
        // The first two charts are the Summary's, and a jump's own two say more than its energy.
        boolean last =
                scenario >= 0 && Plan.definitionOf(comparison.plan().scenarios().get(scenario)) == ScenarioKind.JUMP;
        energy.ifPresent(found -> plots.add(
                last ? plots.size() : 0, energy(page, 2 + (count + 1) / 2 * ROWS, comparison, scenario, found)));
        for (int i = 0; i < plots.size(); i++) {
            int row = 1 + i / 2 * ROWS;
            plots.get(i).draw(page.sheet, i % 2 * COLUMNS, row, (i % 2 + 1) * COLUMNS, row + ROWS);
            if (i % 4 == 3) {
                page.sheet.setRowBreak(row + ROWS - 1);
            }
        }
    }

    private static Plot energy(Page page, int top, Comparison comparison, int scenario, EnergyBreakdown energy) {
        page.line(top, page.units.titled("Energy by cause in " + energy.scenario(), energy.unit()), CellFormat.STRONG);
        List<EnergyCause> causes = List.copyOf(energy.causes().keySet());
        page.header(
                top + 1,
                0,
                Stream.concat(
                                Stream.of(Page.Heading.text("Configuration", 0)),
                                causes.stream().map(cause -> Page.Heading.number(cause.label(), 0)))
                        .toList());
        String[] names = energy.vehicles().stream()
                .map(column -> Plot.cut(column.name(), Plot.LONGEST_NAME))
                .toArray(String[]::new);
        IntStream.range(0, names.length).forEach(v -> page.line(top + 2 + v, names[v], CellFormat.TEXT));
        int drawn = Math.min(names.length, Plot.MOST_CURVES);
        double largest = energy.causes().values().stream()
                .flatMap(List::stream)
                .mapToDouble(Math::abs)
                .max()
                .orElse(0);
        List<Plot.Curve> layers = new ArrayList<>();
        for (EnergyCause cause : causes) {
            int column = 1 + causes.indexOf(cause);
            double[] values = energy.causes().get(cause).stream()
                    .mapToDouble(value -> page.units.value(value, energy.unit()))
                    .toArray();
            IntStream.range(0, names.length)
                    .forEach(v -> page.number(
                            top + 2 + v, column, values[v], CellFormat.NUMBER.withDecimals(Numbers.decimals(largest))));
            XDDFNumericalDataSource<Double> cells = Plot.down(page, top + 2, column, Arrays.copyOf(values, drawn));
            layers.add(new Plot.Curve(cause.label(), EnergyBreakdown.colour(cause), cells, cells));
        }
        List<AbsoluteChange> changes = changes(comparison, scenario, energy, page.units).stream()
                .limit(drawn)
                .toList();
        boolean inDoubt = changes.stream().anyMatch(change -> change.high() > change.low());
        if (inDoubt) {
            layers.add(intervals(page, top + 1, 1 + causes.size(), changes));
        }
        return new Plot(
                "Energy by cause in " + energy.scenario() + TracesSheet.ofFirst(names.length),
                "Configuration",
                page.units.titled("Energy", energy.unit()) + (inDoubt ? ", with the 90 % interval of its change" : ""),
                Optional.of(XDDFDataSourcesFactory.fromArray(
                        Arrays.copyOf(names, drawn), page.address(top + 2, top + 1 + drawn, 0, 0))),
                layers);
    }

    /** The change of each bar's total; none where the scenario has no consumption. */
    private static List<AbsoluteChange> changes(
            Comparison comparison, int scenario, EnergyBreakdown energy, UnitSystem units) {
        return RankedSavings.row(comparison, scenario, RankedSavings.ENERGY).stream()
                .flatMap(total -> energy.vehicles().stream()
                        .map(column -> AbsoluteChange.of(
                                total,
                                comparison.columns().indexOf(column),
                                comparison.plan().baseline(),
                                units)))
                .toList();
    }

    /** A layer of no length that carries the error bars, with its cells in the columns from {@code column} on. */
    private static Plot.Curve intervals(Page page, int header, int column, List<AbsoluteChange> changes) {
        CellFormat look = CellFormat.CHART_DATA.withDecimals(1);
        page.header(header, column, ErrorBars.HEADINGS);
        page.header(header, column + 2, List.of(Page.Heading.number("Error bar offset", 0)));
        XDDFNumericalDataSource<Double> none = page.series(header + 1, column + 2, new double[changes.size()], look);
        return new Plot.Curve(
                " ",
                CellFormat.WHITE,
                none,
                none,
                Optional.of(ErrorBars.write(page, header + 1, column, changes, look)));
    }
}
