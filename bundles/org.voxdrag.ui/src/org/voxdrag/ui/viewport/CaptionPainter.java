package org.voxdrag.ui.viewport;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.voxdrag.ui.settings.Theme;
import org.voxdrag.ui.widgets.Icons;

/** Writes captions over a 3D picture. Each lies on a veil of the sky's colour, so that it can be read over a body. */
public final class CaptionPainter {
    private static final int MARGIN = 10;
    private static final int GAUGE_WIDTH = 72;
    private static final String SEPARATOR = "  |  ";

    private final GC gc;
    private final Rectangle area;

    private final Color sky = Icons.colour(Viewport.backdrop().sky());
    private int top = MARGIN;
    private int legendTop = MARGIN;
    private int linesEnd;
    private boolean hinting;
    private int hints;
    private int footnoteHeight;
    private int gauges;
    private int gaugesWidth;
    private boolean noticed;

    /** @param hinting whether hints are shown */
    CaptionPainter(GC gc, Rectangle area, boolean hinting) {
        this.gc = gc;
        this.area = area;
        this.hinting = hinting;
        gc.setAntialias(SWT.ON);
    }

    private Point measure(String text, Font font) {
        gc.setFont(font);
        return gc.stringExtent(text);
    }

    private void write(String text, int x, int y, int width, Theme ink) {
        gc.setAlpha(205);
        gc.setBackground(sky);
        gc.fillRoundRectangle(x - 4, y, width + 8, gc.getFontMetrics().getHeight() + 1, 6, 6);
        gc.setAlpha(255);
        gc.setForeground(ink.colour());
        gc.drawString(text, x, y, true);
    }

    /** The next line at the top left. */
    public void line(String text, Font font) {
        Point size = measure(text, font);
        write(text, MARGIN, top, size.x, Theme.INK);
        top += size.y + 1;
        linesEnd = Math.max(linesEnd, MARGIN + size.x);
    }

    /** The next entry at the top right. */
    public void legend(int colour, String text) {
        Point size = measure(text, JFaceResources.getDefaultFont());
        write(text, area.width - MARGIN - 16 - size.x, legendTop, size.x + 16, Theme.INK);
        gc.setBackground(Theme.QUIET.colour());
        gc.fillOval(area.width - MARGIN - 11, legendTop + size.y / 2 - 6, 12, 12);
        gc.setBackground(Icons.colour(colour));
        gc.fillOval(area.width - MARGIN - 10, legendTop + size.y / 2 - 5, 10, 10);
        legendTop += size.y + 1;
    }

    /** The next entry at the top right, with a bar of colours under it. */
    public void scale(List<Integer> colours, String text) {
        Point size = measure(text, JFaceResources.getDefaultFont());
        int left = area.width - MARGIN - size.x;
        write(text, left, legendTop, size.x, Theme.INK);
        int each = size.x / (colours.size() - 1);
        for (int i = 1; i < colours.size(); i++) {
            gc.setForeground(Icons.colour(colours.get(i - 1)));
            gc.setBackground(Icons.colour(colours.get(i)));
            gc.fillGradientRectangle(left + (i - 1) * each, legendTop + size.y + 1, each, 8, false);
        }
        legendTop += size.y + 14;
    }

    /** The next line at the bottom left, going up. */
    public void hint(String text) {
        if (hinting) {
            Point size = measure(text, JFaceResources.getDefaultFont());
            write(text, MARGIN, area.height - MARGIN - ++hints * (size.y + 1), size.x, Theme.INK);
        }
    }

    /** The next bar at the bottom right, going up. It is filled between two shares of its length. */
    public void gauge(String label, double from, double to, Theme colour) {
        Point size = measure(label, JFaceResources.getDefaultFont());
        int left = area.width - MARGIN - GAUGE_WIDTH;
        int y = area.height - MARGIN - ++gauges * (size.y + 1);
        write(label, left - 6 - size.x, y, size.x + 6 + GAUGE_WIDTH, Theme.INK);
        gaugesWidth = Math.max(gaugesWidth, size.x + 6 + GAUGE_WIDTH + MARGIN);
        int barTop = y + size.y / 2 - 4;
        gc.setBackground((Theme.isDark() ? Theme.GRID : Theme.PAPER).colour());
        gc.fillRectangle(left, barTop, GAUGE_WIDTH, 9);
        gc.setBackground(colour.colour());
        gc.fillRectangle(
                left + (int) Math.round(GAUGE_WIDTH * Math.min(from, to)),
                barTop,
                (int) Math.round(GAUGE_WIDTH * Math.abs(to - from)),
                9);
    }

    /** A paragraph in a box at the bottom, clear of the lines and the gauges. It takes the place of the hints. */
    public void footnote(String text) {
        int left = top > area.height / 2 ? linesEnd + 2 * MARGIN : MARGIN + 4;
        TextLayout layout = new TextLayout(gc.getDevice());
        layout.setFont(JFaceResources.getDefaultFont());
        layout.setText(text);
        layout.setWidth(Math.max(120, area.width - gaugesWidth - left - 2 * MARGIN));
        Rectangle box = layout.getBounds();
        int y = area.height - MARGIN - box.height - 4;
        gc.setBackground(Theme.MARK.colour());
        gc.fillRoundRectangle(left - 6, y - 3, box.width + 12, box.height + 6, 8, 8);
        gc.setForeground(Theme.INK.colour());
        layout.draw(gc, left, y);
        layout.dispose();
        footnoteHeight = box.height + 10;
        hinting = false;
    }

    /** Short texts side by side along the bottom, above a footnote, in as few rows as hold them. They take the place of the hints. */
    public void strip(List<String> texts) {
        Font font = JFaceResources.getDefaultFont();
        List<String> rows = new ArrayList<>();
        for (String text : texts) {
            int last = rows.size() - 1;
            if (last >= 0 && measure(rows.get(last) + SEPARATOR + text, font).x <= area.width - 2 * MARGIN) {
                rows.set(last, rows.get(last) + SEPARATOR + text);
            } else {
                rows.add(text);
            }
        }
        for (int i = 0; i < rows.size(); i++) {
            Point size = measure(rows.get(i), font);
            int y = area.height - MARGIN - footnoteHeight - (rows.size() - i) * (size.y + 1);
            write(rows.get(i), MARGIN, y, size.x, Theme.INK);
            hinting = false;
        }
    }

    /** A message in a box in the middle. */
    public void notice(String text) {
        TextLayout layout = new TextLayout(gc.getDevice());
        layout.setFont(JFaceResources.getDefaultFont());
        layout.setText(text);
        gc.setFont(JFaceResources.getDefaultFont());
        layout.setWidth(Math.max(50, Math.min(gc.textExtent(text).x + 8, area.width * 3 / 4)));
        layout.setAlignment(SWT.CENTER);
        Rectangle box = layout.getBounds();
        int x = (area.width - box.width) / 2;
        int y = (area.height - box.height) / 2;
        gc.setBackground(Theme.PAPER.colour());
        gc.fillRoundRectangle(x - 14, y - 9, box.width + 28, box.height + 18, 10, 10);
        gc.setForeground(Theme.INK.colour());
        layout.draw(gc, x, y);
        layout.dispose();
        noticed = true;
    }

    boolean hasNotice() {
        return noticed;
    }
}
