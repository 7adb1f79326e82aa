package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.poi.xssf.usermodel.XSSFChart;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.voxdrag.base.Progress;
import org.voxdrag.model.Study;
import org.voxdrag.model.rules.UnitSystem;
import org.voxdrag.report.Report;
import org.voxdrag.report.ReportOrigin;
import org.voxdrag.study.Comparison;
import org.voxdrag.study.Plan;
import org.voxdrag.study.Request;
import org.voxdrag.study.Workshop;

class ReportTest {
    private final Path file;

    ReportTest(@TempDir Path folder) {
        file = folder.resolve("report.xlsx");
    }

    private Comparison write(Study study, String... settings) {
        Comparison comparison = Comparison.run(
                Plan.of(study, new Request(List.of(), List.of(), List.of(settings))), new Workshop(), Progress.NONE);
        Report.write(
                comparison,
                List.of(),
                new ReportOrigin(Optional.empty(), List.of(), UnitSystem.METRIC),
                new Workshop(),
                file,
                Progress.NONE);
        return comparison;
    }

    private XSSFWorkbook open() throws IOException {
        return new XSSFWorkbook(new ByteArrayInputStream(Files.readAllBytes(file)));
    }

    private static Cell find(Sheet sheet, String text) {
        return StreamSupport.stream(sheet.spliterator(), false)
                .flatMap(row -> StreamSupport.stream(row.spliterator(), false))
                .filter(cell -> cell.getCellType() == CellType.STRING
                        && cell.getStringCellValue().contains(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError(text + " is not on " + sheet.getSheetName()));
    }

    @Test
    void holdsTheResultsTheInputsAndAValidChartForEachScenario() throws IOException {
        Comparison comparison = write(Fixtures.example("hatchback"), "group.surface.voxels=500");
        try (XSSFWorkbook workbook = open()) {
            XSSFSheet summary = workbook.getSheet("Summary");
            for (Comparison.Row row : comparison.rows()) {
                Row cells = find(summary, row.metric().label()).getRow();
                assertEquals(
                        row.readings().get(0).value().orElseThrow(),
                        cells.getCell(4).getNumericCellValue());
                assertEquals(
                        row.readings().get(1).value().orElseThrow(),
                        cells.getCell(5).getNumericCellValue());
            }
            Cell change = find(summary, "Mass").getRow().getCell(6);
            assertEquals(CellType.FORMULA, change.getCellType());
            assertEquals(45.0 / 1300, change.getNumericCellValue(), 1e-12);

            Row mass = find(workbook.getSheet("Inputs"), "mass").getRow();
            assertEquals(
                    List.of(false, true, true, false),
                    IntStream.range(4, 8)
                            .mapToObj(c -> ((XSSFCell) mass.getCell(c))
                                    .getCellStyle()
                                    .getFont()
                                    .getBold())
                            .toList());

            assertEquals(2, summary.getDrawingPatriarch().getCharts().size());
            List<XSSFChart> charts =
                    workbook.getSheet("Charts").getDrawingPatriarch().getCharts();
            assertEquals(4, charts.size());
            for (XSSFChart chart : charts) {
                assertEquals(4, chart.getChartSeries().get(0).getSeriesCount());
                assertValid(chart.getCTChartSpace());
            }
            workbook.forEach(sheet -> assertValid(((XSSFSheet) sheet).getCTWorksheet()));
            assertValid(workbook.getTable("Traces").getCTTable());
        }
    }

    private static void assertValid(org.apache.xmlbeans.XmlObject xml) {
        List<org.apache.xmlbeans.XmlError> errors = new ArrayList<>();
        assertTrue(xml.validate(new org.apache.xmlbeans.XmlOptions().setErrorListener(errors)), errors::toString);
    }

    @Test
    void namesStayTextAndAMissingFigureIsBlankWithItsReason() throws IOException {
        Study study = Fixtures.example("classic");
        study.getDesigns().get(0).setName("=1+1 _x0041_ 车");
        write(study, "scenario.duration=1");
        try (XSSFWorkbook workbook = open()) {
            Sheet summary = workbook.getSheet("Summary");
            assertEquals(
                    "=1+1 _x0041_ 车",
                    find(summary, "Metric").getRow().getCell(4).getStringCellValue());
            assertEquals(
                    CellType.BLANK,
                    find(summary, "Top speed").getRow().getCell(4).getCellType());
            assertNotNull(find(summary, "not reached within 1 s"));
        }
    }
}
