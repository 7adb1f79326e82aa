package org.voxdrag.study.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.dynamics.EnergyCause;
import org.voxdrag.dynamics.scenario.RunResult;
import org.voxdrag.dynamics.scenario.ScenarioDefinition;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.model.rules.UnitSystem;
import org.voxdrag.study.Comparison;
import org.voxdrag.study.Interval;
import org.voxdrag.study.Plan;
import org.voxdrag.study.Verdict;

/**
 * The energy of each vehicle in one scenario, by cause.
 *
 * @param unit Wh/km where the scenario is a journey, and Wh otherwise
 * @param vehicles the columns that have a result
 * @param causes for each cause that matters, a value for each of those vehicles
 */
public record EnergyBreakdown(
        String scenario, String unit, List<Comparison.Column> vehicles, Map<EnergyCause, List<Double>> causes) {
    /** A cause under this share of the largest, in every vehicle, is left out. */
    private static final double NEGLIGIBLE = 0.002;

    private static final int MOST_REASONS = 3;

    /** The place of the scenario that says most about energy: the first cycle, or else lap, or else of any kind; -1 for none. */
    public static int mainScenario(Plan plan) {
        List<ScenarioDefinition> kinds =
                plan.scenarios().stream().map(Plan::definitionOf).toList();
        return kinds.contains(ScenarioKind.CYCLE)
                ? kinds.indexOf(ScenarioKind.CYCLE)
                : kinds.contains(ScenarioKind.LAP) ? kinds.indexOf(ScenarioKind.LAP) : kinds.isEmpty() ? -1 : 0;
    }

    public static EnergyBreakdown of(Comparison comparison, int scenario) {
        ScenarioDefinition kind =
                Plan.definitionOf(comparison.plan().scenarios().get(scenario));
        boolean journey = kind == ScenarioKind.CYCLE || kind == ScenarioKind.CRUISE || kind == ScenarioKind.LAP;
        List<Comparison.Column> vehicles = comparison.columns().stream()
                .filter(column -> {
                    RunResult result = column.cells().get(scenario).result();
                    return result.isOk()
                            && (!journey
                                    || result.reading("energy_wh_km").value().isPresent());
                })
                .toList();
        Map<EnergyCause, List<Double>> causes = new EnumMap<>(EnergyCause.class);
        for (EnergyCause cause : EnergyCause.values()) {
            causes.put(
                    cause,
                    vehicles.stream()
                            .map(column -> column.cells().get(scenario).result())
                            .map(result -> result.energy().spent(cause)
                                    / (journey
                                            ? 3.6
                                                    * result.reading("distance_m")
                                                            .value()
                                                            .orElseThrow()
                                            : 3600))
                            .toList());
        }
        double largest = causes.values().stream()
                .flatMap(List::stream)
                .mapToDouble(Math::abs)
                .max()
                .orElse(0);
        causes.values().removeIf(values -> values.stream().allMatch(value -> Math.abs(value) <= NEGLIGIBLE * largest));
        return new EnergyBreakdown(
                comparison.plan().scenarios().get(scenario).getName(), journey ? "Wh/km" : "Wh", vehicles, causes);
    }

    /** The same in every chart, as RGB. Neighbours differ in lightness as well as in hue. */
    public static int colour(EnergyCause cause) {
        return List.of(
                        0x332288, 0x88CCEE, 0x117733, 0xDDCC77, 0xCC6677, 0x999933, 0x661100, 0xBBBBBB, 0x882255,
                        0x44AA99, 0xAA4499, 0x555555)
                .get(cause.ordinal());
    }

    /** The row that a scenario's causes add up to. */
    public static Optional<Comparison.Row> total(Comparison comparison, int scenario) {
        return comparison.rows().stream()
                .filter(row -> row.scenario() == scenario && row.metric().key().startsWith("energy_"))
                .findFirst();
    }

    /** For each other vehicle whose result is current, a sentence on how much more or less it uses than the baseline, and why. */
    public static List<String> reasons(Comparison comparison, int scenario, UnitSystem units) {
        EnergyBreakdown energy = of(comparison, scenario);
        int baseline = comparison.plan().baseline();
        int base = energy.vehicles().indexOf(comparison.columns().get(baseline));
        Optional<Comparison.Row> total = total(comparison, scenario);
        List<String> reasons = new ArrayList<>();
        for (int v = 0; v < energy.vehicles().size() && base >= 0 && total.isPresent(); v++) {
            int column = comparison.columns().indexOf(energy.vehicles().get(v));
            if (v != base
                    && total.get().verdicts().get(column) != Verdict.NONE
                    && IntStream.of(column, baseline)
                            .allMatch(c -> comparison
                                            .columns()
                                            .get(c)
                                            .cells()
                                            .get(scenario)
                                            .state()
                                    == Comparison.State.CURRENT)) {
                reasons.add(energy.reason(v, base, total.get(), column, baseline, units));
            }
        }
        return reasons;
    }

    private String reason(int v, int base, Comparison.Row total, int column, int baseline, UnitSystem units) {
        String name = vehicles.get(v).name();
        if (total.verdicts().get(column) == Verdict.SAME) {
            return name + " uses the same energy as " + vehicles.get(base).name() + ".";
        }
        double difference = (total.metric().unit().equals("kWh") ? 1000 : 1)
                * (total.readings().get(column).value().orElse(0)
                        - total.readings().get(baseline).value().orElse(0));
        ToDoubleFunction<EnergyCause> gain =
                cause -> causes.get(cause).get(v) - causes.get(cause).get(base);
        String digits = "." + Math.max(0, Numbers.decimals(units.value(difference, unit)) - 1) + "f";
        return name + " uses " + String.format(Locale.ROOT, "%" + digits, units.value(Math.abs(difference), unit)) + " "
                + units.unit(unit)
                + (difference > 0 ? " more" : " less") + " than "
                + vehicles.get(base).name()
                + total.intervals()
                        .get(column)
                        .filter(Interval::isWide)
                        .map(wide -> ", which is " + total.changeText(column, baseline))
                        .orElse("")
                + causes.keySet().stream()
                        .filter(cause -> Math.abs(gain.applyAsDouble(cause)) > 0.03 * Math.abs(difference))
                        .sorted(Comparator.comparingDouble(cause -> -Math.abs(gain.applyAsDouble(cause))))
                        .limit(MOST_REASONS)
                        .map(cause -> cause.label().toLowerCase(Locale.ROOT)
                                + String.format(
                                        Locale.ROOT, " %+" + digits, units.value(gain.applyAsDouble(cause), unit)))
                        .collect(Collectors.joining(", ", ": ", "."));
    }
}
