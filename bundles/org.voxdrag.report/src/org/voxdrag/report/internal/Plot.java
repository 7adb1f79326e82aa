package org.voxdrag.report.internal;

import java.util.List;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.xddf.usermodel.XDDFColor;
import org.apache.poi.xddf.usermodel.XDDFLineProperties;
import org.apache.poi.xddf.usermodel.XDDFSolidFillProperties;
import org.apache.poi.xddf.usermodel.chart.AxisCrossBetween;
import org.apache.poi.xddf.usermodel.chart.AxisCrosses;
import org.apache.poi.xddf.usermodel.chart.AxisPosition;
import org.apache.poi.xddf.usermodel.chart.ChartTypes;
import org.apache.poi.xddf.usermodel.chart.DisplayBlanks;
import org.apache.poi.xddf.usermodel.chart.LegendPosition;
import org.apache.poi.xddf.usermodel.chart.MarkerStyle;
import org.apache.poi.xddf.usermodel.chart.ScatterStyle;
import org.apache.poi.xddf.usermodel.chart.XDDFDataSourcesFactory;
import org.apache.poi.xddf.usermodel.chart.XDDFNumericalDataSource;
import org.apache.poi.xddf.usermodel.chart.XDDFScatterChartData;
import org.apache.poi.xddf.usermodel.chart.XDDFValueAxis;
import org.apache.poi.xssf.usermodel.XSSFChart;
import org.apache.poi.xssf.usermodel.XSSFDrawing;
import org.apache.poi.xssf.usermodel.XSSFSheet;

/** One scenario's speed against time for every vehicle, drawn as a native chart over cells of the Traces sheet. */
public record Plot(String title, XSSFSheet source, int xColumn, int yColumn, List<Plot.Curve> curves) {
    /** One vehicle's rows; its name is in the first cell of the first. */
    record Curve(String name, int colour, int firstRow, int lastRow) {}

    void draw(XSSFSheet sheet, int column, int row, int endColumn, int endRow) {
        XSSFDrawing drawing = sheet.createDrawingPatriarch();
        XSSFChart chart = drawing.createChart(drawing.createAnchor(0, 0, 0, 0, column, row, endColumn, endRow));
        chart.setTitleText(title);
        chart.setTitleOverlay(false);
        // Else LibreOffice pads the shorter curves with zeros.
        chart.displayBlanksAs(DisplayBlanks.GAP);
        chart.getFormattedTitle().getParagraph(0).getTextRuns().get(0).setFontSize(11.0);
        chart.getCTChartSpace().addNewRoundedCorners().setVal(false);
        chart.getOrAddLegend().setPosition(LegendPosition.BOTTOM);
        XDDFValueAxis x = axis(chart, AxisPosition.BOTTOM, "Time (s)");
        XDDFValueAxis y = axis(chart, AxisPosition.LEFT, "Speed (km/h)");

        XDDFScatterChartData data = (XDDFScatterChartData) chart.createData(ChartTypes.SCATTER, x, y);
        // The schema requires a style, and POI writes none unless asked.
        data.setStyle(ScatterStyle.LINE_MARKER);
        data.setVaryColors(false);
        for (Curve curve : curves) {
            XDDFScatterChartData.Series series =
                    (XDDFScatterChartData.Series) data.addSeries(cells(curve, xColumn), cells(curve, yColumn));
            series.setTitle(curve.name(), new CellReference(source.getSheetName(), curve.firstRow(), 0, true, true));
            series.setSmooth(false);
            series.setMarkerStyle(MarkerStyle.NONE);
            series.setLineProperties(line(curve.colour(), 1.75));
        }
        chart.plot(data);
    }

    private XDDFNumericalDataSource<Double> cells(Curve curve, int column) {
        return XDDFDataSourcesFactory.fromNumericCellRange(
                source, new CellRangeAddress(curve.firstRow(), curve.lastRow(), column, column));
    }

    private static XDDFValueAxis axis(XSSFChart chart, AxisPosition position, String title) {
        XDDFValueAxis axis = chart.createValueAxis(position);
        axis.setTitle(title);
        axis.setMinimum(0);
        axis.setNumberFormat("General");
        axis.setCrosses(AxisCrosses.AUTO_ZERO);
        axis.setCrossBetween(AxisCrossBetween.MIDPOINT_CATEGORY);
        axis.getOrAddMajorGridProperties().setLineProperties(line(0xE1E6EB, 0.5));
        axis.getOrAddShapeProperties().setLineProperties(line(0x8A96A3, 0.75));
        return axis;
    }

    private static XDDFLineProperties line(int colour, double points) {
        XDDFLineProperties line =
                new XDDFLineProperties(new XDDFSolidFillProperties(XDDFColor.from(Styles.bytes(colour))));
        line.setWidth(points);
        return line;
    }
}
