package org.voxdrag.study.analysis;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.model.rules.UnitSystem;
import org.voxdrag.study.Glide;

/** A glide in whole sentences, which every face shows alike. */
public final class GlideText {
    private GlideText() {}

    public static List<String> all(Glide glide, UnitSystem units) {
        return Stream.concat(
                        Stream.of(trim(glide, units), best(glide, units), margin(glide, units)),
                        caution(glide).stream())
                .toList();
    }

    /** What the margin leaves out, where that matters. */
    public static Optional<String> caution(Glide glide) {
        return glide.tandem()
                ? Optional.of(
                        "The wing's downwash on the tail is left out, so a real aircraft's margin is often 10 points less.")
                : Optional.empty();
    }

    public static String trim(Glide glide, UnitSystem units) {
        return glide.trim()
                        .map(point -> "Left to itself, it glides " + describe(point, units))
                        .orElse("It holds no glide, as " + glide.whyNoTrim())
                + ".";
    }

    private static String best(Glide glide, UnitSystem units) {
        return glide.best()
                        .map(point -> "At best, it glides " + describe(point, units))
                        .orElse("It has no best glide, as " + glide.whyNoBest())
                + ".";
    }

    private static String margin(Glide glide, UnitSystem units) {
        return "The static margin is " + Numbers.rounded(100 * glide.staticMargin(), 3) + " % of the mean chord of "
                + text(glide.chord(), "m", units) + ", with the neutral point at x = "
                + text(glide.neutralPoint(), "m", units) + ".";
    }

    private static String describe(Glide.Point point, UnitSystem units) {
        return Numbers.rounded(point.ratio(), 3) + " to 1 at " + text(point.speed(), "m/s", units) + ", sinking at "
                + text(point.sink(), "m/s", units) + " with its nose " + Numbers.rounded(Math.abs(point.angle()), 2)
                + "° "
                + (point.angle() < 0 ? "below" : "above") + " the path";
    }

    private static String text(double value, String unit, UnitSystem units) {
        return Numbers.rounded(units.value(value, unit), 3) + " " + units.unit(unit);
    }
}
