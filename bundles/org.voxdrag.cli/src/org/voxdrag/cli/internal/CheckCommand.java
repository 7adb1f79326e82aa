package org.voxdrag.cli.internal;

import com.google.gson.JsonObject;
import java.util.List;
import org.voxdrag.base.InputException;
import org.voxdrag.model.Study;
import org.voxdrag.model.rules.Problem;
import org.voxdrag.model.rules.Validation;
import org.voxdrag.study.Plan;
import org.voxdrag.study.Request;
import picocli.CommandLine.Command;

/** Validates a study. */
@Command(name = "check", description = "Validate a study.")
final class CheckCommand extends StudyCommand {
    @Override
    int call(Study study, Request request) {
        List<Problem> problems = Validation.of(study);
        if (!request.equals(Request.EVERYTHING)) {
            problems = Plan.of(study, request).problems();
        }
        List<String> errors = problems.stream()
                .filter(Problem::isError)
                .map(Problem::text)
                .distinct()
                .toList();
        List<String> warnings = problems.stream()
                .filter(problem -> !problem.isError())
                .map(Problem::text)
                .distinct()
                .toList();
        errors.forEach(error -> terminal().error(file() + ": " + error));
        warnings.forEach(warning -> terminal().warn(file() + ": " + warning));
        if (json) {
            print(errors, warnings);
        } else if (errors.isEmpty()) {
            terminal().out().println(file() + " is valid.");
        }
        return errors.isEmpty() ? 0 : 1;
    }

    @Override
    Study load() {
        try {
            return super.load();
        } catch (InputException e) {
            if (json) {
                print(List.of(e.getMessage()), List.of());
            }
            throw e;
        }
    }

    private void print(List<String> errors, List<String> warnings) {
        JsonObject result = new JsonObject();
        result.addProperty("valid", errors.isEmpty());
        result.add("errors", Json.of(errors));
        result.add("warnings", Json.of(warnings));
        terminal().print(result);
    }
}
