package org.voxdrag.model.rules;

import java.util.Map;

/** The units that figures are shown in. */
public enum UnitSystem {
    METRIC,
    US;

    /** A unit, with how many of it make one of the metric unit. */
    private record Customary(String unit, double factor) {}

    private static final double FOOT = 0.3048;
    private static final double MILE = 1.609344;
    private static final double POUND = 0.45359237;
    private static final double POUND_FORCE = POUND * 9.80665;
    private static final Map<String, Customary> CUSTOMARY = Map.ofEntries(
            entry("m", "ft", 1 / FOOT),
            entry("m²", "ft²", 1 / (FOOT * FOOT)),
            entry("m³", "ft³", Math.pow(FOOT, -3)),
            entry("km", "mi", 1 / MILE),
            entry("km/h", "mph", 1 / MILE),
            entry("m/s", "ft/s", 1 / FOOT),
            entry("m/s²", "ft/s²", 1 / FOOT),
            entry("kg", "lb", 1 / POUND),
            entry("kg/m³", "lb/ft³", Math.pow(FOOT, 3) / POUND),
            entry("N", "lbf", 1 / POUND_FORCE),
            entry("Pa", "lbf/ft²", FOOT * FOOT / POUND_FORCE),
            entry("N·m", "lbf·ft", 1 / (POUND_FORCE * FOOT)),
            entry("N/m", "lbf/in", 0.0254 / POUND_FORCE),
            entry("N·s/m", "lbf·s/ft", FOOT / POUND_FORCE),
            entry("N·s²/m²", "lbf·s²/ft²", FOOT * FOOT / POUND_FORCE),
            entry("N·m·s/rad", "lbf·ft·s/rad", 1 / (POUND_FORCE * FOOT)),
            entry("m²/rad", "ft²/rad", 1 / (FOOT * FOOT)),
            entry("kW", "hp", 1000 / (550 * POUND_FORCE * FOOT)),
            entry("Wh/km", "Wh/mi", MILE),
            entry("l/100 km", "gal/100 mi", MILE / 3.785411784),
            entry("°C", "°F", 1.8));

    private static Map.Entry<String, Customary> entry(String metric, String unit, double factor) {
        return Map.entry(metric, new Customary(unit, factor));
    }

    private Customary of(String metric) {
        return (this == US ? CUSTOMARY : Map.<String, Customary>of()).getOrDefault(metric, new Customary(metric, 1));
    }

    /** What stands for a metric unit here. */
    public String unit(String metric) {
        return of(metric).unit();
    }

    /** A value in a metric unit, in the unit that stands for it here. */
    public double value(double value, String metric) {
        return value * of(metric).factor() + (this == US && metric.equals("°C") ? 32 : 0);
    }

    /** A title with the unit in brackets, where there is one. */
    public String titled(String title, String metric) {
        return metric.isEmpty() ? title : title + " (" + unit(metric) + ")";
    }
}
