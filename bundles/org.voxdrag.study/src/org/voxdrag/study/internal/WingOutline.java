package org.voxdrag.study.internal;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.AeroState;
import org.voxdrag.aero.DragBudget;
import org.voxdrag.aero.DragEstimate;
import org.voxdrag.aero.Flow;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.study.Hull;

/** How much of a shape's outline along one direction is the faces of its wings. The drag build-up must not count those too. */
public final class WingOutline {
    /** So many voxels measure it. */
    private static final int ENOUGH = 4000;

    private final List<String> names;

    /** For each piece, the area that it shows, and that of its wings' faces alone. */
    private final double[] shown;

    private final double[] faces;

    /** @param direction of length 1 */
    public WingOutline(Hull hull, Vec3 direction) {
        names = hull.pieces().stream().map(piece -> piece.part().name()).toList();
        shown = new double[names.size()];
        faces = new double[names.size()];
        if (!hull.hasLiftingPart()) {
            return;
        }
        VoxelLayout plain = hull.placeEvenly(Set.of(), ENOUGH, Progress.NONE);
        VoxelLayout cover = LiftingCover.withLift(hull, plain, Progress.NONE);
        AeroState air = new AeroBody(plain, hull.coveredMesh()).evaluate(new Flow(direction, Vec3.ZERO, 1), Vec3.ZERO);
        for (int i = 0; i < cover.size(); i++) {
            double area = air.isLeading(i)
                    ? cover.voxel(i).area() * cover.voxel(i).normal().dot(direction)
                    : 0;
            shown[cover.part(i)] += area;
            faces[cover.part(i)] += cover.lifts(i) ? area : 0;
        }
    }

    /** The faces' share of the whole outline. */
    public double share() {
        return share(name -> true);
    }

    private double share(Predicate<String> counts) {
        int[] pieces = IntStream.range(0, names.size())
                .filter(i -> counts.test(names.get(i)))
                .toArray();
        double whole = IntStream.of(pieces).mapToDouble(i -> shown[i]).sum();
        return whole > 0 ? IntStream.of(pieces).mapToDouble(i -> faces[i]).sum() / whole : 0;
    }

    /** An attachment loses the share of its own parts, and the main body that of the rest. Skin friction stays whole. */
    public DragEstimate takenFrom(DragEstimate estimate) {
        List<DragBudget.Term> attachments = estimate.budget().terms().stream()
                .filter(term -> term.kind() == DragBudget.Kind.ATTACHMENT)
                .toList();
        Predicate<String> ofBody = name -> attachments.stream().noneMatch(term -> holds(term, name));
        // One mesh may be both the main body and its attachments.
        double body = names.stream().anyMatch(ofBody) ? share(ofBody) : share();
        return estimate.lessWings(term -> switch (term.kind()) {
            case FRICTION, WHEELS -> 0;
            case ATTACHMENT -> share(name -> holds(term, name));
            default -> body;
        });
    }

    private static boolean holds(DragBudget.Term attachment, String part) {
        return (" + " + attachment.name() + " + ").contains(" + " + part + " + ");
    }
}
