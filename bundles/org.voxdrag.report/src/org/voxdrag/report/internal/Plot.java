package org.voxdrag.report.internal;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.poi.xddf.usermodel.XDDFColor;
import org.apache.poi.xddf.usermodel.XDDFLineProperties;
import org.apache.poi.xddf.usermodel.XDDFSolidFillProperties;
import org.apache.poi.xddf.usermodel.chart.AxisCrossBetween;
import org.apache.poi.xddf.usermodel.chart.AxisCrosses;
import org.apache.poi.xddf.usermodel.chart.AxisOrientation;
import org.apache.poi.xddf.usermodel.chart.AxisPosition;
import org.apache.poi.xddf.usermodel.chart.AxisTickLabelPosition;
import org.apache.poi.xddf.usermodel.chart.BarDirection;
import org.apache.poi.xddf.usermodel.chart.BarGrouping;
import org.apache.poi.xddf.usermodel.chart.ChartTypes;
import org.apache.poi.xddf.usermodel.chart.DisplayBlanks;
import org.apache.poi.xddf.usermodel.chart.LegendPosition;
import org.apache.poi.xddf.usermodel.chart.MarkerStyle;
import org.apache.poi.xddf.usermodel.chart.ScatterStyle;
import org.apache.poi.xddf.usermodel.chart.XDDFBarChartData;
import org.apache.poi.xddf.usermodel.chart.XDDFCategoryAxis;
import org.apache.poi.xddf.usermodel.chart.XDDFCategoryDataSource;
import org.apache.poi.xddf.usermodel.chart.XDDFChartData;
import org.apache.poi.xddf.usermodel.chart.XDDFDataSourcesFactory;
import org.apache.poi.xddf.usermodel.chart.XDDFNumericalDataSource;
import org.apache.poi.xddf.usermodel.chart.XDDFScatterChartData;
import org.apache.poi.xddf.usermodel.chart.XDDFValueAxis;
import org.apache.poi.xddf.usermodel.text.XDDFTextRun;
import org.apache.poi.xssf.usermodel.XSSFChart;
import org.apache.poi.xssf.usermodel.XSSFDrawing;
import org.apache.poi.xssf.usermodel.XSSFSheet;

/**
 * A native chart over cells of the workbook: curves, or stacked bars.
 *
 * @param categories for bars, the cells that name them; absent for curves
 */
