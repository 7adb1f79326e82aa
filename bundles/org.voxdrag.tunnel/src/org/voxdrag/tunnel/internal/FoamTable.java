package org.voxdrag.tunnel.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.StringTokenizer;
import org.voxdrag.base.InputException;

/** Reads a table of numbers that OpenFOAM wrote, or is still writing. */
final class FoamTable {
    private static final long MOST_BYTES = 2L << 30;

    private FoamTable() {}

    /** The first so many numbers of each whole line. Where the solver wrote nan or inf, they are NaN. */
    static List<double[]> read(Path file, int columns) {
        List<double[]> rows = new ArrayList<>();
        try {
            if (!Files.isRegularFile(file) && Files.exists(file) || Files.size(file) >= MOST_BYTES) {
                throw new InputException(file + ": it is not an ordinary file of less than 2 GiB");
            }
            String text = Files.readString(file, StandardCharsets.ISO_8859_1);
            List<String> lines =
                    text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
            for (int i = 0; i < lines.size(); i++) {
                String line = lines.get(i).strip();
                if (!line.isEmpty() && !line.startsWith("#")) {
                    rows.add(numbers(line, columns, file + ", line " + (i + 1)));
                }
            }
        } catch (IOException e) {
            throw InputException.of(file, "read", e);
        }
        return rows;
    }

    private static double[] numbers(String line, int columns, String place) {
        StringTokenizer words = new StringTokenizer(line, " \t()");
        double[] row = new double[columns];
        try {
            for (int c = 0; c < columns; c++) {
                String word = words.nextToken();
                row[c] = word.endsWith("nan") || word.endsWith("inf") ? Double.NaN : Double.parseDouble(word);
            }
        } catch (NumberFormatException | NoSuchElementException e) {
            throw new InputException(place + ": " + columns + " numbers were expected", e);
        }
        return row;
    }
}
