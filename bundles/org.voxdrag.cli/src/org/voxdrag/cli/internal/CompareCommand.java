package org.voxdrag.cli.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.voxdrag.base.Numbers;
import org.voxdrag.model.Study;
import org.voxdrag.study.Comparison;
import org.voxdrag.study.Plan;
import org.voxdrag.study.Request;
import picocli.CommandLine.Command;

/** Sets the vehicles side by side. */
@Command(name = "compare", description = "Run vehicles through scenarios, side by side against the baseline.")
final class CompareCommand extends StudyCommand {
    @Override
    int call(Study study, Request request) {
        Comparison comparison = compare(Plan.of(study, request.withBaselineOf(study)));
        if (json) {
            terminal().print(Json.of(comparison, true));
        } else {
            table(comparison).print(terminal().out());
            terminal().out().println();
            comparison.dragSources().forEach(line -> terminal().out().println(Terminal.oneLine(line)));
        }
        return comparison.isOk() ? 0 : 1;
    }

    private static TextTable table(Comparison comparison) {
        int baseline = comparison.plan().baseline();
        TextTable table = new TextTable(column -> column >= 3);
        List<String> header = new ArrayList<>(List.of("Scenario", "Metric", "Unit"));
        for (int v = 0; v < comparison.columns().size(); v++) {
            String name = comparison.columns().get(v).name();
            header.addAll(v == baseline ? List.of(name) : List.of(name, "Change"));
        }
        table.add(header);
        for (Comparison.Row row : comparison.rows()) {
            List<String> cells = new ArrayList<>(
                    List.of(row.group(), row.metric().label(), row.metric().unit()));
            for (int v = 0; v < row.readings().size(); v++) {
                cells.add(row.readings().get(v).text());
                if (v != baseline) {
                    OptionalDouble change = row.change(v, baseline);
                    cells.add(change.isPresent() ? Numbers.change(change.getAsDouble()) : "");
                }
            }
            table.add(cells);
        }
        return table;
    }
}