public record Plot(
        String title,
        String xTitle,
        String yTitle,
        Optional<XDDFCategoryDataSource> categories,
        List<Plot.Curve> curves) {
    /** More curves than this cannot be told apart. */
    static final int MOST_CURVES = 8;

    static final int LONGEST_NAME = 28;

    /** A curve, or one layer of the bars, whose x is then not used. */
    record Curve(String name, int colour, XDDFNumericalDataSource<Double> x, XDDFNumericalDataSource<Double> y) {}

    /** Text that fits a chart. LibreOffice drops a name that holds a plain double quote. */
    static String cut(String text, int length) {
        return (text.codePointCount(0, text.length()) > length
                        ? text.substring(0, text.offsetByCodePoints(0, length - 1)) + "…"
                        : text)
                .replace('"', '”');
    }

    /** Cells down one column, with the values that they hold. */
    static XDDFNumericalDataSource<Double> down(Page page, int firstRow, int column, double[] values) {
        return cells(page.address(firstRow, firstRow + values.length - 1, column, column), values);
    }

    static XDDFNumericalDataSource<Double> cells(String address, double[] values) {
        Double[] boxed = new Double[values.length];
        IntStream.range(0, values.length)
                .filter(i -> Double.isFinite(values[i]))
                .forEach(i -> boxed[i] = values[i]);
        return XDDFDataSourcesFactory.fromArray(boxed, address);
    }

    void draw(XSSFSheet sheet, int column, int row, int endColumn, int endRow) {
        XSSFDrawing drawing = sheet.createDrawingPatriarch();
        XSSFChart chart = drawing.createChart(drawing.createAnchor(0, 0, 0, 0, column, row, endColumn, endRow));
        chart.setTitleText(cut(title, 80));
        chart.setTitleOverlay(false);
        // Else LibreOffice pads the shorter curves with zeros.
        chart.displayBlanksAs(DisplayBlanks.GAP);
        XDDFTextRun run =
                chart.getFormattedTitle().getParagraph(0).getTextRuns().get(0);
        run.setFontSize(11.0);
        chart.getCTChartSpace().addNewRoundedCorners().setVal(false);
        chart.getOrAddLegend().setPosition(categories.isPresent() ? LegendPosition.RIGHT : LegendPosition.BOTTOM);
        XDDFChartData data = categories.isPresent() ? bars(chart) : lines(chart);
        data.setVaryColors(false);
        for (Curve curve : curves) {
            XDDFChartData.Series series =
                    data.addSeries(categories.isPresent() ? categories.get() : curve.x(), curve.y());
            series.setTitle(cut(curve.name(), LONGEST_NAME), null);
            if (series instanceof XDDFScatterChartData.Series line) {
                line.setSmooth(false);
                line.setMarkerStyle(curve.y().getPointCount() == 1 ? MarkerStyle.CIRCLE : MarkerStyle.NONE);
                line.setLineProperties(line(curve.colour(), 1.75));
            } else {
                ((XDDFBarChartData.Series) series).setInvertIfNegative(false);
                series.setFillProperties(fill(curve.colour()));
            }
        }
        chart.plot(data);
    }

    private XDDFChartData lines(XSSFChart chart) {
        XDDFValueAxis x = axis(chart, AxisPosition.BOTTOM, xTitle, AxisCrossBetween.MIDPOINT_CATEGORY);
        XDDFValueAxis y = axis(chart, AxisPosition.LEFT, yTitle, AxisCrossBetween.MIDPOINT_CATEGORY);
        XDDFScatterChartData data = (XDDFScatterChartData) chart.createData(ChartTypes.SCATTER, x, y);
        DoubleSummaryStatistics range = curves.stream()
                .map(Curve::y)
                .flatMap(cells -> IntStream.range(0, cells.getPointCount()).mapToObj(cells::getPointAt))
                .filter(Objects::nonNull)
                .mapToDouble(value -> value)
                .summaryStatistics();
        if (range.getMin() > range.getMax() / 2 && range.getMax() > 1.001 * range.getMin()) {
            // An axis from zero would flatten the curves.
            double unit = Math.pow(10, Math.floor(Math.log10(range.getMax() - range.getMin())));
            y.setMinimum(Math.floor(range.getMin() / unit) * unit);
        } else if (range.getMin() > 0) {
            y.setMinimum(0);
        }
        // The schema requires a style, and POI writes none unless asked.
        data.setStyle(ScatterStyle.LINE_MARKER);
        return data;
    }

    private XDDFChartData bars(XSSFChart chart) {
        XDDFCategoryAxis names = chart.createCategoryAxis(AxisPosition.LEFT);
        names.setTitle(xTitle);
        names.setOrientation(AxisOrientation.MAX_MIN);
        names.setTickLabelPosition(AxisTickLabelPosition.LOW);
        XDDFValueAxis values = axis(chart, AxisPosition.BOTTOM, yTitle, AxisCrossBetween.BETWEEN);
        values.setCrosses(AxisCrosses.MAX);
        values.setTickLabelPosition(AxisTickLabelPosition.NEXT_TO);
        XDDFBarChartData data = (XDDFBarChartData) chart.createData(ChartTypes.BAR, names, values);
        data.setBarDirection(BarDirection.BAR);
        data.setBarGrouping(BarGrouping.STACKED);
        data.setGapWidth(50);
        data.setOverlap((byte) 100);
        return data;
    }

    private static XDDFValueAxis axis(XSSFChart chart, AxisPosition position, String title, AxisCrossBetween between) {
        XDDFValueAxis axis = chart.createValueAxis(position);
        axis.setTitle(cut(title, 60));
        axis.setNumberFormat("General");
        axis.setCrosses(AxisCrosses.AUTO_ZERO);
        axis.setTickLabelPosition(AxisTickLabelPosition.LOW);
        axis.setCrossBetween(between);
        axis.getOrAddMajorGridProperties().setLineProperties(line(0xE1E6EB, 0.5));
        axis.getOrAddShapeProperties().setLineProperties(line(0x8A96A3, 0.75));
        return axis;
    }

    private static XDDFSolidFillProperties fill(int colour) {
        return new XDDFSolidFillProperties(XDDFColor.from(Styles.bytes(colour)));
    }

    private static XDDFLineProperties line(int colour, double points) {
        XDDFLineProperties line = new XDDFLineProperties(fill(colour));
        line.setWidth(points);
        return line;
    }
}
