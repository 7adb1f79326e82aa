package org.voxdrag.aero.internal;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;

/** Points spread over the chosen triangles of a mesh, each standing for the same area. */
public final class SurfaceSamples {
    private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;

    private final float[] points;
    private final int[] triangles;
    private final double areaEach;

    public SurfaceSamples(Mesh mesh, IntPredicate chosen, int wanted) {
        int[] order = Arrays.stream(mesh.coherentOrder()).filter(chosen).toArray();
        double total = Arrays.stream(order)
                .mapToDouble(triangle -> mesh.areaVector(triangle).length())
                .sum();
        int count = total > 0 ? wanted : 0;
        areaEach = total / wanted;
        points = new float[3 * count];
        triangles = new int[count];
        double passed = 0;
        int next = 0;
        for (int triangle : order) {
            double area = mesh.areaVector(triangle).length();
            for (; next < count && (next + 0.5) * areaEach < passed + area; next++) {
                put(next, mesh, triangle, ((next + 0.5) * areaEach - passed) / area);
            }
            passed += area;
        }
    }

    /** Even steps away from the sharpest corner and golden-ratio steps across: a lattice in any shape of triangle. */
    private void put(int sample, Mesh mesh, int triangle, double share) {
        int apex = 0;
        double shortest = Double.MAX_VALUE;
        for (int c = 0; c < 3; c++) {
            double opposite = mesh.point(triangle, (c + 1) % 3)
                    .minus(mesh.point(triangle, (c + 2) % 3))
                    .length();
            if (opposite < shortest) {
                shortest = opposite;
                apex = c;
            }
        }
        double out = Math.sqrt(share);
        double across = (sample + 0.5) * GOLDEN % 1;
        Vec3 base = mesh.point(triangle, (apex + 1) % 3)
                .times(across)
                .plus(mesh.point(triangle, (apex + 2) % 3).times(1 - across));
        Vec3 point = mesh.point(triangle, apex).times(1 - out).plus(base.times(out));
        points[3 * sample] = (float) point.x();
        points[3 * sample + 1] = (float) point.y();
        points[3 * sample + 2] = (float) point.z();
        triangles[sample] = triangle;
    }

    public int count() {
        return triangles.length;
    }

    public double areaEach() {
        return areaEach;
    }

    public int triangle(int sample) {
        return triangles[sample];
    }

    public Vec3 position(int sample) {
        return new Vec3(points[3 * sample], points[3 * sample + 1], points[3 * sample + 2]);
    }

    /** Three coordinates for each sample; not a copy. */
    public float[] points() {
        return points;
    }
}
