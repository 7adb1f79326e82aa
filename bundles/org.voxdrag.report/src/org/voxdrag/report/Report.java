package org.voxdrag.report;

import java.nio.file.Path;
import java.util.List;
import org.apache.poi.xssf.usermodel.XSSFFormulaEvaluator;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.voxdrag.base.AtomicFile;
import org.voxdrag.base.Product;
import org.voxdrag.model.Study;
import org.voxdrag.report.internal.ChartsSheet;
import org.voxdrag.report.internal.InputsSheet;
import org.voxdrag.report.internal.Page;
import org.voxdrag.report.internal.Plot;
import org.voxdrag.report.internal.Styles;
import org.voxdrag.report.internal.SummarySheet;
import org.voxdrag.report.internal.TracesSheet;
import org.voxdrag.study.Comparison;

/** Writes a comparison as a workbook. The window and the command line both come through here. */
public final class Report {
    private static final String LOG_PROVIDER = "log4j.provider";

    private Report() {}

    /** A failure leaves an older file of that name whole. */
    public static void write(Comparison comparison, Path file) {
        // POI logs through Log4j, which prints an error unless it is told which logger to use.
        if (System.getProperty(LOG_PROVIDER) == null) {
            System.setProperty(LOG_PROVIDER, "org.apache.logging.log4j.simple.internal.SimpleProvider");
        }
        AtomicFile.write(file, out -> {
            try (XSSFWorkbook workbook = new XSSFWorkbook()) {
                fill(workbook, comparison);
                workbook.write(out);
            }
        });
    }

    private static void fill(XSSFWorkbook workbook, Comparison comparison) {
        Study study = comparison.plan().study();
        workbook.getProperties().getCoreProperties().setTitle(study.getName());
        workbook.getProperties()
                .getCoreProperties()
                .setCreator(study.getAuthor().isBlank() ? Product.nameAndVersion() : study.getAuthor());
        Styles styles = new Styles(workbook);
        Page summary = new Page(workbook, "Summary", styles);
        Page charts = new Page(workbook, "Charts", styles);
        InputsSheet.fill(new Page(workbook, "Inputs", styles), comparison.plan());
        List<Plot> plots = TracesSheet.fill(new Page(workbook, "Traces", styles), comparison);
        SummarySheet.fill(summary, comparison, plots);
        ChartsSheet.fill(charts, plots);
        new XSSFFormulaEvaluator(workbook).evaluateAll();
    }
}
