package org.voxdrag.dynamics;

import java.util.Arrays;
import org.eclipse.jdt.annotation.Nullable;

/** Immutable columns of numbers. Where it is looked up by its first column, that must rise. */
public final class Table {
    public static final Table EMPTY = new Table(new double[0]);

    private final double[][] columns;

    public Table(double[]... columns) {
        this.columns = Arrays.stream(columns).map(double[]::clone).toArray(double[][]::new);
    }

    public int rows() {
        return columns[0].length;
    }

    public int columns() {
        return columns.length;
    }

    public double value(int row, int column) {
        return columns[column][row];
    }

    /** The first column's last value. */
    public double end() {
        return columns[0][rows() - 1];
    }

    /** A column's largest value. */
    public double largest(int column) {
        return Arrays.stream(columns[column]).max().orElseThrow();
    }

    /** A column on straight lines between the rows, and level beyond them. */
    public double between(int column, double key) {
        int row = rowAt(key);
        if (row == rows() - 1 || key <= columns[0][0]) {
            return columns[column][row];
        }
        double share = (key - columns[0][row]) / (columns[0][row + 1] - columns[0][row]);
        return columns[column][row] + share * (columns[column][row + 1] - columns[column][row]);
    }

    /** The last row at or before the key; 0 where there is none. */
    public int rowAt(double key) {
        int found = Arrays.binarySearch(columns[0], key);
        return found >= 0 ? found : Math.max(0, -found - 2);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Table table && Arrays.deepEquals(columns, table.columns);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(columns);
    }

    /** Whether it has a column at this place, counted from 0. */
    public boolean has(int column) {
        return column < columns.length;
    }
}
