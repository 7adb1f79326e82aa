package org.voxdrag.formats.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.voxdrag.base.Finding;
import org.voxdrag.base.InputException;
import org.voxdrag.base.text.Quantities;
import org.voxdrag.dynamics.Table;

/** Reads the curve of an engine or a motor, and an engine's gears. */
public final class EngineTables {
    static final Field RPM = Field.number(
            "rpm", "rpm", "rpm|speed|enginespeed", "(engine|motor)(rpm|speed)|revs|n|(motor)?drehzahl|regime");
    static final Field TORQUE = Field.number(
            "torque",
            "N·m",
            "torque",
            "(engine|motor|max|fullload|wot|brake)*(torque|trq|tq)|nm|(dreh)?moment|couple|par|coppia");
    private static final Field POWER =
            Field.number("power", "kW", "(engine|motor|max|brake)*power|kw|hp|bhp|ps|leistung|puissance");

    static final List<TableForm> FORMS = List.of(
            new TableForm("Torque against speed", List.of(RPM, TORQUE), List.of()),
            new TableForm("Power against speed", List.of(RPM, POWER), List.of()));

    private EngineTables() {}

    /** Speed in rad/s, and torque. A motor's curve may start at rest, where a power gives the torque of the next row. */
    static TableReading curve(NumberTable table, double leastRpm, String subject) {
        List<Finding> findings = new ArrayList<>(table.findings(subject));
        int[] rows = table.complete(table.form().required(), subject, findings);
        NumberTable.requireRows(rows.length, 2);
        double[] rpm = table.within(RPM, leastRpm, 200_000);
        // A test bench may sweep downward.
        int sense = rows.length > 2 && rpm[rows[0]] > rpm[rows[rows.length - 1]] ? -1 : 1;
        for (int i = 1; i < rows.length; i++) {
            if (sense * (rpm[rows[i]] - rpm[rows[i - 1]]) <= 0) {
                throw table.fault(
                        rows[i], RPM, "it must be " + (sense > 0 ? "larger" : "smaller") + " than in the row before");
            }
        }
        double[] given = table.has(TORQUE) ? table.within(TORQUE, 0, 1e6) : table.within(POWER, 0, 1e5);
        if (table.has(POWER) && table.unit(POWER).isEmpty()) {
            findings.add(new Finding(
                    Finding.Kind.ASSUMED,
                    subject,
                    "the power has no unit and is taken as kW; if it is not, "
                            + NumberTable.howToGiveUnit(POWER, "hp")));
        }
        int[] rising = IntStream.range(0, rows.length)
                .map(i -> rows[sense > 0 ? i : rows.length - 1 - i])
                .filter(row -> table.has(TORQUE) || rpm[row] > 0)
                .toArray();
        IntToDoubleFunction spin = row -> rpm[row] * Math.PI / 30;
        return new TableReading(
                new Table(
                        Arrays.stream(rising).mapToDouble(spin).toArray(),
                        Arrays.stream(rising)
                                .mapToDouble(row ->
                                        table.has(TORQUE) ? given[row] : 1000 * given[row] / spin.applyAsDouble(row))
                                .toArray()),
                findings);
    }

    /** Ratios that fall from each gear to the next. */
    public static List<Double> gears(String text) {
        List<Double> ratios = new ArrayList<>();
        for (String word : text.strip().split("(,\\s|[\\s;])+")) {
            double ratio = Quantities.parse(word, "", "");
            if (ratio <= 0 || !ratios.isEmpty() && ratio >= ratios.get(ratios.size() - 1)) {
                throw new InputException("'" + word + "' must be above 0, and below the ratio before it");
            }
            ratios.add(ratio);
        }
        return ratios;
    }
}
