package org.voxdrag.base;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Columns of numbers from text that a person or a spreadsheet wrote. */
public final class NumberTable {
    private static final Pattern HEADER = Pattern.compile("\\s*([^\\[(]*?)\\s*(?:[\\[(]\\s*(.*?)\\s*[\\])])?\\s*");
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
    private static final int MAX_BYTES = 16 << 20;

    private final Map<String, double[]> columns = new HashMap<>();
    private final Map<String, String> units = new HashMap<>();
    private final int rows;

    /**
     * The header is the first line that names all the required columns, in any order and letter case, each with or without
     * a unit in brackets. Cells are set apart by commas, semicolons, tabs or blanks; with any but commas, a comma in a
     * number is its decimal mark.
     */
    public NumberTable(String text, List<String> required, List<String> optional) {
        List<String> lines =
                text.replace("\uFEFF", "").replace('\u00A0', ' ').lines().toList();
        for (int header = 0; header < lines.size(); header++) {
            for (String separator : List.of("\t", ";", ",", "\\|", " +(?![ \\[(])")) {
                List<String> cells = cells(lines.get(header), separator);
                if (cells.stream().map(cell -> headerPart(cell, 1)).toList().containsAll(required)) {
                    rows = read(
                            lines,
                            header,
                            separator,
                            Stream.concat(required.stream(), optional.stream()).toList());
                    return;
                }
            }
        }
        throw new InputException("no line names the columns " + String.join(", ", required));
    }

    /** A text file as UTF-8, UTF-16 or, failing those, Windows' Western encoding. */
    public static String readText(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES);
            if (in.read() >= 0) {
                throw new InputException(file + ": it is larger than the limit of 16 MiB");
            }
            if (bytes.length > 1 && (bytes[0] & 0xFE) == 0xFE) {
                return new String(bytes, StandardCharsets.UTF_16);
            }
            String text = new String(
                    bytes, bytes.length > 1 && bytes[1] == 0 ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8);
            return text.contains("\uFFFD") ? new String(bytes, Charset.forName("windows-1252")) : text;
        } catch (IOException e) {
            throw InputException.of(file, "read", e);
        }
    }

    private static List<String> cells(String line, String separator) {
        String unpadded = separator.startsWith(" ") ? line.strip() : line;
        // A separator counts only where an even number of quotes follows it.
        return Arrays.stream(unpadded.split(
                        separator + (line.contains("\"") ? "(?=(?:[^\"]*+\"[^\"]*+\")*+[^\"]*+$)" : ""), -1))
                .map(cell -> cell.replace("\"", "").strip())
                .toList();
    }

    private static String headerPart(String cell, int group) {
        Matcher matcher = HEADER.matcher(cell.toLowerCase(Locale.ROOT));
        return matcher.matches() ? Objects.requireNonNullElse(matcher.group(group), "") : "";
    }

    private int read(List<String> lines, int header, String separator, List<String> wanted) {
        List<String> titles = cells(lines.get(header), separator);
        int[] filled = IntStream.range(header + 1, lines.size())
                .filter(i -> !lines.get(i).matches("[\\s,;|\"]*|\\s*#.*"))
                .toArray();
        for (int c = 0; c < titles.size(); c++) {
            String name = headerPart(titles.get(c), 1);
            if (!wanted.contains(name)) {
                continue;
            }
            if (columns.containsKey(name)) {
                throw new InputException("line " + (header + 1) + ": two columns are called " + name);
            }
            double[] values = new double[filled.length];
            for (int row = 0; row < filled.length; row++) {
                List<String> cells = cells(lines.get(filled[row]), separator);
                String place = "line " + (filled[row] + 1);
                if (cells.stream().skip(titles.size()).anyMatch(cell -> !cell.isEmpty())) {
                    throw new InputException(
                            place
                                    + ": it has more cells than the header; if its decimals have commas, set cells apart by semicolons");
                }
                values[row] = number(c < cells.size() ? cells.get(c) : "", place + ", column " + name);
            }
            columns.put(name, values);
            units.put(name, headerPart(titles.get(c), 2));
        }
        return filled.length;
    }

    private static double number(String cell, String place) {
        String plain = cell.replace('−', '-').replace(',', '.');
        if (!NUMBER.matcher(plain).matches() || Double.isInfinite(Double.parseDouble(plain))) {
            throw new InputException(
                    place + (cell.isEmpty() ? ": the cell is empty" : ": '" + cell + "' is not a number"));
        }
        return Double.parseDouble(plain);
    }

    public int rows() {
        return rows;
    }

    public boolean has(String column) {
        return columns.containsKey(column);
    }

    public double value(int row, String column) {
        return columns.get(column)[row];
    }

    /** The unit in the column's header, in lower case; empty where it has none. */
    public String unit(String column) {
        return units.getOrDefault(column, "");
    }
}
