package org.voxdrag.aero.wing;

import java.util.Optional;
import java.util.stream.Stream;
import org.voxdrag.aero.Voxel;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.RayTree;
import org.voxdrag.geometry.Vec3;

/** Tells where a part is thin enough to be a wing, so that one mesh may hold a fuselage too, and a plate's edges stay blunt. */
public final class ThinRegions {
    /** A wing is at most this share of its chord and of its span thick. */
    private static final double THIN = 0.3;

    /** The cosine of the greatest angle between its two faces, but at a round leading edge. The rim of a cone is thin too, but blunter than a trailing edge. */
    private static final double PARALLEL = 0.7;

    private ThinRegions() {}

    /** Whether a voxel on a mesh lies on a sheet, or on a face of a thin solid. */
    public static boolean holds(Mesh mesh, Voxel voxel) {
        // At the very rim of a face, a voxel may face inward.
        return isThinBehind(mesh, voxel.position(), voxel.normal())
                && isThinBehind(mesh, voxel.position(), voxel.normal().times(-1));
    }

    private static boolean isThinBehind(Mesh mesh, Vec3 point, Vec3 normal) {
        RayTree rays = mesh.rays();
        double clearance = 2e-6 * (point.length() + mesh.bounds().size().length());
        Optional<RayTree.Hit> far = rays.cast(point.minus(normal.times(clearance)), normal.times(-1), Double.MAX_VALUE);
        if (far.isEmpty()) {
            return true;
        }
        double thickness = far.get().distance();
        Vec3 inside = point.minus(normal.times(clearance + thickness / 2));
        Vec3 across = normal.plus(far.get().normal()).unit();
        WingAxes axes = WingAxes.of(across);
        double span = width(rays, inside, axes.spanwise());
        double chord = width(rays, inside, axes.chordwise());
        boolean parallel = normal.dot(far.get().normal()) > PARALLEL;
        boolean leadingEdge = normal.minus(far.get().normal()).unit().x() > PARALLEL;
        // Where a ray gets out, what lay behind the voxel was another sheet, and not the far side of a solid.
        return Double.isInfinite(span + chord) || thickness < THIN * Math.min(span, chord) && (parallel || leadingEdge);
    }

    private static double width(RayTree rays, Vec3 inside, Vec3 direction) {
        return Stream.of(direction, direction.times(-1))
                .mapToDouble(way -> rays.cast(inside, way, Double.MAX_VALUE)
                        .map(RayTree.Hit::distance)
                        .orElse(Double.POSITIVE_INFINITY))
                .sum();
    }
}
