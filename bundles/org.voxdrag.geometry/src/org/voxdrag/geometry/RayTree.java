package org.voxdrag.geometry;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A tree of boxes around a mesh's triangles, for casting rays and finding what is near a point. */
public final class RayTree {
    private static final int LEAF = 8;

    /** Where a ray first meets the mesh. The normal faces the ray. */
    public record Hit(int triangle, Vec3 point, Vec3 normal, double distance) {}

    private record Node(Bounds box, int from, int to, List<Node> children) {}

    private final Mesh mesh;
    private final int[] order;
    private final Node root;

    public RayTree(Mesh mesh) {
        this.mesh = mesh;
        order = mesh.coherentOrder();
        root = build(0, order.length);
    }

    private Node build(int from, int to) {
        if (to - from > LEAF) {
            Node first = build(from, (from + to) / 2);
            Node second = build((from + to) / 2, to);
            return new Node(first.box().with(second.box()), from, to, List.of(first, second));
        }
        Bounds box = Bounds.EMPTY;
        for (int i = 3 * from; i < 3 * to; i++) {
            box = box.with(mesh.point(order[i / 3], i % 3));
        }
        return new Node(box, from, to, List.of());
    }

    /** The first hit within the given distance along a unit direction. */
    public Optional<Hit> cast(Vec3 origin, Vec3 direction, double reach) {
        Optional<Hit> best = Optional.empty();
        double nearest = reach;
        Deque<Node> open = new ArrayDeque<>(List.of(root));
        while (!open.isEmpty()) {
            Node node = open.pop();
            if (!node.box().isCrossed(origin, direction, nearest)) {
                continue;
            }
            node.children().forEach(open::push);
            for (int i = node.from(); node.children().isEmpty() && i < node.to(); i++) {
                double distance = meet(order[i], origin, direction);
                if (distance >= 0 && distance <= nearest) {
                    nearest = distance;
                    Vec3 normal = mesh.areaVector(order[i]).unit();
                    best = Optional.of(new Hit(
                            order[i],
                            origin.plus(direction.times(distance)),
                            normal.times(normal.dot(direction) > 0 ? -1 : 1),
                            distance));
                }
            }
        }
        return best;
    }

    /** Möller and Trumbore's test, a little generous so that a ray through an edge or a corner hits; NaN for a miss. */
    private double meet(int triangle, Vec3 origin, Vec3 direction) {
        Vec3 a = mesh.point(triangle, 0);
        Vec3 first = mesh.point(triangle, 1).minus(a);
        Vec3 second = mesh.point(triangle, 2).minus(a);
        Vec3 p = direction.cross(second);
        Vec3 q = origin.minus(a).cross(first);
        double determinant = first.dot(p);
        double u = origin.minus(a).dot(p) / determinant;
        double v = direction.dot(q) / determinant;
        return u >= -1e-6 && v >= -1e-6 && u + v <= 1 + 1e-6 ? second.dot(q) / determinant : Double.NaN;
    }

    /** Whether any of the mesh is within a distance of a point. */
    public boolean isNear(Vec3 point, double distance) {
        return isNear(root, point, distance);
    }

    private boolean isNear(Node node, Vec3 point, double distance) {
        if (node.box().isEmpty()
                || node.box().with(point).size().minus(node.box().size()).length() > distance) {
            return false;
        }
        return node.children().isEmpty()
                ? IntStream.range(node.from(), node.to()).anyMatch(i -> distanceTo(order[i], point) <= distance)
                : node.children().stream().anyMatch(child -> isNear(child, point, distance));
    }

    private double distanceTo(int triangle, Vec3 point) {
        Vec3 normal = mesh.areaVector(triangle).unit();
        boolean above = normal.length() > 0;
        double nearest = Double.MAX_VALUE;
        for (int c = 0; c < 3; c++) {
            Vec3 offset = point.minus(mesh.point(triangle, c));
            Vec3 edge = mesh.point(triangle, (c + 1) % 3).minus(mesh.point(triangle, c));
            above &= edge.cross(offset).dot(normal) >= 0;
            nearest = Math.min(
                    nearest,
                    offset.minus(edge.times(Math.max(0, Math.min(1, offset.dot(edge) / edge.dot(edge)))))
                            .length());
        }
        return above ? Math.abs(point.minus(mesh.point(triangle, 0)).dot(normal)) : nearest;
    }
}
