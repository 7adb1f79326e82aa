package org.voxdrag.formats.table;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The drive cycles of the certificates, as the text of a table. */
public final class StandardCycles {
    private static final Map<String, String> TABLES = new ConcurrentHashMap<>();

    private StandardCycles() {}

    /** @param name nedc, udds, hwfet, us06 or wltc */
    public static String table(String name) {
        return TABLES.computeIfAbsent(
                name, absent -> name.equals("nedc") ? TableKind.CYCLE.orBuiltIn("") : fromSpeeds(name));
    }

    private static String fromSpeeds(String name) {
        List<String> tenths = TableKind.resource(name + ".speeds")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .flatMap(line -> Stream.of(line.split(" ")))
                .toList();
        return IntStream.range(0, tenths.size())
                .mapToObj(second -> second + "," + Integer.parseInt(tenths.get(second)) / 10.0)
                .collect(Collectors.joining(
                        "\n", "time (s),speed (" + (name.equals("wltc") ? "km/h" : "mph") + ")\n", "\n"));
    }
}
