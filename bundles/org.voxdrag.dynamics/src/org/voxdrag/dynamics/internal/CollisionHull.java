package org.voxdrag.dynamics.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.voxdrag.dynamics.SuspensionSpec;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.WheelSpec;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.geometry.space.ConvexHull;

/**
 * The convex solid that meets a terrain, in body axes from the centre of its own box. It holds the outline and a box around the upper half of each
 * wheel. Whatever is lower than its floor is left to the wheels.
 */
final class CollisionHull {
    /** A wheel's box is so much larger than the wheel, so that a wall meets it first. */
    private static final double LONGER = 1.05;

    private static final double WIDER = 1.25;

    /** The box's centre from the centre of mass, and its half sizes. */
    final Vector3d middle;

    final Vector3d half;
    /** How far its furthest corner is from the centre of mass. */
    final double reach;

    final Vector3d[] corners;
    /** A point well inside. */
    final Vector3d core = new Vector3d();
    /** The faces' outward normals, and their distances along those. */
    private final Vector3d[] normals;

    private final double[] distances;
    /** The directions of its edges. */
    private final Vector3d[] edges;

    CollisionHull(VehicleSpec vehicle) {
        Mesh solid = ConvexHull.of(cloud(vehicle));
        Vec3 centre = solid.bounds().centre();
        middle = vector(centre.minus(vehicle.mass().centre()));
        half = vector(solid.bounds().size().times(0.5));
        corners = IntStream.range(0, solid.vertexCount())
                .mapToObj(v -> vector(solid.vertex(v).minus(centre)))
                .toArray(Vector3d[]::new);
        reach = Arrays.stream(corners)
                .mapToDouble(corner -> corner.add(middle, new Vector3d()).length())
                .max()
                .orElseThrow();
        Arrays.stream(corners).forEach(corner -> core.fma(1.0 / corners.length, corner));
        normals = distinct(IntStream.range(0, solid.triangleCount()).mapToObj(solid::areaVector), false);
        distances = Arrays.stream(normals).mapToDouble(this::extent).toArray();
        edges = distinct(
                IntStream.range(0, 3 * solid.triangleCount())
                        .mapToObj(i -> solid.point(i / 3, i % 3).minus(solid.point(i / 3, (i + 1) % 3))),
                true);
    }

    private static Vector3d[] distinct(Stream<Vec3> directions, boolean eitherWay) {
        List<Vector3d> kept = new ArrayList<>();
        directions.map(direction -> vector(direction.unit())).forEach(next -> {
            if (kept.stream()
                    .noneMatch(other -> (eitherWay ? Math.abs(other.dot(next)) : other.dot(next)) > 1 - 1e-6)) {
                kept.add(next);
            }
        });
        return kept.toArray(Vector3d[]::new);
    }

    private static Mesh cloud(VehicleSpec vehicle) {
        double floor = vehicle.wheels().stream()
                .mapToDouble(CollisionHull::floorOver)
                .max()
                .orElseThrow();
        List<Vec3> points = new ArrayList<>(vehicle.outline());
        for (WheelSpec wheel : vehicle.wheels()) {
            double radius = wheel.tyre().radius();
            for (int corner = 0; corner < 4; corner++) {
                double ahead = (corner < 2 ? LONGER : -LONGER) * radius;
                double y = wheel.y() + (corner % 2 == 0 ? WIDER : -WIDER) * RimFooting.HALF_WIDTH * radius;
                points.add(new Vec3(wheel.x() + ahead, y, floor));
                points.add(new Vec3(wheel.x() + ahead, y, floor + radius));
            }
        }
        float[] coordinates = new float[3 * points.size()];
        for (int i = 0; i < points.size(); i++) {
            coordinates[3 * i] = (float) points.get(i).x();
            coordinates[3 * i + 1] = (float) points.get(i).y();
            coordinates[3 * i + 2] = (float) Math.max(floor, points.get(i).z());
        }
        return Mesh.of(coordinates, new int[0]);
    }

    /** The hub's height, or more where the strut and the tyre could bring that down to the ground. */
    static double floorOver(WheelSpec wheel) {
        SuspensionSpec strut = wheel.suspension();
        double radius = wheel.tyre().radius();
        return Math.max(radius, strut.travel() * (1 - strut.target()) + RimFooting.SQUASH * radius);
    }

    private static Vector3d vector(Vec3 v) {
        return new Vector3d(v.x(), v.y(), v.z());
    }

    /** How far the hull reaches along a direction. */
    double extent(Vector3d direction) {
        double most = Double.NEGATIVE_INFINITY;
        for (Vector3d corner : corners) {
            most = Math.max(most, corner.dot(direction));
        }
        return most;
    }

    /** Writes the shares of a line at which it enters and leaves the hull, grown by a skin. False where it misses. */
    boolean clip(Vector3d from, Vector3d to, double skin, double[] shares) {
        shares[0] = 0;
        shares[1] = 1;
        for (int f = 0; f < normals.length && shares[0] <= shares[1]; f++) {
            double start = normals[f].dot(from) - distances[f] - skin;
            double end = normals[f].dot(to) - distances[f] - skin;
            if (start > 0 && end > 0) {
                return false;
            } else if (start > 0) {
                shares[0] = Math.max(shares[0], start / (start - end));
            } else if (end > 0) {
                shares[1] = Math.min(shares[1], start / (start - end));
            }
        }
        return shares[0] <= shares[1];
    }

    /** How far the hull must move along a direction to leave a point behind; below zero where it has already. */
    double depthAlong(Vector3d point, Vector3d direction) {
        double least = Double.POSITIVE_INFINITY;
        for (int f = 0; f < normals.length; f++) {
            double facing = -normals[f].dot(direction);
            if (facing > 1e-3) {
                least = Math.min(least, (distances[f] - normals[f].dot(point)) / facing);
            }
        }
        return least;
    }

    /**
     * Finds the direction in which the hull leaves a line behind soonest: along a face's normal, off one end of the line, or at right angles to it.
     *
     * @return how far it must move
     */
    double wayOut(Vector3d from, Vector3d to, Vector3d way) {
        Vector3d along = to.sub(from, new Vector3d()).normalize();
        Vector3d trial = new Vector3d();
        double least = Double.POSITIVE_INFINITY;
        for (int f = 0; f < normals.length; f++) {
            double depth = distances[f] - Math.min(normals[f].dot(from), normals[f].dot(to));
            if (depth < least) {
                least = depth;
                normals[f].negate(way);
            }
        }
        for (Vector3d edge : edges) {
            if (along.cross(edge, trial).lengthSquared() > 1e-9) {
                trial.normalize(trial.dot(from) < trial.dot(core) ? -1 : 1);
                double depth = extent(trial) - trial.dot(from);
                if (depth < least) {
                    least = depth;
                    trial.negate(way);
                }
            }
        }
        return least;
    }
}
