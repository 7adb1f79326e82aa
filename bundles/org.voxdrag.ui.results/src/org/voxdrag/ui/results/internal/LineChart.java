package org.voxdrag.ui.results.internal;

import java.awt.BasicStroke;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.jfree.chart.ChartFactory;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.data.xy.XYSeriesCollection;

/** A canvas that shows curves, which JFreeChart draws into an image. */
final class LineChart {
    private static final java.awt.Font FONT = new java.awt.Font(java.awt.Font.SANS_SERIF, java.awt.Font.PLAIN, 11);
    /** Apart from the colours of configurations, and told apart by their dashes too. */
    private static final List<Integer> COLOURS = List.of(0x1F2933, 0x7B3294, 0x008B8B);

    private final Canvas canvas;
    private @Nullable JFreeChart chart;

    LineChart(Composite parent) {
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        GridDataFactory.fillDefaults().grab(true, true).hint(100, 50).applyTo(canvas);
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.Resize, event -> canvas.redraw());
    }

    void show(String xTitle, String yTitle, XYSeriesCollection curves) {
        JFreeChart made = ChartFactory.createXYLineChart(null, xTitle, yTitle, curves);
        made.getLegend().setItemFont(FONT);
        made.getLegend().setPosition(org.jfree.chart.ui.RectangleEdge.TOP);
        XYPlot plot = made.getXYPlot();
        plot.setBackgroundPaint(java.awt.Color.WHITE);
        plot.setDomainGridlinePaint(java.awt.Color.LIGHT_GRAY);
        plot.setRangeGridlinePaint(java.awt.Color.LIGHT_GRAY);
        for (NumberAxis axis : List.of((NumberAxis) plot.getDomainAxis(), (NumberAxis) plot.getRangeAxis())) {
            axis.setLabelFont(FONT);
            axis.setTickLabelFont(FONT);
            axis.setStandardTickUnits(NumberAxis.createStandardTickUnits(Locale.ROOT));
        }
        plot.getDomainAxis().setLowerMargin(0);
        plot.getDomainAxis().setUpperMargin(0);
        for (int i = 0; i < curves.getSeriesCount(); i++) {
            plot.getRenderer().setSeriesPaint(i, new java.awt.Color(COLOURS.get(i % COLOURS.size())));
            float[] dashes = i == 0 ? new float[] {1, 0} : new float[] {8f / i, 2};
            plot.getRenderer()
                    .setSeriesStroke(
                            i, new BasicStroke(1.7f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        }
        chart = made;
        canvas.redraw();
    }

    void clear() {
        chart = null;
        canvas.redraw();
    }

    private void paint(GC gc) {
        JFreeChart shown = chart;
        Point size = canvas.getSize();
        if (shown != null && size.x > 0 && size.y > 0) {
            Image image = new Image(canvas.getDisplay(), (ImageDataProvider) zoom -> pixels(shown, size, zoom));
            gc.drawImage(image, 0, 0);
            image.dispose();
        }
    }

    private static ImageData pixels(JFreeChart chart, Point size, int zoom) {
        BufferedImage drawn = chart.createBufferedImage(size.x * zoom / 100, size.y * zoom / 100, size.x, size.y, null);
        ImageData data =
                new ImageData(drawn.getWidth(), drawn.getHeight(), 24, new PaletteData(0xFF0000, 0xFF00, 0xFF));
        data.setPixels(
                0, 0, data.width * data.height, drawn.getRGB(0, 0, data.width, data.height, null, 0, data.width), 0);
        return data;
    }
}
