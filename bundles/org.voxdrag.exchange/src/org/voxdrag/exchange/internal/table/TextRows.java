package org.voxdrag.exchange.internal.table;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Progress;

/** Rows of delimited text. The delimiter is whichever makes a header of one of the first lines. */
public final class TextRows {
    private static final int MOST_TITLE_LINES = 200;
    private static final int LONGEST_HEADER = 10_000;
    private static final Pattern LINE = Pattern.compile("([^\\r\\n]*+)(?:\\r\\n?|\\n|$)");
    private static final Pattern BLANKS =
            Pattern.compile("(?:[\\s\\u00A0])++(?![\\[(])(?=(?:[^\"]*+\"[^\"]*+\")*+[^\"]*+$)");

    /** Text that a spreadsheet would take for a formula, or that starts with the apostrophe which prevents that. */
    private static final Pattern FORMULA = Pattern.compile("'*[-=+@\\t\\r].*", Pattern.DOTALL);

    private TextRows() {}

    public static void read(String text, RowReader rows, Progress progress) {
        Matcher line = LINE.matcher(text);
        for (int above = 0; above < MOST_TITLE_LINES && line.find(); above++) {
            String titles = line.group(1);
            if (titles.length() > LONGEST_HEADER) {
                continue;
            }
            for (char delimiter : "\t;,|".toCharArray()) {
                if (rows.isHeader(cells(
                        text.substring(line.start(), Math.min(text.length(), line.start() + LONGEST_HEADER)),
                        delimiter))) {
                    delimited(text.substring(line.start()), delimiter, above, rows, progress);
                    return;
                }
            }
            if (rows.isHeader(words(titles))) {
                int number = above;
                for (String row :
                        (Iterable<String>) text.substring(line.start()).lines()::iterator) {
                    rows.accept(++number, words(row));
                }
                return;
            }
        }
    }

    private static CSVFormat format(char delimiter) {
        return CSVFormat.RFC4180
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
    }

    /** The first record of a text. */
    private static List<String> cells(String text, char delimiter) {
        try (CSVParser parser = CSVParser.parse(text, format(delimiter))) {
            return parser.stream().findFirst().map(CSVRecord::toList).orElse(List.of());
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    private static List<String> words(String line) {
        return Arrays.stream(BLANKS.split(line.strip()))
                .map(word -> word.replaceAll("^\"|\"$", ""))
                .toList();
    }

    private static void delimited(String text, char delimiter, int above, RowReader rows, Progress progress) {
        if (delimiter == ';') {
            rows.expectDecimalCommas();
        }
        long number = above;
        try (CSVParser parser = CSVParser.parse(text, format(delimiter))) {
            for (CSVRecord record : parser) {
                if (++number % 4096 == 0) {
                    progress.report("Reading the table", (double) record.getCharacterPosition() / text.length());
                }
                rows.accept(number, record.toList());
            }
        } catch (IOException | UncheckedIOException e) {
            throw new InputException("row " + (number + 1) + ": a quotation mark is not closed", e);
        }
    }

    /** A name without the apostrophe that {@link #write} put before it. */
    static String unguarded(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell).matches() ? cell.substring(1) : cell;
    }

    public static void write(List<String> titles, int count, IntFunction<List<Object>> rows, OutputStream out)
            throws IOException {
        Writer writer = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        CSVFormat format = CSVFormat.RFC4180.builder().setRecordSeparator('\n').get();
        format.printRecord(writer, titles.toArray());
        for (int row = 0; row < count; row++) {
            format.printRecord(
                    writer, rows.apply(row).stream().map(TextRows::text).toArray());
        }
        writer.flush();
    }

    private static String text(Object cell) {
        if (cell instanceof Double value) {
            return value == Math.rint(value) && Math.abs(value) < 1e15
                    ? Long.toString(value.longValue())
                    : value.toString();
        }
        return FORMULA.matcher(cell.toString()).matches() ? "'" + cell : cell.toString();
    }
}
