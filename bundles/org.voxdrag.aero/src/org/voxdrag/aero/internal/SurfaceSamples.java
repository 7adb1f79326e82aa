package org.voxdrag.aero.internal;

import java.util.Arrays;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;

/** Points spread over every triangle of a mesh, each standing for the same area. */
public final class SurfaceSamples {
    private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;

    private final float[] points;
    private final int[] triangles;
    private final double areaEach;

    public SurfaceSamples(Mesh mesh, int wanted) {
        double total = mesh.area();
        int count = total > 0 ? wanted : 0;
        areaEach = total / wanted;
        points = new float[3 * count];
        triangles = new int[count];
        double passed = 0;
        int next = 0;
        for (int triangle : coherentOrder(mesh)) {
            double area = mesh.areaVector(triangle).length();
            for (; next < count && (next + 0.5) * areaEach < passed + area; next++) {
                put(next, mesh, triangle, ((next + 0.5) * areaEach - passed) / area);
            }
            passed += area;
        }
    }

    /** The triangles along a Z curve, so that even steps through their area are even steps over the surface. */
    private static int[] coherentOrder(Mesh mesh) {
        Vec3 min = mesh.bounds().min();
        double scale = 1023 / mesh.bounds().size().length();
        long[] keys = new long[mesh.triangleCount()];
        for (int t = 0; t < keys.length; t++) {
            Vec3 cell = mesh.centroid(t).minus(min).times(scale);
            long code = spread((int) cell.x()) << 2 | spread((int) cell.y()) << 1 | spread((int) cell.z());
            keys[t] = code << 32 | t;
        }
        Arrays.sort(keys);
        return Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
    }

    /** Puts two zero bits between each of ten. */
    private static long spread(int bits) {
        long x = (bits | bits << 16) & 0x030000FF;
        x = (x | x << 8) & 0x0300F00F;
        x = (x | x << 4) & 0x030C30C3;
        return (x | x << 2) & 0x09249249;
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
