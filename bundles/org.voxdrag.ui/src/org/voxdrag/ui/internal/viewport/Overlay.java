package org.voxdrag.ui.internal.viewport;

import java.util.List;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.voxdrag.ui.internal.Icons;

/** Writes captions over a 3D picture, which is light in any theme. */
public final class Overlay {
    private static final int MARGIN = 10;
    private static final Color INK = new Color(0x1F, 0x29, 0x33);
    private static final Color FAINT = new Color(0x4D, 0x59, 0x66);

    private final GC gc;
    private final Rectangle area;
    private int top = MARGIN;
    private int legendTop = MARGIN;
    private int hints;

    Overlay(GC gc, Rectangle area) {
        this.gc = gc;
        this.area = area;
    }

    /** The next line at the top left. */
    public void line(String text, Font font) {
        gc.setFont(font);
        gc.setForeground(INK);
        gc.drawString(text, MARGIN, top, true);
        top += gc.getFontMetrics().getHeight() + 1;
    }

    /** The next entry at the top right. */
    public void legend(int colour, String text) {
        gc.setFont(JFaceResources.getDefaultFont());
        Point size = gc.stringExtent(text);
        gc.setForeground(FAINT);
        gc.drawString(text, area.width - MARGIN - 16 - size.x, legendTop, true);
        gc.setAntialias(SWT.ON);
        gc.setBackground(Icons.colour(colour));
        gc.fillOval(area.width - MARGIN - 10, legendTop + size.y / 2 - 5, 10, 10);
        legendTop += size.y + 1;
    }

    /** The next entry at the top right, with a bar of colours under it. */
    public void scale(List<Integer> colours, String text) {
        gc.setFont(JFaceResources.getDefaultFont());
        Point size = gc.stringExtent(text);
        int left = area.width - MARGIN - size.x;
        gc.setForeground(FAINT);
        gc.drawString(text, left, legendTop, true);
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
        gc.setFont(JFaceResources.getDefaultFont());
        gc.setForeground(FAINT);
        gc.drawString(
                text,
                MARGIN,
                area.height - MARGIN - ++hints * gc.getFontMetrics().getHeight(),
                true);
    }

    /** A message in a box in the middle. */
    public void notice(String text) {
        TextLayout layout = new TextLayout(gc.getDevice());
        layout.setFont(JFaceResources.getDefaultFont());
        layout.setText(text);
        layout.setWidth(Math.max(50, Math.min(gc.textExtent(text).x + 8, area.width * 3 / 4)));
        layout.setAlignment(SWT.CENTER);
        Rectangle box = layout.getBounds();
        int x = (area.width - box.width) / 2;
        int y = (area.height - box.height) / 2;
        gc.setBackground(new Color(255, 255, 255));
        gc.fillRoundRectangle(x - 14, y - 9, box.width + 28, box.height + 18, 10, 10);
        gc.setForeground(INK);
        layout.draw(gc, x, y);
        layout.dispose();
    }
}
