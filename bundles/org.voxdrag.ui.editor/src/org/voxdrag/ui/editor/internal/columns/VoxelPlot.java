package org.voxdrag.ui.editor.internal.columns;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.voxdrag.base.Progress;
import org.voxdrag.exchange.LayoutFiles;
import org.voxdrag.exchange.LayoutTable;
import org.voxdrag.exchange.voxels.LayoutRows;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.ui.settings.DisplayUnits;

/** The voxels of a table from the side and from above. */
public final class VoxelPlot implements TablePlot {
    private static final int MOST_DRAWN = 5000;
    private static final int MARGIN = 22;

    private final String text;
    private final Canvas canvas;
    private List<Vec3> places = List.of();

    public VoxelPlot(Composite parent, String text) {
        this.text = text;
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        GridDataFactory.fillDefaults().span(4, 1).hint(100, 180).applyTo(canvas);
        canvas.addListener(SWT.Paint, event -> {
            paint(event.gc, 0, "From the side", Vec3::z);
            paint(event.gc, 1, "From above", Vec3::y);
        });
    }

    @Override
    public Reading read(String columns, Progress progress) {
        LayoutFiles.Contents contents = LayoutRows.read(text, columns, progress);
        // It is odd, as mirror images lie side by side in a layout.
        int stride =
                (1 + contents.layouts().stream().mapToInt(LayoutTable::size).sum() / MOST_DRAWN) | 1;
        List<Vec3> some = contents.layouts().stream()
                .flatMap(layout -> layout.groups().stream())
                .map(LayoutTable.Group::voxels)
                .flatMap(voxels -> IntStream.iterate(0, i -> i < voxels.size(), i -> i + stride)
                        .mapToObj(i -> voxels.voxel(i).position()))
                .toList();
        return new Reading(contents.warnings(), () -> {
            places = some;
            canvas.redraw();
        });
    }

    /** One half of the canvas, with x to the right. */
    private void paint(GC gc, int half, String title, ToDoubleFunction<Vec3> up) {
        if (places.isEmpty()) {
            return;
        }
        DoubleSummaryStatistics along = places.stream().mapToDouble(Vec3::x).summaryStatistics();
        DoubleSummaryStatistics across = places.stream().mapToDouble(up).summaryStatistics();
        double length = along.getMax() - along.getMin();
        double height = across.getMax() - across.getMin();
        int width = canvas.getSize().x / 2;
        double scale = Math.min(
                (width - 2 * MARGIN) / Math.max(length, 1e-9),
                (canvas.getSize().y - 2 * MARGIN) / Math.max(height, 1e-9));
        gc.drawText(
                title + ": " + DisplayUnits.text(length, "m", 2) + " by " + DisplayUnits.text(height, "m", 2),
                half * width + MARGIN,
                0,
                true);
        gc.setBackground(canvas.getForeground());
        for (Vec3 place : places) {
            gc.fillRectangle(
                    half * width + MARGIN + (int) (scale * (place.x() - along.getMin())),
                    MARGIN + 6 + (int) (scale * (across.getMax() - up.applyAsDouble(place))),
                    3,
                    3);
        }
    }
}
