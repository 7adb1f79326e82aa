package org.voxdrag.base;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Columns of numbers from text that a person or a spreadsheet wrote. */
public final class NumberTable {
    private static final Pattern BRACKETED = Pattern.compile("([^\\[(]*?)\\s*[\\[(]\\s*(.*?)\\s*[\\])]");
    private static final Pattern SUFFIXED =
            Pattern.compile("(.+?)(?:[_ ]in)?[_ ,/]+(k?m[_/]?[hs]|[km]ph|mps|meters_per_second"
                    + "|[kcm]?m|meters|metres|ft|in|m?s|secs?|seconds|min|h|deg|rad|pct|percent|%|rpm|n[_·. ]?m)");
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

    /** Empty lines and comments, but not a spreadsheet's errors, which start alike. */
    private static final Pattern NO_DATA = Pattern.compile("[\\s,;|\"]*|\\s*#(?!N/A|[A-Z/0]+[!?]|#+[,;\\t]).*");

    private static final List<String> SEPARATORS = List.of("\t", ";", ",", "|", " ");
    private static final int MAX_BYTES = 16 << 20;
    private static final int MOST_LINES_ABOVE = 1000;

    private record Title(String name, String unit) {
        static Title of(String cell) {
            String text = cell.toLowerCase(Locale.ROOT).replaceFirst("^#\\s*", "");
            text = text.substring(0, Math.min(200, text.length()));
            Matcher bracketed = BRACKETED.matcher(text);
            Matcher matcher = bracketed.matches() ? bracketed : SUFFIXED.matcher(text);
            return matcher.matches()
                    ? new Title(
                            matcher.group(1),
                            matcher.group(2).replace("n_m", "nm").replace('_', '/'))
                    : new Title(text, "");
        }

        boolean isOneOf(String names) {
            return List.of(names.split("\\|")).contains(name);
        }
    }

    private final Map<String, double[]> columns = new HashMap<>();
    private final Map<String, String> units = new HashMap<>();
    private int[] lineOfRow = {};

    /**
     * The header is the first line that names all the required columns, in any order and letter case, each with or without
     * a unit: {@code speed (km/h)} or {@code speed_kmh}. A column given as {@code time|t} may have either name, and is
     * known by the first. Cells are set apart by commas, semicolons, tabs or blanks; with any but commas, a comma in a
     * number is its decimal mark.
     */
    public NumberTable(String text, List<String> required, List<String> optional) {
        List<String> lines =
                text.replace("\uFEFF", "").replace('\u00A0', ' ').lines().toList();
        for (int header = 0; header < Math.min(MOST_LINES_ABOVE, lines.size()); header++) {
            for (String separator : SEPARATORS) {
                List<Title> titles = cells(lines.get(header), separator.charAt(0)).stream()
                        .map(Title::of)
                        .toList();
                if (required.stream().allMatch(names -> titles.stream().anyMatch(title -> title.isOneOf(names)))) {
                    read(
                            lines,
                            header,
                            separator.charAt(0),
                            titles,
                            Stream.concat(required.stream(), optional.stream()).toList());
                    return;
                }
            }
        }
        throw new InputException("no line names the columns "
                + required.stream().map(NumberTable::firstName).collect(Collectors.joining(", ")));
    }

    /** A text file as UTF-8, UTF-16 or, failing those, Windows' Western encoding. */
    public static String readText(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES);
            if (in.read() >= 0) {
                throw new InputException(file + ": it is larger than the limit of 16 MiB");
            }
            if (bytes.length > 3 && bytes[0] == 'P' && bytes[1] == 'K' && bytes[2] == 3) {
                throw new InputException(file + ": it is a workbook or an archive; save the table as CSV");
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

    private static String firstName(String names) {
        return names.split("\\|")[0];
    }

    /** A separator does not count within quotes, nor a blank before a unit in brackets. */
    private static List<String> cells(String line, char separator) {
        String text = separator == ' '
                ? line.strip()
                        .replaceFirst("^#\\s*", "")
                        .replaceAll(" +", " ")
                        .replace(" (", "(")
                        .replace(" [", "[")
                : line;
        List<String> cells = new ArrayList<>();
        boolean quoted = false;
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || text.charAt(i) == separator && !quoted) {
                cells.add(text.substring(start, i).replace("\"", "").strip());
                start = i + 1;
            } else if (text.charAt(i) == '"') {
                quoted = !quoted;
            }
        }
        return cells;
    }

    private void read(List<String> lines, int header, char separator, List<Title> titles, List<String> wanted) {
        lineOfRow = IntStream.range(header + 1, lines.size())
                .filter(i -> !NO_DATA.matcher(lines.get(i)).matches())
                .toArray();
        Map<Integer, String> names = new TreeMap<>();
        for (int c = 0; c < titles.size(); c++) {
            for (String name : wanted.stream()
                    .filter(titles.get(c)::isOneOf)
                    .map(NumberTable::firstName)
                    .toList()) {
                if (names.containsValue(name)) {
                    throw new InputException("line " + (header + 1) + ": two columns hold the " + name);
                }
                names.put(c, name);
                columns.put(name, new double[rows()]);
                units.put(name, titles.get(c).unit());
            }
        }
        for (int row = 0; row < rows(); row++) {
            List<String> cells = cells(lines.get(lineOfRow[row]), separator);
            if (cells.stream().skip(titles.size()).anyMatch(cell -> !cell.isEmpty())) {
                throw new InputException(
                        "line " + (lineOfRow[row] + 1)
                                + ": it has more cells than the header; if its decimals have commas, set cells apart by semicolons");
            }
            for (Map.Entry<Integer, String> column : names.entrySet()) {
                int c = column.getKey();
                columns.get(column.getValue())[row] =
                        number(c < cells.size() ? cells.get(c) : "", separator, row, column.getValue());
            }
        }
    }

    private double number(String cell, char separator, int row, String column) {
        String plain = cell.replace('−', '-').replace(',', '.');
        if (!NUMBER.matcher(plain).matches() || Double.isInfinite(Double.parseDouble(plain))) {
            throw fault(
                    row,
                    column,
                    cell.isEmpty()
                            ? "the cell is empty"
                            : "'" + cell.substring(0, Math.min(60, cell.length())) + "' is not a number");
        }
        if (separator == ',' && cell.matches("-?[1-9]\\d{0,2},\\d{3}")) {
            throw fault(row, column, "the comma in '" + cell + "' may mark decimals or thousands; write it without");
        }
        return Double.parseDouble(plain);
    }

    /** A fault in one cell, with its place. */
    public InputException fault(int row, String column, String cause) {
        return new InputException("line " + (lineOfRow[row] + 1) + ", column " + column + ": " + cause);
    }

    public int rows() {
        return lineOfRow.length;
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
