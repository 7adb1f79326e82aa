package org.voxdrag.report.internal;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.poi.ss.usermodel.HorizontalAlignment;
import org.voxdrag.base.Numbers;
import org.voxdrag.model.Named;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.rules.Parameter;
import org.voxdrag.model.rules.Setting;
import org.voxdrag.study.Plan;

/** Every parameter with its unit: vehicles across, with what differs from the baseline marked, then the scenarios. */
public final class InputsSheet {
    private static final int HEADER = 2;
    private static final int FIRST_VALUE = 4;
    private static final Look DIFFERS =
            Look.STRONG.aligned(HorizontalAlignment.RIGHT).filled(0xFFF1C2);

    private InputsSheet() {}

    public static void fill(Page page, Plan plan) {
        page.line(0, "Inputs", Look.TITLE);
        page.line(
                1,
                "Values that differ from the baseline, "
                        + plan.vehicles().get(plan.baseline()).getName() + ", are bold and shaded.",
                Look.QUIET);
        List<String> titles = List.of("Group", "Parameter", "Key", "Unit");
        for (int c = 0; c < titles.size(); c++) {
            page.text(HEADER, c, titles.get(c), Look.HEADER);
        }
        for (int c = 0; c < plan.vehicles().size(); c++) {
            page.text(
                    HEADER,
                    FIRST_VALUE + c,
                    plan.vehicles().get(c).getName(),
                    Look.HEADER.aligned(HorizontalAlignment.RIGHT));
            page.widen(FIRST_VALUE + c, 12);
        }
        int row =
                rows(page, HEADER + 1, plan.vehicles().stream().map(Setting::of).toList(), plan.baseline());
        for (Scenario scenario : plan.scenarios()) {
            row = rows(page, row, Collections.nCopies(plan.vehicles().size(), Setting.of(scenario)), plan.baseline());
        }
        page.freeze(HEADER + 1, FIRST_VALUE);
    }

    /** Writes a row for each key, from each vehicle's settings, and gives the row after the last. */
    private static int rows(Page page, int firstRow, List<List<Setting>> settings, int baseline) {
        Map<String, Map<Integer, Setting>> byKey = new LinkedHashMap<>();
        for (int c = 0; c < settings.size(); c++) {
            for (Setting setting : settings.get(c)) {
                if (!setting.isShared() && setting.parameter().appliesTo(setting.owner())) {
                    byKey.computeIfAbsent(setting.key(), key -> new TreeMap<>()).put(c, setting);
                }
            }
        }
        int row = firstRow;
        String lastGroup = "";
        for (Map<Integer, Setting> values : byKey.values()) {
            Setting first = values.values().iterator().next();
            Parameter parameter = first.parameter();
            String group = first.owner() instanceof Named named
                    ? named.getName() + ": " + parameter.section()
                    : parameter.section();
            boolean rule = !group.equals(lastGroup);
            lastGroup = group;
            page.text(row, 0, rule ? group : "", Look.STRONG.withRule(rule));
            page.text(row, 1, parameter.label(), Look.TEXT.withRule(rule));
            page.text(row, 2, first.key(), Look.QUIET.withRule(rule));
            page.text(row, 3, parameter.unit(), Look.QUIET.withRule(rule));
            for (int c = 0; c < settings.size(); c++) {
                boolean differs = !valueAt(values, c).equals(valueAt(values, baseline));
                write(page, row, FIRST_VALUE + c, valueAt(values, c), (differs ? DIFFERS : Look.NUMBER).withRule(rule));
            }
            row++;
        }
        return row;
    }

    private static Object valueAt(Map<Integer, Setting> values, int column) {
        return values.containsKey(column) ? values.get(column).value() : "";
    }

    private static void write(Page page, int row, int column, Object value, Look look) {
        if (value instanceof Number number) {
            boolean isShort = Numbers.plain(number.doubleValue()).length() <= 8;
            page.number(
                    row,
                    column,
                    number.doubleValue(),
                    isShort ? look : look.withDecimals(Numbers.decimals(number.doubleValue())));
        } else {
            page.text(row, column, value instanceof Boolean on ? on ? "yes" : "no" : value.toString(), look);
        }
    }
}
