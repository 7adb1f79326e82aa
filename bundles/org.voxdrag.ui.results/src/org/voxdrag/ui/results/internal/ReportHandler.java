package org.voxdrag.ui.results.internal;

import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import org.eclipse.core.commands.ExecutionEvent;
import org.voxdrag.base.AtomicFile;
import org.voxdrag.model.rules.Validation;
import org.voxdrag.report.Report;
import org.voxdrag.study.Comparison;
import org.voxdrag.study.Plan;
import org.voxdrag.study.Request;
import org.voxdrag.ui.internal.Desk;
import org.voxdrag.ui.internal.DeskHandler;
import org.voxdrag.ui.internal.StudyDocument;
import org.voxdrag.ui.internal.Tasks;

/** Runs every configuration through every scenario, and writes the workbook. */
public final class ReportHandler extends DeskHandler {
    private static final String TITLE = "Export Report";

    public ReportHandler() {
        super(TITLE);
    }

    @Override
    protected void run(ExecutionEvent event) {
        StudyDocument document = document();
        Plan plan = Plan.of(document.study(), Request.EVERYTHING);
        int revision = document.revision();
        Validation.require(plan.problems());
        Path file = desk.prompts()
                .fileToSave(TITLE, "Excel workbooks", document.fileStem(), "xlsx")
                .orElseThrow(CancellationException::new);
        AtomicFile.requireWritable(file);
        Comparison comparison = Tasks.await(TITLE, progress -> {
            Comparison made = Comparison.run(plan, document.workshop(), progress.slice(0, 0.9));
            progress.report("Writing the workbook", 0.9);
            Report.write(made, file);
            return made;
        });
        if (Desk.page().findViewReference(ResultsView.ID).getView(true) instanceof ResultsView view) {
            view.show(document, revision, comparison);
        }
        int remarks = comparison.remarks().size();
        String warnings =
                remarks == 0 ? "" : "\n\nIts Summary lists " + remarks + (remarks == 1 ? " warning." : " warnings.");
        desk.prompts().inform(TITLE, "Wrote " + file + "." + warnings);
    }
}
