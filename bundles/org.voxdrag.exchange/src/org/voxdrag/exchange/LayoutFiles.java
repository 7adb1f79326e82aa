package org.voxdrag.exchange;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.voxdrag.aero.Voxel;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Progress;
import org.voxdrag.base.io.AtomicFile;
import org.voxdrag.base.io.Limit;
import org.voxdrag.exchange.internal.table.SheetRows;
import org.voxdrag.exchange.internal.table.TextRows;
import org.voxdrag.exchange.voxels.LayoutRows;
import org.voxdrag.formats.table.CellNumbers;
import org.voxdrag.formats.table.TableFile;
import org.voxdrag.formats.table.TableOutline;

/** Layout tables in and out, as delimited text and as Excel workbooks. */
public final class LayoutFiles {

    /** The endings of the files that are read. */
    public static final List<String> EXTENSIONS = TableFile.EXTENSIONS;

    /** @param warnings what was left out */
    public record Contents(List<LayoutTable> layouts, List<String> warnings) {}

    private LayoutFiles() {}

    private static boolean endsIn(Path file, String extension) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).endsWith("." + extension);
    }

    /** Whether the name is that of a table, also of a kind that can only be refused. */
    public static boolean isTable(Path file) {
        return Stream.concat(EXTENSIONS.stream(), Stream.of("xls", "ods"))
                .anyMatch(extension -> endsIn(file, extension));
    }

    /** Every layout of a file, or none of them. */
    public static Contents read(Path file, Progress progress) {
        return read(file, "", progress);
    }

    /** The same, with a mapping of its columns such as {@code x=Left (mm); area=7}. */
    public static Contents read(Path file, String columns, Progress progress) {
        String text = TableFile.read(file, Limit.VOXELS, progress.slice(0, 0.5));
        try {
            return LayoutRows.read(text, columns, progress.slice(0.5, 1));
        } catch (InputException e) {
            throw e.in(file.toString());
        }
    }

    /** The voxels of cells that were copied with their header; empty where the text has no header. */
    public static Optional<List<Voxel>> pasted(String text) {
        return new TableOutline(text, "", LayoutRows.FORMS).form().isPresent()
                ? Optional.of(LayoutRows.read(text, "", Progress.NONE).layouts().stream()
                        .flatMap(layout -> layout.groups().stream())
                        .flatMap(group -> group.voxels().voxels().stream())
                        .toList())
                : Optional.empty();
    }

    /** Bare cells as a spreadsheet copies them, row by row. An empty cell gives NaN. */
    public static List<double[]> pastedNumbers(String text) {
        CellNumbers numbers = new CellNumbers();
        List<double[]> rows = new ArrayList<>();
        for (String line : text.stripTrailing().lines().toList()) {
            String[] cells = line.split("[\t;]");
            double[] row = new double[cells.length];
            for (int c = 0; c < cells.length; c++) {
                String place = "row " + (rows.size() + 1) + ", cell " + (c + 1);
                try {
                    row[c] = cells[c].isBlank() ? Double.NaN : numbers.parse(cells[c], () -> place);
                } catch (InputException e) {
                    throw e.in(place);
                }
            }
            rows.add(row);
        }
        numbers.requireClear(false);
        return rows;
    }

    /** Whether {@link #write} knows the ending of this name. */
    public static boolean canWrite(Path file) {
        return endsIn(file, "csv") || endsIn(file, "xlsx");
    }

    /** Before a workbook with several sheets is replaced by a table of one: copies it, and gives the copy. */
    public static Optional<Path> backUpOtherSheets(Path file) {
        if (!endsIn(file, "xlsx") || !Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try (ZipFile workbook = new ZipFile(file.toFile())) {
            int sheets = 0;
            for (ZipEntry entry : Collections.list(workbook.entries())) {
                if (entry != null && entry.getName().matches("xl/(work|chart)sheets/[^/]+")) {
                    sheets++;
                }
            }
            return sheets > 1 ? AtomicFile.backUp(file) : Optional.empty();
        } catch (IOException e) {
            return AtomicFile.backUp(file);
        }
    }

    /** Writes a workbook where the name ends in .xlsx, and otherwise CSV. Both read back to the same numbers. */
    public static void write(LayoutTable table, Path file, Progress progress) {
        Iterator<List<Object>> rows = table.rows().iterator();
        int size = table.size();
        List<String> titles = LayoutTable.titles(table.hasLift());
        IntFunction<List<Object>> next = row -> {
            if (row % 2048 == 0) {
                progress.report("Writing the table", (double) row / size);
            }
            return rows.next();
        };
        AtomicFile.write(file, out -> {
            if (endsIn(file, "xlsx")) {
                SheetRows.write(titles, size, next, out);
            } else {
                TextRows.write(titles, size, next, out);
            }
        });
    }
}
