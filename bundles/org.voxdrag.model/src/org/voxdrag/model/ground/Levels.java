package org.voxdrag.model.ground;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.voxdrag.dynamics.Terrain;
import org.voxdrag.geometry.Bounds;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;

/** Finds where a vehicle can stand on a ground's parts. It looks at every triangle, as it is asked before they have an index. */
final class Levels {
    /** The cosine of the steepest slope that counts as ground. */
    private static final double STEEPEST = 0.3;
    /** A surface with another less than this far above it, in m, is an underside or is covered. */
    static final double HEADROOM = 1.5;

    /** @param slope in degrees */
    record Level(double z, double slope, boolean facesUp) {}

    private Levels() {}

    /** The surfaces at a place on which a vehicle has room, from the lowest. Where some are wound to face up, the others are undersides. */
    static List<Level> at(List<Terrain.Part> parts, double x, double y) {
        List<Level> crossings = new ArrayList<>();
        for (Terrain.Part part : parts) {
            for (int t = 0; t < part.mesh().triangleCount(); t++) {
                if (spans(part.mesh(), t, 0, x) && spans(part.mesh(), t, 1, y)) {
                    crossing(part.mesh(), t, x, y).ifPresent(crossings::add);
                }
            }
        }
        crossings.sort(Comparator.comparingDouble(Level::z).thenComparing(Level::facesUp));
        List<Level> free = IntStream.range(0, crossings.size())
                .filter(i -> i + 1 == crossings.size()
                        || crossings.get(i + 1).z() - crossings.get(i).z() >= HEADROOM)
                .mapToObj(crossings::get)
                .toList();
        boolean wound = !free.isEmpty() && free.get(free.size() - 1).facesUp();
        return free.stream().filter(crossing -> !wound || crossing.facesUp()).toList();
    }

    private static boolean spans(Mesh mesh, int triangle, int axis, double at) {
        float a = mesh.coordinate(mesh.corner(triangle, 0), axis);
        float b = mesh.coordinate(mesh.corner(triangle, 1), axis);
        float c = mesh.coordinate(mesh.corner(triangle, 2), axis);
        return at >= Math.min(a, Math.min(b, c)) && at <= Math.max(a, Math.max(b, c));
    }

    private static Optional<Level> crossing(Mesh mesh, int triangle, double x, double y) {
        Vec3 area = mesh.areaVector(triangle);
        OptionalDouble z = mesh.heightAt(triangle, x, y);
        return z.isPresent() && isDrivable(area)
                ? Optional.of(new Level(
                        z.getAsDouble(),
                        Math.toDegrees(Math.acos(Math.abs(area.unit().z()))),
                        area.z() > 0))
                : Optional.empty();
    }

    private static boolean isDrivable(Vec3 area) {
        return Math.abs(area.z()) > STEEPEST * area.length();
    }

    /** A place to suggest for the start: the middle of a large, level triangle near the middle of the bounds. */
    static Optional<Vec3> roomyPlace(List<Terrain.Part> parts, Bounds bounds) {
        Optional<Vec3> best = Optional.empty();
        double most = 0;
        for (Terrain.Part part : parts) {
            for (int t = 0; t < part.mesh().triangleCount(); t++) {
                Vec3 area = part.mesh().areaVector(t);
                Vec3 middle = part.mesh().centroid(t);
                double worth = Math.abs(area.z())
                        * Math.pow(area.unit().z(), 8)
                        / (bounds.size().length()
                                + middle.minus(bounds.centre()).length());
                if (isDrivable(area) && worth > most) {
                    most = worth;
                    best = Optional.of(middle);
                }
            }
        }
        return best;
    }

    /** The area that the parts show along each axis. */
    static Vec3 facing(List<Terrain.Part> parts) {
        Vec3 sum = Vec3.ZERO;
        for (Terrain.Part part : parts) {
            for (int t = 0; t < part.mesh().triangleCount(); t++) {
                Vec3 area = part.mesh().areaVector(t);
                sum = sum.plus(new Vec3(Math.abs(area.x()), Math.abs(area.y()), Math.abs(area.z())));
            }
        }
        return sum;
    }
}
