package org.voxdrag.geometry.io;

import java.util.List;
import java.util.Locale;
import org.voxdrag.base.InputException;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;

/**
 * How a file's coordinates become metres in vehicle axes.
 *
 * @param forward the file's axis along which the nose points; zero for the format's own
 * @param up the file's axis that points up; zero for the format's own
 * @param unitGiven whether {@code metresPerUnit} wins over a unit that the file states
 * @param mirrored whether the files together are half of a body, which is to be made whole; one file alone is read as it is
 */
public record MeshAxes(double metresPerUnit, Vec3 forward, Vec3 up, boolean unitGiven, boolean mirrored) {
    /** The file's own unit and axes; where it has none, metres with x forward and z up. */
    public static final MeshAxes DEFAULT = new MeshAxes(1, Vec3.ZERO, Vec3.ZERO, false, false);

    public static final List<String> AXIS_NAMES = List.of("x", "-x", "y", "-y", "z", "-z");
    public static final List<String> UNIT_NAMES = List.of("m", "cm", "mm", "in");

    public MeshAxes {
        if (!(metresPerUnit >= 1e-9 && metresPerUnit <= 1e6)) {
            throw new InputException("the unit must be between 1e-9 and 1e6 metres");
        }
        if (forward.dot(up) != 0) {
            throw new InputException("forward and up must be different axes");
        }
    }

    /** In this unit, whatever the file says. */
    public MeshAxes(double metresPerUnit, Vec3 forward, Vec3 up) {
        this(metresPerUnit, forward, up, true, false);
    }

    /** As a user answers, with an empty text for what is left to the file. */
    public static MeshAxes of(String unit, String forward, String up, boolean mirrored) {
        return new MeshAxes(
                unit.isEmpty() ? 1 : unit(unit),
                forward.isEmpty() ? Vec3.ZERO : axis(forward),
                up.isEmpty() ? Vec3.ZERO : axis(up),
                !unit.isEmpty(),
                mirrored);
    }

    /** The axis called x, -x, y, -y, z or -z. */
    public static Vec3 axis(String name) {
        int index = AXIS_NAMES.indexOf(name.strip().toLowerCase(Locale.ROOT).replaceFirst("^\\+", ""));
        if (index < 0) {
            throw new InputException("'" + name + "' is not an axis; use " + String.join(", ", AXIS_NAMES));
        }
        return List.of(Vec3.X, Vec3.Y, Vec3.Z).get(index / 2).times(index % 2 == 0 ? 1 : -1);
    }

    /** The metres in the unit called m, cm, mm or in, or given as a number. */
    public static double unit(String name) {
        try {
            return switch (name.strip().toLowerCase(Locale.ROOT)) {
                case "m" -> 1;
                case "cm" -> 0.01;
                case "mm" -> 0.001;
                case "in" -> 0.0254;
                default -> Double.parseDouble(name);
            };
        } catch (NumberFormatException e) {
            throw new InputException("'" + name + "' is not a unit; use m, cm, mm, in, or the metres in one unit", e);
        }
    }

    /** These axes with what was left open filled in from those of a file, which are zero where it gives none. */
    public MeshAxes filledFrom(double ownUnit, Vec3 ownForward, Vec3 ownUp) {
        Vec3 upward = up.length() > 0 ? up : ownUp.length() > 0 ? ownUp : Vec3.Z;
        Vec3 usual =
                ownForward.length() > 0 && ownForward.dot(upward) == 0 ? ownForward : upward.x() != 0 ? Vec3.Z : Vec3.X;
        if (forward.dot(upward) != 0) {
            throw new InputException(
                    "forward and up must be different axes, and up is " + name(upward) + " unless another is given");
        }
        return new MeshAxes(
                unitGiven || ownUnit == 0 ? metresPerUnit : ownUnit,
                forward.length() > 0 ? forward : usual,
                upward,
                true,
                mirrored);
    }

    public Transform transform() {
        Vec3 left = up.cross(forward);
        return new Transform(
                        new Vec3(forward.x(), left.x(), up.x()),
                        new Vec3(forward.y(), left.y(), up.y()),
                        new Vec3(forward.z(), left.z(), up.z()),
                        Vec3.ZERO)
                .then(Transform.scaling(metresPerUnit, metresPerUnit, metresPerUnit));
    }

    public static String name(Vec3 axis) {
        return AXIS_NAMES.stream()
                .filter(name -> axis(name).dot(axis) > 0)
                .findFirst()
                .orElseThrow();
    }

    /** The unit as {@link #unit} takes it. */
    public String unitName() {
        return UNIT_NAMES.stream()
                .filter(name -> Math.abs(unit(name) / metresPerUnit - 1) < 1e-9)
                .findFirst()
                .orElse(Numbers.plain(metresPerUnit));
    }

    public String describe() {
        return "the file's nose points along " + name(forward) + ", up is " + name(up) + ", and one unit is "
                + Numbers.plain(metresPerUnit) + " m";
    }
}
