package org.voxdrag.study;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToDoubleFunction;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.scenario.Metric;
import org.voxdrag.dynamics.scenario.Reading;
import org.voxdrag.dynamics.scenario.RunResult;
import org.voxdrag.dynamics.scenario.ScenarioRun;
import org.voxdrag.dynamics.scenario.ScenarioSpec;
import org.voxdrag.model.rules.Validation;

/** Every vehicle of a plan, run through every scenario of it. */
public record Comparison(Plan plan, List<Comparison.Column> columns) {
    /**
     * One vehicle.
     *
     * @param results one for each of the plan's scenarios
     */
    public record Column(
            String name,
            int colour,
            double mass,
            int voxels,
            DragFigure drag,
            List<String> warnings,
            List<RunResult> results) {}

    /**
     * One figure across the vehicles.
     *
     * @param group the scenario's name, or "Vehicle" for a figure that needs no run
     */
    public record Row(String group, Metric metric, List<Reading> readings) {
        /** One vehicle's relative change against the baseline. */
        public OptionalDouble change(int column, int baseline) {
            return readings.get(column).changeFrom(readings.get(baseline));
        }
    }

    private static final Metric MASS = new Metric("mass_kg", "Mass", "kg", Metric.Better.LOWER);
    private static final Metric FRONTAL = new Metric("frontal_area_m2", "Frontal area", "m²", Metric.Better.LOWER);
    private static final Metric DRAG_AREA = new Metric("cda_m2", "Drag area", "m²", Metric.Better.LOWER);

    /** Runs on all cores. A run that fails does not stop the others; a plan that is not valid does not start. */
    public static Comparison run(Plan plan, Workshop workshop, Progress progress) {
        Validation.require(plan.problems());
        List<ScenarioSpec> scenarios =
                plan.scenarios().stream().map(Workshop::scenario).toList();
        List<Column> columns = new ArrayList<>();
        int count = plan.vehicles().size();
        for (int v = 0; v < count; v++) {
            Progress share = progress.slice((double) v / count, (v + 1.0) / count);
            Assembly assembly = workshop.assemble(plan.vehicles().get(v), share.slice(0, 0.4));
            List<RunResult> results = runAll(assembly, scenarios, share.slice(0.4, 1));
            int voxels = assembly.spec().aero().layout().size();
            columns.add(new Column(
                    assembly.name(),
                    plan.colours().get(v),
                    assembly.spec().mass().mass(),
                    voxels,
                    assembly.drag(),
                    assembly.coverage().warnings(),
                    results));
        }
        return new Comparison(plan, List.copyOf(columns));
    }

    private static List<RunResult> runAll(Assembly assembly, List<ScenarioSpec> scenarios, Progress progress) {
        AtomicInteger done = new AtomicInteger();
        Progress whole = (task, fraction) -> progress.report(task, (double) done.get() / scenarios.size());
        return scenarios.parallelStream()
                .map(scenario -> {
                    RunResult result;
                    try {
                        result = new ScenarioRun(assembly.spec(), scenario).finish("Running " + assembly.name(), whole);
                    } catch (InputException e) {
                        result = RunResult.failed(scenario.kind(), e.getMessage());
                    }
                    done.incrementAndGet();
                    return result;
                })
                .toList();
    }

    /** The vehicles' own figures, then each scenario's metrics. */
    public List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        rows.add(vehicleRow(MASS, Column::mass));
        rows.add(vehicleRow(FRONTAL, column -> column.drag().frontalArea()));
        rows.add(vehicleRow(DRAG_AREA, column -> column.drag().dragArea()));
        for (int s = 0; s < plan.scenarios().size(); s++) {
            int scenario = s;
            for (Reading reading : columns.get(0).results().get(s).readings()) {
                String key = reading.metric().key();
                List<Reading> readings = columns.stream()
                        .map(column -> column.results().get(scenario).reading(key))
                        .toList();
                rows.add(new Row(plan.scenarios().get(s).getName(), reading.metric(), readings));
            }
        }
        return rows;
    }

    private Row vehicleRow(Metric metric, ToDoubleFunction<Column> figure) {
        return new Row(
                "Vehicle",
                metric,
                columns.stream()
                        .map(column -> Reading.of(metric, figure.applyAsDouble(column)))
                        .toList());
    }

    /** Every warning and failure, each with its place. */
    public List<String> remarks() {
        Set<String> remarks = new LinkedHashSet<>();
        plan.problems().forEach(problem -> remarks.add(problem.text()));
        for (Column column : columns) {
            column.warnings().forEach(warning -> remarks.add("vehicle '" + column.name() + "': " + warning));
            for (int s = 0; s < column.results().size(); s++) {
                RunResult result = column.results().get(s);
                String place =
                        "'" + column.name() + "' in '" + plan.scenarios().get(s).getName() + "': ";
                if (!result.isOk()) {
                    remarks.add(place + result.status());
                }
                result.warnings().forEach(warning -> remarks.add(place + warning));
            }
        }
        return List.copyOf(remarks);
    }

    public boolean isOk() {
        return columns.stream().flatMap(column -> column.results().stream()).allMatch(RunResult::isOk);
    }

    /** A sentence for each source of drag, naming the vehicles that use it. */
    public List<String> dragSources() {
        Map<String, String> names = new LinkedHashMap<>();
        columns.forEach(column -> names.merge(column.drag().sourceLabel(), column.name(), (a, b) -> a + ", " + b));
        return names.entrySet().stream()
                .map(entry -> "Drag source for " + entry.getValue() + ": " + entry.getKey() + ".")
                .toList();
    }
}
