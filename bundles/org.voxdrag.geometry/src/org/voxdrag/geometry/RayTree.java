package org.voxdrag.geometry;

import java.util.Optional;
import org.voxdrag.geometry.space.BoxTree;

/** A tree of boxes around a mesh's triangles, for casting rays and finding what is near a point. Threads may share it. */
public final class RayTree {

    /** A point of the mesh. The normal faces the ray that met it, or the point that it is nearest to. */
    public record Hit(int triangle, Vec3 point, Vec3 normal, double distance) {}

    private final Mesh mesh;
    private final int[] order;

    private final float[] boxes;

    RayTree(Mesh mesh) {
        this.mesh = mesh;
        BoxTree tree = BoxTree.of(mesh);
        order = tree.order();
        boxes = tree.boxes();
    }

    /** The first hit within the given distance along a unit direction. */
    public Optional<Hit> cast(Vec3 origin, Vec3 direction, double reach) {
        Ray ray = new Ray(origin, direction, reach);
        ray.visit(1, 0, order.length);
        return ray.triangle < 0
                ? Optional.empty()
                : Optional.of(hit(ray.triangle, origin.plus(direction.times(ray.best)), direction.times(-1), ray.best));
    }

    /** The point of the mesh that is nearest to a given one, within a distance. */
    public Optional<Hit> nearest(Vec3 point, double reach) {
        Nearest search = new Nearest(point, reach);
        search.visit(1, 0, order.length);
        if (search.triangle < 0) {
            return Optional.empty();
        }
        Vec3 found = closest(search.triangle, point);
        return Optional.of(hit(search.triangle, found, point.minus(found), search.best));
    }

    /** Whether any of the mesh is within a distance of a point. */
    public boolean isNear(Vec3 point, double distance) {
        return nearest(point, distance).isPresent();
    }

    private Hit hit(int triangle, Vec3 point, Vec3 toward, double distance) {
        Vec3 normal = mesh.areaVector(triangle).unit();
        // Adding zero turns -0 into 0.
        return new Hit(
                triangle, point, normal.dot(toward) < 0 ? Vec3.ZERO.minus(normal) : normal.plus(Vec3.ZERO), distance);
    }

    private Vec3 closest(int triangle, Vec3 point) {
        Vec3 normal = mesh.areaVector(triangle).unit();
        boolean above = true;
        Vec3 best = mesh.point(triangle, 0);
        for (int c = 0; c < 3; c++) {
            Vec3 corner = mesh.point(triangle, c);
            Vec3 offset = point.minus(corner);
            Vec3 edge = mesh.point(triangle, (c + 1) % 3).minus(corner);
            above &= edge.cross(offset).dot(normal) >= 0;
            Vec3 onEdge = corner.plus(edge.times(Math.max(0, Math.min(1, offset.dot(edge) / edge.dot(edge)))));
            best = onEdge.minus(point).length() < best.minus(point).length() ? onEdge : best;
        }
        return above ? point.minus(normal.times(point.minus(best).dot(normal))) : best;
    }

    /** Looks for the triangle at the least distance, nearer boxes first. */
    private abstract class Search {
        double best;
        int triangle = -1;

        /** No triangle in the node is nearer than this. */
        abstract double least(int node);

        /** NaN where the triangle does not count. */
        abstract double distance(int candidate);

        final void visit(int node, int from, int to) {
            if (to - from <= BoxTree.LEAF) {
                for (int i = from; i < to; i++) {
                    double distance = distance(order[i]);
                    if (distance >= 0 && distance <= best) {
                        best = distance;
                        triangle = order[i];
                    }
                }
                return;
            }
            double first = least(2 * node);
            double second = least(2 * node + 1);
            int middle = (from + to) / 2;
            if (second < first && second <= best) {
                visit(2 * node + 1, middle, to);
            }
            if (first <= best) {
                visit(2 * node, from, middle);
            }
            if (second >= first && second <= best) {
                visit(2 * node + 1, middle, to);
            }
        }
    }

    private final class Ray extends Search {
        private final Vec3 origin;
        private final Vec3 direction;
        private final double[] start;
        private final double[] inverse;

        Ray(Vec3 origin, Vec3 direction, double reach) {
            this.origin = origin;
            this.direction = direction;
            start = new double[] {origin.x(), origin.y(), origin.z()};
            inverse = new double[] {1 / direction.x(), 1 / direction.y(), 1 / direction.z()};
            best = Math.min(reach, Double.MAX_VALUE);
        }

        @Override
        double least(int node) {
            double enter = 0;
            double leave = best;
            for (int axis = 0; axis < 3; axis++) {
                int side = inverse[axis] < 0 ? 3 : 0;
                double near = (boxes[6 * node + axis + side] - start[axis]) * inverse[axis];
                double far = (boxes[6 * node + axis + 3 - side] - start[axis]) * inverse[axis];
                enter = near > enter ? near : enter;
                leave = far < leave ? far : leave;
            }
            return enter <= leave ? enter : Double.POSITIVE_INFINITY;
        }

        /** Möller and Trumbore's test, a little generous so that a ray through an edge or a corner hits. */
        @Override
        double distance(int candidate) {
            Vec3 a = mesh.point(candidate, 0);
            Vec3 first = mesh.point(candidate, 1).minus(a);
            Vec3 second = mesh.point(candidate, 2).minus(a);
            Vec3 p = direction.cross(second);
            Vec3 q = origin.minus(a).cross(first);
            double determinant = first.dot(p);
            double u = origin.minus(a).dot(p) / determinant;
            double v = direction.dot(q) / determinant;
            return u >= -1e-6 && v >= -1e-6 && u + v <= 1 + 1e-6 ? second.dot(q) / determinant : Double.NaN;
        }
    }

    private final class Nearest extends Search {
        private final Vec3 point;
        private final double[] place;

        Nearest(Vec3 point, double reach) {
            this.point = point;
            place = new double[] {point.x(), point.y(), point.z()};
            best = reach;
        }

        @Override
        double least(int node) {
            double squares = 0;
            for (int axis = 0; axis < 3; axis++) {
                double gap = Math.max(
                        0, Math.max(boxes[6 * node + axis] - place[axis], place[axis] - boxes[6 * node + 3 + axis]));
                squares += gap * gap;
            }
            return Math.sqrt(squares);
        }

        @Override
        double distance(int candidate) {
            return mesh.areaVector(candidate).length() > 0
                    ? closest(candidate, point).minus(point).length()
                    : Double.NaN;
        }
    }
}
