package org.voxdrag.ui.editor.internal.voxels;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ScrollBar;
import org.voxdrag.render.Scene;
import org.voxdrag.ui.settings.Theme;
import org.voxdrag.ui.widgets.Icons;

/**
 * A table that draws only the rows in sight, and has a cursor on one cell. The system's own table takes seconds over a hundred
 * thousand rows on GTK, even a virtual one.
 */
public final class VirtualTable extends Canvas {
    private static final int PADDING = 4;
    private static final int LEAST_FIRST_WIDTH = 70;

    /** What a grid shows. */
    interface Content {
        int rows();

        String text(int row, int column);

        /** A text as wide as a column's usual ones. */
        String sample(int column);

        boolean isSelected(int row);

        boolean isQuiet(int row);

        /** 1 or -1 for the column that the rows are sorted by, and 0 for the others. */
        int order(int column);
    }

    private final List<String> titles;
    private final Content content;
    private final int rowHeight;
    private final int[] least;
    private int cursorRow;
    private int cursorColumn = 1;

    VirtualTable(Composite parent, List<String> titles, Content content) {
        super(parent, SWT.V_SCROLL | SWT.H_SCROLL | SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
        this.titles = titles;
        this.content = content;
        GC gc = new GC(this);
        rowHeight = gc.getFontMetrics().getHeight() + 4;
        least = IntStream.range(0, titles.size())
                .map(column ->
                        Math.max(gc.stringExtent(titles.get(column)).x, gc.stringExtent(content.sample(column)).x)
                                + 2 * PADDING)
                .toArray();
        gc.dispose();
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.Resize, event -> refresh());
        addListener(SWT.FocusIn, event -> redraw());
        addListener(SWT.FocusOut, event -> redraw());
        getVerticalBar().addListener(SWT.Selection, event -> redraw());
        getHorizontalBar().addListener(SWT.Selection, event -> redraw());
    }

    int rowsInSight() {
        return Math.max(1, getClientArea().height / rowHeight - 1);
    }

    /** Takes in a change of the content. */
    void refresh() {
        int rows = content.rows();
        cursorRow = Math.max(0, Math.min(cursorRow, rows - 1));
        getVerticalBar()
                .setValues(getVerticalBar().getSelection(), 0, Math.max(1, rows), rowsInSight(), 1, rowsInSight());
        int wanted = IntStream.range(0, titles.size()).map(this::width).sum();
        getHorizontalBar()
                .setValues(getHorizontalBar().getSelection(), 0, wanted, Math.max(1, getClientArea().width), 20, 200);
        getHorizontalBar().setVisible(wanted > getClientArea().width);
        redraw();
    }

    /** The first column takes what the numbers leave. */
    private int width(int column) {
        int spare = Math.max(
                0,
                getClientArea().width
                        - PADDING
                        - LEAST_FIRST_WIDTH
                        - Arrays.stream(least).skip(1).sum());
        int each = Math.max(0, spare - 70) / least.length;
        return column == 0 ? LEAST_FIRST_WIDTH + spare - each * (least.length - 1) : least[column] + each;
    }

    /** The place of a cell; row -1 is the header. */
    public Rectangle cell(int row, int column) {
        return new Rectangle(
                IntStream.range(0, column).map(this::width).sum()
                        - getHorizontalBar().getSelection(),
                row < 0 ? 0 : (row + 1 - getVerticalBar().getSelection()) * rowHeight,
                width(column),
                rowHeight);
    }

    /** -1 for the header; it may be past the last row. */
    int rowAt(int y) {
        return y < rowHeight ? -1 : y / rowHeight - 1 + getVerticalBar().getSelection();
    }

    int columnAt(int x) {
        return (int) IntStream.range(1, titles.size())
                .filter(column -> cell(-1, column).x <= x)
                .count();
    }

    int cursorRow() {
        return cursorRow;
    }

    int cursorColumn() {
        return cursorColumn;
    }

    /** Moves the cursor, and scrolls it into sight. */
    void moveCursor(int row, int column) {
        cursorRow = Math.max(0, Math.min(content.rows() - 1, row));
        cursorColumn = Math.max(1, Math.min(titles.size() - 1, column));
        ScrollBar down = getVerticalBar();
        down.setSelection(Math.min(cursorRow, Math.max(down.getSelection(), cursorRow - rowsInSight() + 1)));
        Rectangle cell = cell(cursorRow, cursorColumn);
        getHorizontalBar()
                .setSelection(getHorizontalBar().getSelection()
                        + Math.min(cell.x, Math.max(0, cell.x + cell.width - getClientArea().width)));
        redraw();
    }

    private void paint(GC gc) {
        Rectangle area = getClientArea();
        Color paper = Theme.PAPER.colour();
        Color ink = Theme.INK.colour();
        gc.setBackground(paper);
        gc.fillRectangle(area);
        int top = getVerticalBar().getSelection();
        for (int row = top; row < Math.min(content.rows(), top + rowsInSight() + 1); row++) {
            if (content.isSelected(row)) {
                tint(gc, Icons.colour(Scene.MARK), 40, new Rectangle(0, cell(row, 0).y, area.width, rowHeight));
            }
            gc.setForeground(content.isQuiet(row) ? Theme.QUIET.colour() : ink);
            for (int column = 0; column < titles.size(); column++) {
                write(gc, content.text(row, column), cell(row, column), column > 0);
            }
            tint(gc, ink, 18, new Rectangle(0, cell(row, 0).y + rowHeight - 1, area.width, 1));
        }
        tint(gc, ink, 14, new Rectangle(0, 0, area.width, rowHeight));
        for (int column = 0; column < titles.size(); column++) {
            Rectangle cell = cell(-1, column);
            gc.setForeground(ink);
            write(gc, titles.get(column), cell, column > 0);
            tint(gc, ink, 22, new Rectangle(cell.x + cell.width, 0, 1, area.height));
            int order = content.order(column);
            if (order != 0) {
                gc.setBackground(ink);
                int x = cell.x + cell.width / 2;
                gc.fillPolygon(new int[] {x - 5, 2 + 2 * order, x + 5, 2 + 2 * order, x, 2 - 2 * order});
            }
        }
        if (isFocusControl() && cursorRow >= top && cursorRow < content.rows()) {
            gc.setForeground(Icons.colour(Scene.MARK));
            gc.drawRectangle(cell(cursorRow, cursorColumn));
        }
    }

    private static void tint(GC gc, Color colour, int alpha, Rectangle place) {
        gc.setAlpha(alpha);
        gc.setBackground(colour);
        gc.fillRectangle(place);
        gc.setAlpha(255);
    }

    /** Text that does not fit is cut, and says so. */
    private static void write(GC gc, String text, Rectangle cell, boolean right) {
        String fitted = text.length() > 80 ? text.substring(0, 80) : text;
        while (fitted.length() > 2 && gc.stringExtent(fitted).x > cell.width - PADDING - 1) {
            fitted = fitted.substring(0, fitted.length() - 2) + "…";
        }
        gc.drawString(
                fitted,
                right ? cell.x + cell.width - PADDING - gc.stringExtent(fitted).x : cell.x + PADDING,
                cell.y + 2,
                true);
    }
}
