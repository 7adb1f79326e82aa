package org.voxdrag.study.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.geometry.Bounds;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.geometry.io.MeshAxes;

/** Notices a mesh whose size or proportions suggest the wrong unit, the wrong axes, or half a body. */
public final class SizeCheck {
    private SizeCheck() {}

    public static String describe(Bounds bounds) {
        Vec3 size = bounds.size();
        return Numbers.rounded(size.x(), 4) + " m long, " + Numbers.rounded(size.y(), 4) + " m wide and "
                + Numbers.rounded(size.z(), 4) + " m high";
    }

    /** The warning about the unit, if any, comes first. */
    public static List<String> warnings(Mesh mesh, MeshAxes axes) {
        Bounds bounds = mesh.bounds();
        Vec3 size = bounds.size();
        double longest = Math.max(size.x(), Math.max(size.y(), size.z()));
        String is = "the mesh is " + describe(bounds);
        List<String> warnings = new ArrayList<>();
        // No road takes a body that is over 5 m in each of its three sizes.
        if (longest > 30 || longest < 0.05 || Math.min(size.x(), Math.min(size.y(), size.z())) > 5) {
            double units = longest / axes.metresPerUnit();
            String likely = Collections.min(
                    MeshAxes.UNIT_NAMES,
                    Comparator.comparingDouble(unit -> Math.abs(Math.log(units * MeshAxes.unit(unit) / 4))));
            boolean helps = MeshAxes.unit(likely) != axes.metresPerUnit();
            warnings.add(is + ", which is unlikely for a vehicle; "
                    + (helps
                            ? "try --unit " + likely + ", or a number for the metres in each unit"
                            : "set --unit to the metres in one unit"));
        }
        String forward = name(axes.forward());
        String up = name(axes.up());
        String side = name(axes.up().cross(axes.forward()));
        if (size.z() > 1.3 * size.x() && size.z() >= size.y()) {
            warnings.add(is + ", so it may stand on end; try --forward=" + up + " --up="
                    + (size.y() < size.x() ? side : forward));
        } else if (size.y() > 1.3 * size.x()) {
            warnings.add(is + ", so it may face sideways; try --forward=" + side);
        } else if (!axes.mirrored() && HalfModel.cut(mesh).isPresent()) {
            warnings.add(
                    is
                            + ", and one of its sides is a flat cut, so it may be half a model; if so, --mirror adds the other half");
        } else if (size.z() > 1.15 * size.y() && size.x() > 1.3 * size.z() && !Posture.standsUpright(mesh)) {
            warnings.add(is + ", so it may lie on its side; if so, try --up=" + side);
        }
        return warnings;
    }

    /** Anything from a seed to an airliner flies, and in any proportions. But rockets are drawn upright, and flown along x. */
    public static List<String> ofBody(Bounds bounds, MeshAxes axes) {
        Vec3 size = bounds.size();
        double longest = Math.max(size.x(), Math.max(size.y(), size.z()));
        String is = "the mesh is " + describe(bounds);
        List<String> warnings = new ArrayList<>();
        if (longest > 90 || longest < 0.01) {
            warnings.add(is + ", which is unlikely for a flying body; set --unit to the metres in one unit");
        }
        if (size.z() > 2 * Math.max(size.x(), size.y())) {
            warnings.add(is + ", so it may stand on end; try --forward=" + name(axes.up()) + " --up="
                    + name(axes.forward()));
        }
        return warnings;
    }

    private static String name(Vec3 axis) {
        return axis.x() != 0 ? "x" : axis.y() != 0 ? "y" : "z";
    }
}
