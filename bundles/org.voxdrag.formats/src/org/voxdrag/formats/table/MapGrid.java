package org.voxdrag.formats.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A map as data sheets print it, with speeds along one side and torques along the other. The side with the larger numbers is that of the speeds.
 *
 * @param across the numbers over the columns
 * @param rows each starts with its own number
 */
record MapGrid(List<String> across, List<List<String>> rows, boolean speedsAcross) {
    private static final int MOST_ROWS = 1000;
    private static final Pattern NUMBER = Pattern.compile("\\s*(-?\\d+)([.,]\\d+)?\\s*");

    /** Empty where the table is no such grid. */
    static Optional<MapGrid> of(TableOutline outline) {
        List<List<String>> lines = new ArrayList<>(outline.rows(MOST_ROWS + 1));
        lines.add(0, outline.titles().stream().map(Title::text).toList());
        lines.removeIf(cells -> cells.stream().skip(1).allMatch(String::isBlank));
        if (lines.size() < 3
                || lines.size() > MOST_ROWS
                || NUMBER.matcher(lines.get(0).get(0)).matches()
                        && !lines.get(0).get(0).strip().equals("0")) {
            return Optional.empty();
        }
        List<String> across =
                lines.get(0).stream().skip(1).takeWhile(cell -> !cell.isBlank()).toList();
        List<List<String>> rows = lines.subList(1, lines.size());
        double widest = largest(across);
        double longest = largest(rows.stream().map(cells -> cells.get(0)).toList());
        return across.size() < 2 || Double.isNaN(widest + longest)
                ? Optional.empty()
                : Optional.of(new MapGrid(across, rows, widest > longest));
    }

    /** NaN where a cell holds no number. */
    private static double largest(List<String> cells) {
        return cells.stream()
                .map(NUMBER::matcher)
                .mapToDouble(cell -> cell.matches() ? Double.parseDouble(cell.group(1)) : Double.NaN)
                .max()
                .orElse(Double.NaN);
    }

    /** How it was understood. */
    String reading() {
        return "it is read as a grid, with "
                + (speedsAcross ? "rpm over the columns and N·m" : "N·m over the columns and rpm") + " down the side";
    }

    /** The same as a table of a form's three fields, with a row for each cell. */
    String asRows(TableForm form) {
        StringBuilder text = new StringBuilder(speedsAcross ? "rpm;torque;" : "torque;rpm;")
                .append(form.required().get(2).key());
        for (List<String> cells : rows) {
            for (int column = 0; column < across.size(); column++) {
                text.append('\n')
                        .append(String.join(
                                ";",
                                across.get(column),
                                cells.get(0),
                                column + 1 < cells.size() ? cells.get(column + 1) : ""));
            }
        }
        return text.toString();
    }

    /** The cell that a row of that table stands for. */
    String place(int row) {
        return "the row of " + rows.get(row / across.size()).get(0).strip() + ", under "
                + across.get(row % across.size()).strip();
    }
}
