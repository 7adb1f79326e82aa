package org.voxdrag.geometry;

import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;

/** Immutable heights on an even grid, as a map shows them: columns run along x, and the first row has the largest y. */
public final class HeightMap {
    private final int columns;
    private final float[] values;
    private final double length;
    private final double width;
    private final boolean sized;
    private final int white;

    /**
     * @param values row by row, with NaN for a hole; they are copied
     * @param length from the first column to the last, in m
     * @param width the same for the rows
     * @param sized whether the file gave those sizes, rather than 1 m being taken for each cell
     * @param white the value of white where the values are shades of grey, and else 0
     */
    public HeightMap(int columns, float[] values, double length, double width, boolean sized, int white) {
        if (columns < 2 || values.length % columns != 0 || values.length / columns < 2) {
            throw new IllegalArgumentException("a height map needs at least two whole rows and two columns");
        }
        this.columns = columns;
        this.values = values.clone();
        this.length = length;
        this.width = width;
        this.sized = sized;
        this.white = white;
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return values.length / columns;
    }

    public float value(int column, int row) {
        return values[row * columns + column];
    }

    public double length() {
        return length;
    }

    public double width() {
        return width;
    }

    public boolean isSized() {
        return sized;
    }

    public int white() {
        return white;
    }

    /** Of the values that are not holes. */
    public DoubleSummaryStatistics range() {
        return IntStream.range(0, values.length)
                .mapToDouble(i -> values[i])
                .filter(Double::isFinite)
                .summaryStatistics();
    }

    /** The same map with about every n-th column and row. */
    public HeightMap thinned(int n) {
        int fewColumns = Math.max(1, (columns - 1) / n) + 1;
        int fewRows = Math.max(1, (rows() - 1) / n) + 1;
        float[] few = new float[fewColumns * fewRows];
        for (int row = 0; row < fewRows; row++) {
            for (int column = 0; column < fewColumns; column++) {
                few[row * fewColumns + column] =
                        between(column * (columns - 1.0) / (fewColumns - 1), row * (rows() - 1.0) / (fewRows - 1));
            }
        }
        return new HeightMap(fewColumns, few, length, width, sized, white);
    }

    private float between(double column, double row) {
        double above = inRow(column, (int) row);
        return (float) (above + row % 1 * (inRow(column, (int) Math.ceil(row)) - above));
    }

    private double inRow(double column, int row) {
        double before = value((int) column, row);
        return before + column % 1 * (value((int) Math.ceil(column), row) - before);
    }

    /** Two triangles for each cell, about x = y = 0, with each value times a scale as its z. Those at a hole are left out. */
    public Mesh mesh(double alongX, double alongY, double scale) {
        int rows = rows();
        double lowest = range().getMin();
        float[] coordinates = new float[3 * values.length];
        for (int i = 0; i < values.length; i++) {
            int row = i / columns;
            coordinates[3 * i] = (float) (alongX * (i % columns / (columns - 1.0) - 0.5));
            coordinates[3 * i + 1] = (float) (alongY * (0.5 - row / (rows - 1.0)));
            coordinates[3 * i + 2] = (float) (scale * (Float.isFinite(values[i]) ? values[i] : lowest));
        }
        IntStream.Builder corners = IntStream.builder();
        for (int row = 1; row < rows; row++) {
            for (int column = 1; column < columns; column++) {
                int last = row * columns + column;
                addUnlessHole(corners, last - 1, last, last - columns);
                addUnlessHole(corners, last - 1, last - columns, last - columns - 1);
            }
        }
        return Mesh.of(coordinates, corners.build().toArray());
    }

    private void addUnlessHole(IntStream.Builder corners, int a, int b, int c) {
        if (Float.isFinite(values[a]) && Float.isFinite(values[b]) && Float.isFinite(values[c])) {
            corners.add(a).add(b).add(c);
        }
    }
}
