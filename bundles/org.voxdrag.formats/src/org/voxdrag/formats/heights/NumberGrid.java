package org.voxdrag.formats.heights;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.voxdrag.base.Finding;
import org.voxdrag.base.InputException;
import org.voxdrag.base.io.Limit;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.formats.table.CellNumbers;
import org.voxdrag.geometry.HeightMap;

/** Reads rows of heights in m, with or without the header of an Esri ASCII raster. */
final class NumberGrid {
    private static final Pattern HEADER = Pattern.compile(
            "(?i)(ncols|nrows|[xy]ll(?:corner|center)|cellsize|dx|dy|nodata_value)[\\s,;]+(\\S+?)[\\s,;]*");
    private static final Pattern BLANKS = Pattern.compile("\\s+");
    /** What Esri's format takes for a hole, unless its header names another number. */
    private static final double NO_DATA = -9999;
    /** Of latitude, in m. */
    private static final double DEGREE = 111_195;

    private final Map<String, Double> header = new HashMap<>();
    private final CellNumbers numbers = new CellNumbers();
    private float[] values = new float[1024];
    private int count;
    private int columns;
    private int line;
    /** Whether every row so far has ended with its separator, which adds no column. */
    private boolean trailing = true;

    private NumberGrid() {}

    static HeightMap read(String text, List<Finding> findings, DoubleConsumer done) {
        NumberGrid grid = new NumberGrid();
        long read = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            done.accept((double) read / text.length());
            read += line.length() + 1;
            grid.line++;
            try {
                grid.take(line);
            } catch (InputException e) {
                throw e.in("line " + grid.line);
            }
        }
        return grid.header.isEmpty() ? grid.plain() : grid.esri(findings);
    }

    private void take(String text) {
        Limit.LINE.require(text.length());
        if (CellNumbers.isEmpty(text) || text.startsWith("# ") || text.startsWith("sep=")) {
            return;
        }
        Matcher entry = HEADER.matcher(text.strip());
        if (count == 0 && entry.matches()) {
            String name = entry.group(1).toLowerCase(Locale.ROOT).replaceFirst("corner|center", "");
            header.put(name, number(entry.group(2)));
            return;
        }
        String[] cells = cells(text);
        if (count == 0) {
            columns = header.isEmpty() ? cells.length : (int) stated("ncols");
            HeightMapFile.requireSize(columns, header.isEmpty() ? 2 : (long) stated("nrows"));
        } else if (header.isEmpty() && cells.length != columns) {
            throw new InputException("it has " + cells.length + " numbers, and the first row has " + columns);
        }
        trailing &= cells[cells.length - 1].isBlank();
        Limit.MAP_SIDE.require(count / columns + 1);
        if (count + cells.length > values.length) {
            values = Arrays.copyOf(values, 2 * (count + cells.length));
        }
        float hole = header.getOrDefault("nodata_value", NO_DATA).floatValue();
        for (String cell : cells) {
            float value = (float) number(cell);
            values[count++] = value == hole ? Float.NaN : value;
        }
    }

    /** A comma sets numbers apart unless something else does, and then it is a decimal mark. */
    private String[] cells(String text) {
        String row = text.strip();
        if (row.contains(";")) {
            return row.split(";", -1);
        }
        if (header.isEmpty() && row.contains("\t")) {
            return text.split("\t", -1);
        }
        return row.contains(", ") || !BLANKS.matcher(row).find() ? row.split(",", -1) : BLANKS.split(row);
    }

    private double number(String cell) {
        String bare = cell.replace("\"", "").strip();
        return bare.isEmpty() || bare.equalsIgnoreCase("nan") ? Double.NaN : numbers.parse(bare, () -> "line " + line);
    }

    private double stated(String name) {
        double value = header.getOrDefault(name, 0.0);
        if (!(value > 0)) {
            throw new InputException("its header needs a value above 0 for " + name);
        }
        return value;
    }

    private HeightMap plain() {
        if (count == 0) {
            throw new InputException("it holds no numbers");
        }
        if (columns <= 3 && count / columns > 10) {
            throw new InputException("its " + columns
                    + " columns look like a list of points; a height map is a grid with one height in each cell");
        }
        int rows = count / columns;
        int used = trailing ? columns - 1 : columns;
        HeightMapFile.requireSize(used, rows);
        float[] heights = new float[used * rows];
        for (int row = 0; row < rows; row++) {
            System.arraycopy(values, row * columns, heights, row * used, used);
        }
        return HeightMapFile.unsized(used, heights, 0);
    }

    private HeightMap esri(List<Finding> findings) {
        int rows = (int) stated("nrows");
        if (count != stated("ncols") * rows) {
            throw new InputException("its header promises " + rows + " rows of " + Numbers.plain(stated("ncols"))
                    + " heights, and it holds " + Numbers.count(count) + " heights");
        }
        double cellX = stated(header.containsKey("dx") ? "dx" : "cellsize");
        double cellY = stated(header.containsKey("dy") ? "dy" : "cellsize");
        double east = header.getOrDefault("xll", 0.0);
        double north = header.getOrDefault("yll", 0.0);
        if (cellX < 0.01 && Math.abs(east) <= 360 && Math.abs(north) <= 90 && (east != 0 || north != 0)) {
            cellX *= DEGREE * Math.cos(Math.toRadians(north + rows * cellY / 2));
            cellY *= DEGREE;
            findings.add(HeightMapFile.finding(
                    Finding.Kind.ASSUMED,
                    "its cell size was taken to be in degrees, which makes a cell " + Numbers.rounded(cellX, 3) + " by "
                            + Numbers.rounded(cellY, 3) + " m"));
        }
        return new HeightMap(columns, Arrays.copyOf(values, count), cellX * (columns - 1), cellY * (rows - 1), true, 0);
    }
}
