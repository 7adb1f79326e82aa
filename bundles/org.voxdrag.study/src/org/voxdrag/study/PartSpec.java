package org.voxdrag.study;

import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.voxdrag.aero.CrossForce;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Solid;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.Part;
import org.voxdrag.model.Shape;
import org.voxdrag.study.internal.Solids;

/**
 * One fitted part of a shape, free of the model.
 *
 * @param wheel whether it stands for one or more wheels
 * @param typed its typed-in forces, which it has in place of voxels
 * @param tolerance half the width of the 90 % interval of its typed drag area, in m²
 * @param liftSlope of the section of its thin regions, for each radian; 0 where it is no lifting surface
 * @param aspect their aspect ratio; with 0, it is measured
 */
public record PartSpec(
        String id,
        String name,
        Solid solid,
        Transform pose,
        boolean wheel,
        Optional<CrossForce.Areas> typed,
        double tolerance,
        double liftSlope,
        double aspect) {
    public PartSpec(
            String id,
            String name,
            Solid solid,
            Transform pose,
            boolean wheel,
            Optional<CrossForce.Areas> typed,
            double tolerance) {
        this(id, name, solid, pose, wheel, typed, tolerance, 0, 0);
    }

    public PartSpec(
            String id, String name, Solid solid, Transform pose, boolean wheel, Optional<CrossForce.Areas> typed) {
        this(id, name, solid, pose, wheel, typed, 0);
    }

    /** The fitted parts of a shape; none where there is no shape. */
    public static List<PartSpec> of(@Nullable Shape shape) {
        return shape == null
                ? List.of()
                : shape.getParts().stream()
                        .filter(Part::isEnabled)
                        .map(PartSpec::of)
                        .toList();
    }

    public static PartSpec of(Part part) {
        Transform pose = Transform.scaling(part.getScaleX(), part.getScaleY(), part.getScaleZ())
                .then(Transform.rotation(
                        Math.toRadians(part.getRoll()), Math.toRadians(part.getPitch()), Math.toRadians(part.getYaw())))
                .then(Transform.translation(new Vec3(part.getX(), part.getY(), part.getZ())));
        Optional<CrossForce.Areas> typed = part.isTypedForces()
                ? Optional.of(new CrossForce.Areas(pose.origin(), part.getDragArea(), part.getLiftArea()))
                : Optional.empty();
        return new PartSpec(
                String.valueOf(part.getId()),
                part.getName(),
                Solids.of(part),
                pose,
                part.isWheel(),
                typed,
                part.isTypedForces() ? part.getDragTolerance() : 0,
                part.isLifting() ? part.getLiftSlope() : 0,
                part.isLifting() ? part.getAspectRatio() : 0);
    }

    /** Whether it is a lifting surface. */
    public boolean lifts() {
        return liftSlope > 0;
    }

    /** In vehicle axes. */
    public Mesh mesh() {
        return pose.equals(Transform.IDENTITY) ? solid.mesh() : solid.mesh().transformed(pose);
    }
}
