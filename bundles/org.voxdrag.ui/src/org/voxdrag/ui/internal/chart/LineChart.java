package org.voxdrag.ui.internal.chart;

import java.awt.BasicStroke;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.data.xy.DefaultXYDataset;
import org.voxdrag.base.Optionals;
import org.voxdrag.ui.internal.Icons;

/** Curves over one pair of axes. */
public final class LineChart {
    private final ChartCanvas canvas;
    private final NumberAxis xAxis = new NumberAxis();
    private final NumberAxis yAxis = new NumberAxis();

    public LineChart(Composite parent) {
        canvas = new ChartCanvas(parent);
        xAxis.setLowerMargin(0);
        xAxis.setUpperMargin(0);
        xAxis.setAutoRangeIncludesZero(false);
    }

    public ChartCanvas chart() {
        return canvas;
    }

    public Canvas canvas() {
        return canvas.canvas();
    }

    public void show(String xTitle, String yTitle, List<Curve> curves) {
        show(xTitle, yTitle, curves, true, false);
    }

    /** @param dots whether each point is marked, and the y axis is free of zero */
    public void show(String xTitle, String yTitle, List<Curve> curves, boolean legend, boolean dots) {
        DefaultXYDataset data = new DefaultXYDataset();
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, dots);
        renderer.setDrawSeriesLineAsPath(true);
        renderer.setDefaultCreateEntities(false);
        renderer.setAutoPopulateSeriesShape(false);
        renderer.setDefaultShape(new java.awt.geom.Ellipse2D.Double(-2.5, -2.5, 5, 5));
        for (Curve curve : curves) {
            int series = data.getSeriesCount();
            data.addSeries(curve.name(), new double[][] {curve.x(), curve.y()});
            renderer.setSeriesPaint(series, new java.awt.Color(curve.colour()));
            renderer.setSeriesStroke(
                    series,
                    curve.dash() == 0
                            ? new BasicStroke(1.7f)
                            : new BasicStroke(
                                    1.7f,
                                    BasicStroke.CAP_BUTT,
                                    BasicStroke.JOIN_ROUND,
                                    1,
                                    new float[] {8f / curve.dash(), 2},
                                    0));
        }
        xAxis.setLabel(xTitle);
        yAxis.setLabel(yTitle);
        yAxis.setAutoRangeIncludesZero(!dots);
        Stream.of(xAxis, yAxis).forEach(axis -> {
            // An axis would keep each plot that it has been in.
            Optionals.of(axis.getPlot()).ifPresent(axis::removeChangeListener);
            axis.setAutoRange(true);
        });
        xAxis.setLowerMargin(dots ? 0.03 : 0);
        xAxis.setUpperMargin(dots ? 0.03 : 0);
        canvas.show(new JFreeChart(null, null, new XYPlot(data, xAxis, yAxis, renderer), legend));
    }

    public void clear() {
        canvas.clear();
    }

    /** Shows only this stretch of x, with the y axis fitted to it. */
    public void zoom(double from, double to) {
        xAxis.setRange(from, to);
        yAxis.configure();
        canvas.redraw();
    }

    /** The x under a column of pixels, within the axis. */
    public double xAt(int pixel) {
        return xAxis.getRange().constrain(xAxis.java2DToValue(pixel, canvas.dataArea(), RectangleEdge.BOTTOM));
    }

    /** The y under a row of pixels. */
    public double yAt(int pixel) {
        return yAxis.java2DToValue(pixel, canvas.dataArea(), RectangleEdge.LEFT);
    }

    /** Shades the plot between two values of x; where they are equal, that is a line. */
    public void mark(GC gc, double from, double to) {
        Rectangle2D area = canvas.dataArea();
        if (xAxis.getRange().contains(from) && xAxis.getRange().contains(to)) {
            int left = (int) xAxis.valueToJava2D(Math.min(from, to), area, RectangleEdge.BOTTOM);
            int right = (int) xAxis.valueToJava2D(Math.max(from, to), area, RectangleEdge.BOTTOM);
            gc.setBackground(Icons.QUIET);
            gc.setAlpha(from == to ? 220 : 50);
            gc.fillRectangle(left, (int) area.getY(), right - left + 1, (int) area.getHeight());
            gc.setAlpha(255);
        }
    }
}
