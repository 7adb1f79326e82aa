package org.voxdrag.geometry;

import java.util.Arrays;

/**
 * Which of many points a mesh hides along one direction. It gives what a ray from each point would give, but sorts the
 * points into a grid and visits each triangle once, so it needs no tree and no depth bias.
 */
public final class Occlusion {
    private static final int AHEAD = 1;
    private static final int BEHIND = 2;
    /** A triangle nearer to a point than this share of the largest coordinate is the surface that the point lies on. */
    private static final double CONTACT = 2e-6;

    private final Mesh mesh;
    private final PointGrid grid;
    private final double[] u;
    private final double[] v;
    private final double[] w;

    /** The row of the grid that each vertex lies in, above its column. */
    private final int[] cells;

    private final byte[] hidden;
    private final int[] firstSurface;

    /**
     * @param points three coordinates for each point
     * @param chosen the numbers of the points to test; the answers are indexed like this list
     */
    public Occlusion(Mesh mesh, Vec3 direction, float[] points, int[] chosen) {
        this.mesh = mesh;
        Vec3 along = direction.unit();
        Vec3 across = along.perpendicular();
        Vec3 up = along.cross(across);
        // Where triangles far outnumber the points, a finer grid lets most of them find their cells empty.
        grid = new PointGrid(
                points,
                chosen,
                across,
                up,
                along,
                Math.max(chosen.length, Math.min(16 * chosen.length, mesh.triangleCount() / 2)));
        u = mesh.project(across);
        v = mesh.project(up);
        w = mesh.project(along);
        hidden = new byte[chosen.length];
        firstSurface = new int[chosen.length];
        Arrays.fill(firstSurface, -1);
        cells = new int[u.length];
        Arrays.setAll(cells, vertex -> grid.row(v[vertex]) << 16 | grid.column(u[vertex]));
        for (int t = 0; t < mesh.triangleCount(); t++) {
            visit(t);
        }
    }

    /** Whether a ray from the point along the direction meets the mesh. */
    public boolean isHiddenAhead(int index) {
        return (hidden[grid.slotOf(index)] & AHEAD) != 0;
    }

    /** Whether a ray from the point against the direction meets the mesh. */
    public boolean isHiddenBehind(int index) {
        return (hidden[grid.slotOf(index)] & BEHIND) != 0;
    }

    /** The first triangle that the point lies on, or -1. Triangles seen edge-on are not found. */
    public int firstSurface(int index) {
        return firstSurface[grid.slotOf(index)];
    }

    private void visit(int triangle) {
        int a = mesh.corner(triangle, 0);
        int b = mesh.corner(triangle, 1);
        int c = mesh.corner(triangle, 2);
        int firstRow = Math.min(cells[a], Math.min(cells[b], cells[c])) >> 16;
        int lastRow = Math.max(cells[a], Math.max(cells[b], cells[c])) >> 16;
        int firstColumn = Math.min((char) cells[a], Math.min((char) cells[b], (char) cells[c]));
        int lastColumn = Math.max((char) cells[a], Math.max((char) cells[b], (char) cells[c]));
        boolean wide = lastColumn - firstColumn > 8 && lastRow > firstRow;
        for (int row = firstRow; row <= lastRow; row++) {
            int from = wide ? grid.column(reach(a, b, c, row, -1)) : firstColumn;
            int to = wide ? grid.column(reach(a, b, c, row, 1)) : lastColumn;
            int end = grid.start(row, to + 1);
            for (int slot = grid.start(row, from); slot < end; slot++) {
                test(triangle, a, b, c, slot);
            }
        }
    }

    /** How far left (side -1) or right (side 1) the triangle reaches within one row of the grid. */
    private double reach(int a, int b, int c, int row, int side) {
        return side
                * Math.max(
                        edgeReach(a, b, row, side), Math.max(edgeReach(b, c, row, side), edgeReach(c, a, row, side)));
    }

    private double edgeReach(int a, int b, int row, int side) {
        double low = Math.max(grid.rowBottom(row), Math.min(v[a], v[b]));
        double high = Math.min(grid.rowTop(row), Math.max(v[a], v[b]));
        if (low > high || v[a] == v[b]) {
            return Double.NEGATIVE_INFINITY;
        }
        double slope = (u[b] - u[a]) / (v[b] - v[a]);
        return Math.max(side * (u[a] + slope * (low - v[a])), side * (u[a] + slope * (high - v[a]))) + grid.margin();
    }

    private void test(int triangle, int a, int b, int c, int slot) {
        double pu = grid.u(slot);
        double pv = grid.v(slot);
        // Each weight changes only its sign when its edge is reversed, so no point slips between two triangles.
        double weightA = (u[b] - pu) * (v[c] - pv) - (v[b] - pv) * (u[c] - pu);
        double weightB = (u[c] - pu) * (v[a] - pv) - (v[c] - pv) * (u[a] - pu);
        double weightC = (u[a] - pu) * (v[b] - pv) - (v[a] - pv) * (u[b] - pu);
        if ((weightA < 0 | weightB < 0 | weightC < 0) & (weightA > 0 | weightB > 0 | weightC > 0)) {
            return;
        }
        double seen = weightA + weightB + weightC;
        if (seen == 0) {
            return;
        }
        double gap = (weightA * w[a] + weightB * w[b] + weightC * w[c]) / seen - grid.w(slot);
        // The triangle's normal is (normalU, normalV, seen), and the point lies gap * seen / |normal| off its plane.
        double normalU = (v[b] - v[a]) * (w[c] - w[a]) - (w[b] - w[a]) * (v[c] - v[a]);
        double normalV = (w[b] - w[a]) * (u[c] - u[a]) - (u[b] - u[a]) * (w[c] - w[a]);
        double scale = CONTACT
                * CONTACT
                * (u[a] * u[a] + v[a] * v[a] + w[a] * w[a] + pu * pu + pv * pv + grid.w(slot) * grid.w(slot));
        if (gap * gap * seen * seen > scale * (normalU * normalU + normalV * normalV + seen * seen)) {
            hidden[slot] |= gap > 0 ? AHEAD : BEHIND;
        } else if (firstSurface[slot] < 0) {
            firstSurface[slot] = triangle;
        }
    }
}
