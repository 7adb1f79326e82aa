package org.voxdrag.cli.internal;

import com.google.gson.JsonObject;
import java.util.Locale;
import org.voxdrag.base.Arguments;
import org.voxdrag.base.AtomicFile;
import org.voxdrag.model.Study;
import org.voxdrag.report.Report;
import org.voxdrag.study.Comparison;
import org.voxdrag.study.Plan;
import org.voxdrag.study.Request;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Writes the workbook. */
@Command(name = "report", description = "Run vehicles through scenarios, and write the Excel report.")
final class ReportCommand extends StudyCommand {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE.xlsx",
            description = "The workbook to write.")
    private String output = "";

    @Override
    void prepare() {
        if (!output.toLowerCase(Locale.ROOT).endsWith(".xlsx")) {
            throw misuse("-o: the name of a workbook must end in .xlsx");
        }
        AtomicFile.requireWritable(Arguments.path(output));
    }

    @Override
    int call(Study study, Request request) {
        Comparison comparison = compare(Plan.of(study, request.withBaselineOf(study)));
        terminal().progress().report("Writing the workbook", 1);
        Report.write(comparison, Arguments.path(output));
        if (json) {
            JsonObject result = Json.of(comparison, true);
            result.addProperty("report", output);
            terminal().print(result);
        } else {
            terminal().out().println("Wrote " + output + ".");
        }
        return comparison.isOk() ? 0 : 1;
    }
}
