package org.voxdrag.model.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.voxdrag.base.InputException;
import org.voxdrag.base.internal.Numbers;
import org.voxdrag.base.internal.Optionals;
import org.voxdrag.dynamics.CurveGrip;
import org.voxdrag.dynamics.FrictionCurve;
import org.voxdrag.dynamics.Grip;
import org.voxdrag.dynamics.MagicFormula;
import org.voxdrag.model.Axle;
import org.voxdrag.model.TyreKind;
import org.voxdrag.model.TyrePreset;
import org.voxdrag.model.rules.Units;

/** An axle's tyre: Unity-style curves, a preset, or a .tir file. */
public final class Tyres {
    private static final Pattern ASSIGNMENT = Pattern.compile("\\s*+(\\w++)\\s*+=([^$!]*+).*+");
    private static final Pattern COEFFICIENT =
            Pattern.compile("FNOMIN|[PR][BCDEK][XY][1-4]|L(FZO|[CEK][XY]|MU[XY]|XAL|YKA)");
    private static final List<String> REQUIRED =
            List.of("FNOMIN", "PCX1", "PDX1", "PKX1", "PCY1", "PDY1", "PKY1", "PKY2");
    private static final Map<String, Double> FORCES = Map.of(
            "newton",
            1.0,
            "n",
            1.0,
            "knewton",
            1000.0,
            "kn",
            1000.0,
            "pound_force",
            4.4482216152605,
            "kg_force",
            9.80665);

    /** The formula divides by the coefficients that must be above zero. */
    private static final double LEAST = 1e-4;

    private Tyres() {}

    public static Grip of(Axle axle) {
        if (axle.getTyre() == TyreKind.UNITY) {
            return new CurveGrip(
                    new FrictionCurve(
                            axle.getForwardExtremumSlip(),
                            axle.getForwardExtremumValue(),
                            axle.getForwardAsymptoteSlip(),
                            axle.getForwardAsymptoteValue(),
                            axle.getForwardStiffness()),
                    new FrictionCurve(
                            axle.getSidewaysExtremumSlip(),
                            axle.getSidewaysExtremumValue(),
                            axle.getSidewaysAsymptoteSlip(),
                            axle.getSidewaysAsymptoteValue(),
                            axle.getSidewaysStiffness()));
        }
        MagicFormula tyre = axle.getTyre() == TyreKind.FILE
                ? parse(axle.getTyreFile())
                : preset(axle.getPreset(), axle.getRatedLoad());
        return tyre.scaled(axle.getGripScale(), axle.getCorneringScale());
    }

    private static MagicFormula preset(TyrePreset preset, double load) {
        return switch (preset) {
            case ROAD -> typical(load, 1.10, 22, 1.00, 20);
            case ECO -> typical(load, 1.00, 20, 0.90, 17);
            case SPORT -> typical(load, 1.25, 28, 1.15, 26);
            case SLICK -> typical(load, 1.60, 36, 1.50, 38);
            case VAN -> typical(load, 1.00, 18, 0.85, 14);
        };
    }

    /** At twice its nominal load, it has lost a tenth of its forward grip and a seventh of its sideways grip. */
    private static MagicFormula typical(
            double load, double forwardGrip, double slipStiffness, double sidewaysGrip, double corneringStiffness) {
        Map<String, Double> c = new HashMap<>(Map.of(
                "FNOMIN",
                load,
                "PCX1",
                1.55,
                "PDX1",
                forwardGrip,
                "PDX2",
                -forwardGrip / 10,
                "PEX1",
                0.3,
                "PKX1",
                slipStiffness));
        c.putAll(Map.of(
                "PCY1",
                1.35,
                "PDY1",
                sidewaysGrip,
                "PDY2",
                -sidewaysGrip / 7,
                "PEY1",
                -0.3,
                "PKY1",
                corneringStiffness,
                "PKY2",
                1.8));
        return new MagicFormula(c);
    }

    /** Reads the coefficients of the steady forces, and passes over the rest. */
    public static MagicFormula parse(String text) {
        Map<String, Double> coefficients = new HashMap<>();
        Map<String, Integer> lineOf = new HashMap<>();
        double force = 1;
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            Matcher line = ASSIGNMENT.matcher(lines.get(i).replace('\u00A0', ' '));
            if (!line.matches()) {
                continue;
            }
            String name = line.group(1).toUpperCase(Locale.ROOT);
            String value = line.group(2).replaceAll("['\"]", "").strip().toLowerCase(Locale.ROOT);
            try {
                if (name.equals("FORCE")) {
                    force = Optionals.of(FORCES.get(value))
                            .orElseThrow(
                                    () -> new InputException(InputException.quote(value) + " is not a known unit"));
                } else if (COEFFICIENT.matcher(name).matches()) {
                    coefficients.put(name, Units.parse(value.replaceFirst("(?<=[\\d.])d(?=[-+\\d])", "e"), "", ""));
                    lineOf.put(name, i + 1);
                }
            } catch (InputException e) {
                throw e.in("line " + (i + 1) + ", " + name);
            }
        }
        List<String> missing = REQUIRED.stream()
                .filter(name -> !coefficients.containsKey(name))
                .toList();
        if (!missing.isEmpty()) {
            throw new InputException(
                    text.isBlank()
                            ? "no .tir file has been loaded"
                            : "it lacks " + String.join(", ", missing)
                                    + ", so it is not a Magic Formula tyre of version 5 or 6");
        }
        coefficients.forEach((name, value) -> {
            boolean signed = name.equals("PDY1") || name.equals("PKY1");
            boolean positive = REQUIRED.contains(name) || name.matches("L(FZO|[CK][XY]|MU[XY])");
            if (positive && (signed ? Math.abs(value) : value) < LEAST
                    || Math.abs(value) > (name.equals("FNOMIN") ? 1e8 : name.matches("PC.1|PKX3") ? 10 : 1e4)) {
                throw new InputException(
                        "line " + lineOf.get(name) + ", " + name + ": no tyre has a value of " + Numbers.plain(value));
            }
        });
        coefficients.put("FNOMIN", coefficients.getOrDefault("FNOMIN", 0.0) * force);
        return new MagicFormula(coefficients);
    }
}
