package org.voxdrag.cli.internal;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.voxdrag.dynamics.EnergyAccount;
import org.voxdrag.dynamics.EnergyCause;
import org.voxdrag.dynamics.scenario.Reading;
import org.voxdrag.dynamics.scenario.RunResult;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.rules.Problem;
import org.voxdrag.model.rules.Validation;
import org.voxdrag.study.Comparison;
import org.voxdrag.study.Plan;

/** The JSON forms of results. Their keys never change. */
final class Json {
    private Json() {}

    static JsonArray of(Vec3 v) {
        JsonArray array = new JsonArray();
        DoubleStream.of(v.x(), v.y(), v.z()).forEach(array::add);
        return array;
    }

    static JsonArray of(List<String> lines) {
        JsonArray array = new JsonArray();
        lines.forEach(array::add);
        return array;
    }

    static JsonElement of(OptionalDouble value) {
        return value.isPresent() ? new JsonPrimitive(value.getAsDouble()) : JsonNull.INSTANCE;
    }

    private static JsonObject of(EnergyAccount energy) {
        JsonObject json = new JsonObject();
        json.addProperty("supplied_j", energy.supplied());
        for (EnergyCause cause : EnergyCause.values()) {
            json.addProperty(cause.key(), energy.spent(cause));
        }
        json.addProperty("residual_j", energy.residual());
        json.addProperty("imbalance_percent", 100 * energy.imbalance());
        return json;
    }

    /** With {@code changes}, each result also holds its relative changes against the baseline. */
    static JsonObject of(Comparison comparison, boolean changes) {
        JsonArray results = new JsonArray();
        Plan plan = comparison.plan();
        for (int v = 0; v < comparison.columns().size(); v++) {
            Comparison.Column column = comparison.columns().get(v);
            for (int s = 0; s < plan.scenarios().size(); s++) {
                RunResult run = column.results().get(s);
                JsonObject metrics = new JsonObject();
                JsonObject change = new JsonObject();
                for (Reading reading : run.readings()) {
                    String key = reading.metric().key();
                    metrics.add(key, of(reading.value()));
                    change.add(
                            key,
                            of(reading.changeFrom(comparison
                                    .columns()
                                    .get(plan.baseline())
                                    .results()
                                    .get(s)
                                    .reading(key))));
                }
                Stream<String> doubts = Stream.concat(
                        Validation.of(plan.vehicles().get(v)).stream().map(Problem::text), column.warnings().stream());
                JsonObject result = new JsonObject();
                result.addProperty("vehicle", column.name());
                result.addProperty("scenario", plan.scenarios().get(s).getName());
                result.addProperty("status", run.status());
                result.add("metrics", metrics);
                if (changes) {
                    result.add("change", change);
                }
                result.addProperty("cda_m2", column.drag().dragArea());
                result.addProperty("drag_source", column.drag().sourceLabel());
                result.addProperty("cross_source", column.drag().crossLabel());
                result.add("energy", of(run.energy()));
                result.add(
                        "warnings",
                        of(Stream.concat(doubts, run.warnings().stream()).toList()));
                results.add(result);
            }
        }
        JsonObject json = new JsonObject();
        if (changes) {
            json.addProperty(
                    "baseline", comparison.columns().get(plan.baseline()).name());
        }
        json.add("results", results);
        return json;
    }
}
