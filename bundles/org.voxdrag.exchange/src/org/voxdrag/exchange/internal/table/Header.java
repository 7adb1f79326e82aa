package org.voxdrag.exchange.internal.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.voxdrag.base.InputException;
import org.voxdrag.exchange.LayoutTable;

/**
 * Which cell of a row holds what.
 *
 * @param places the cell of each known column, by its key
 * @param units the unit that a column's title gives, if any
 * @param unknown the titles that mean nothing here
 */
record Header(List<String> titles, Map<String, Integer> places, Map<String, String> units, List<String> unknown) {
    static final List<String> REQUIRED = List.of("x", "y", "z", "nx", "ny", "nz", "area");
    static final String GROUP = "group";
    static final String LAYOUT = "layout";
    static final String SHADOWS = "shadows";

    private static final Pattern UNIT = Pattern.compile(
            "(.*?)\\s*(?:[\\[(]\\s*(.*?)\\s*[\\])]|(?:[ _/,]| in )\\s*((?:[mck]?m|in|ft)\\^?[2²]?|k?g|lb|%))");

    /** Other spellings of the keys, as patterns. */
    private static final Map<String, String> SPELLINGS = Map.of(
            "(?:p|pos|position)([xyz])",
            "$1",
            "(?:norm|normal)([xyz])",
            "n$1",
            "cd|dragcoefficient",
            "drag",
            "cp|pressurecoefficient",
            "pressure",
            "groupname",
            GROUP);

    static Header of(List<String> titles) {
        Map<String, Integer> places = new HashMap<>();
        Map<String, String> units = new HashMap<>();
        List<String> unknown = new ArrayList<>();
        for (int c = 0; c < titles.size(); c++) {
            String title =
                    titles.get(c).replace('\u00A0', ' ').replaceAll("\\s+", " ").strip();
            Matcher unit = UNIT.matcher(title.length() > 100 ? "" : title.toLowerCase(Locale.ROOT));
            boolean hasUnit = unit.matches();
            String key = key(hasUnit ? unit.group(1) : title);
            if (LayoutTable.COLUMNS.contains(key) || key.equals(LAYOUT)) {
                places.merge(key, c, (first, second) -> -1);
                units.put(key, hasUnit ? Objects.requireNonNullElse(unit.group(2), unit.group(3)) : "");
            } else if (!title.isEmpty()) {
                unknown.add(title);
            }
        }
        return new Header(titles, places, units, unknown);
    }

    private static String key(String title) {
        String key = title.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
        for (Map.Entry<String, String> spelling : SPELLINGS.entrySet()) {
            if (key.matches(spelling.getKey())) {
                return key.replaceFirst("^(?:" + spelling.getKey() + ")$", spelling.getValue());
            }
        }
        return key;
    }

    List<String> missing() {
        return REQUIRED.stream().filter(key -> !places.containsKey(key)).toList();
    }

    void requireDistinct() {
        places.forEach((key, place) -> {
            if (place < 0) {
                throw new InputException("two columns are called " + key);
            }
        });
    }

    /** The text of a column in a row; empty where either lacks it. */
    String cell(List<String> row, String key) {
        int place = places.getOrDefault(key, row.size());
        return place < row.size() ? row.get(place) : "";
    }
}
