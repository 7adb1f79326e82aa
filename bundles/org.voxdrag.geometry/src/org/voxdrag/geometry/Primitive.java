package org.voxdrag.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A simple solid about the centre of its bounding box. The round ones lie along x. Sizes are in metres. */
public sealed interface Primitive extends Solid {
    /** A box. With one side of zero it is a sheet. */
    record Box(double length, double width, double height) implements Primitive {
        @Override
        public Mesh mesh() {
            return prism(length, width, height, height);
        }
    }

    /** A wedge with its thin edge at the front and bottom. */
    record Wedge(double length, double width, double height) implements Primitive {
        @Override
        public Mesh mesh() {
            return prism(length, width, height, 0);
        }
    }

    /** An ellipsoid with the given extents. */
    record Ellipsoid(double length, double width, double height) implements Primitive {
        @Override
        public Mesh mesh() {
            return new Capsule(0.5, 1).mesh().transformed(Transform.scaling(length, width, height));
        }
    }

    /** A cylinder with flat ends. */
    record Cylinder(double radius, double length) implements Primitive {
        @Override
        public Mesh mesh() {
            return new MeshBuilder()
                    .loft(List.of(ring(-length / 2, radius), ring(length / 2, radius)))
                    .build();
        }
    }

    /** A cone with its tip forward. */
    record Cone(double radius, double length) implements Primitive {
        @Override
        public Mesh mesh() {
            return new MeshBuilder()
                    .loft(List.of(ring(-length / 2, radius), ring(length / 2, 0)))
                    .build();
        }
    }

    /** A cylinder with half a sphere at each end. The length includes them, and is at least the diameter. */
    record Capsule(double radius, double length) implements Primitive {
        @Override
        public Mesh mesh() {
            int steps = 24;
            double straight = Math.max(0, length / 2 - radius);
            List<List<Vec3>> rings = new ArrayList<>();
            for (int i = 0; i <= steps; i++) {
                double angle = Math.PI / 2 * i / steps;
                double x = straight + radius * Math.sin(angle);
                double across = i == steps ? 0 : radius * Math.cos(angle);
                rings.add(0, ring(-x, across));
                rings.add(ring(x, across));
            }
            return new MeshBuilder().loft(rings).build();
        }
    }

    /** 96 sides leave a circle's area 0.07 % short. */
    private static List<Vec3> ring(double x, double radius) {
        int sides = 96;
        return IntStream.range(0, sides)
                .mapToDouble(i -> 2 * Math.PI * i / sides)
                .mapToObj(angle -> new Vec3(x, radius * Math.sin(angle), -radius * Math.cos(angle)))
                .toList();
    }

    private static Mesh prism(double length, double width, double rearHeight, double frontHeight) {
        double floor = -rearHeight / 2;
        List<Vec3> rear = rectangle(-length / 2, width / 2, floor, floor + rearHeight);
        List<Vec3> front = rectangle(length / 2, width / 2, floor, floor + frontHeight);
        MeshBuilder builder = new MeshBuilder();
        builder.quad(rear.get(3), rear.get(2), rear.get(1), rear.get(0));
        builder.quad(front.get(0), front.get(1), front.get(2), front.get(3));
        for (int i = 0; i < 4; i++) {
            builder.quad(rear.get(i), rear.get((i + 1) % 4), front.get((i + 1) % 4), front.get(i));
        }
        return builder.build();
    }

    private static List<Vec3> rectangle(double x, double y, double bottom, double top) {
        return List.of(new Vec3(x, -y, bottom), new Vec3(x, y, bottom), new Vec3(x, y, top), new Vec3(x, -y, top));
    }
}
