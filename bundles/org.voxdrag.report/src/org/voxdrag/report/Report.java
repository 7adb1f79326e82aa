package org.voxdrag.report;

import java.nio.file.Path;
import java.util.List;
import org.voxdrag.base.Progress;
import org.voxdrag.report.internal.AboutSheet;
import org.voxdrag.report.internal.AerodynamicsSheet;
import org.voxdrag.report.internal.Book;
import org.voxdrag.report.internal.ChartsSheet;
import org.voxdrag.report.internal.ChecksSheet;
import org.voxdrag.report.internal.InputsSheet;
import org.voxdrag.report.internal.Page;
import org.voxdrag.report.internal.Plot;
import org.voxdrag.report.internal.ResultsSheet;
import org.voxdrag.report.internal.SummarySheet;
import org.voxdrag.report.internal.SweepSheet;
import org.voxdrag.report.internal.TracesSheet;
import org.voxdrag.report.internal.VoxelsSheet;
import org.voxdrag.study.Comparison;
import org.voxdrag.study.SweepResult;
import org.voxdrag.study.Workshop;

/** Writes workbooks. The window and the command line both come through here. A failure leaves an older file whole. */
public final class Report {
    private Report() {}

    /** The whole report of a comparison, with a sheet for each sweep. */
    public static void write(
            Comparison comparison,
            List<SweepResult> sweeps,
            ReportOrigin origin,
            Workshop workshop,
            Path file,
            Progress progress) {
        Book.write(file, comparison.plan().study(), origin.units(), progress.slice(0.6, 1), book -> {
            Page summary = book.page("Summary");
            Page charts = book.page("Charts");
            ResultsSheet.fill(book.page("Results"), comparison);
            InputsSheet.fill(book.page("Inputs"), comparison.plan());
            AerodynamicsSheet.fill(book.page("Aerodynamics"), comparison, workshop, progress.slice(0, 0.6));
            List<Plot> plots = TracesSheet.fill(book.page("Traces"), comparison);
            VoxelsSheet.fill(book.page("Voxels"), comparison, workshop);
            Page checks = book.page("Checks");
            ChecksSheet.fill(checks, comparison, sweeps);
            Page about = book.page("About");
            AboutSheet.fill(
                    about, origin, comparison.plan(), AboutSheet.reportCommand(origin, comparison.plan(), sweeps));
            SummarySheet.fill(summary, comparison, ChartsSheet.fill(charts, comparison, plots));
            sweeps.forEach(sweep -> SweepSheet.fill(book.page(sweep.plan().name()), sweep));
            book.moveToEnd(checks, about);
        });
    }

    /** One sweep alone. */
    public static void write(SweepResult sweep, ReportOrigin origin, Path file) {
        Book.write(file, sweep.plan().base().study(), origin.units(), Progress.NONE, book -> {
            Page page = book.page("Sweep");
            SweepSheet.fill(page, sweep);
            InputsSheet.fill(book.page("Inputs"), sweep.plan().base());
            AboutSheet.fill(
                    book.page("About"), origin, sweep.plan().base(), AboutSheet.sweepCommand(origin, sweep.plan()));
        });
    }
}
