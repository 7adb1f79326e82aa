package org.voxdrag.aero.internal;

import java.util.BitSet;
import org.voxdrag.geometry.Vec3;

/**
 * The share of each voxel that is out of shadow, folded into the areas that the kernel reads.
 *
 * <p>Casting shadows at every step would cost far more than the forces. So they are cast only at the nodes of a grid on
 * the faces of a cube around the body, and blended between the four nodes around the flow's direction. A node counts for
 * a voxel in proportion to how squarely the voxel faces it, which makes the blend exact on convex bodies.
 */
public final class Exposure {
    /** Cells from the middle of a face to its edge; they are at most 2.9° wide. */
    private static final int CELLS = 20;
    /** The blend is made again whenever the direction has moved by this share of a cell. */
    private static final int STEPS = 64;
    /** Every node keeps a little weight, for the voxels that face no other. */
    private static final float LEAST_WEIGHT = 1e-4f;

    private final VoxelArrays whole;
    private final VoxelArrays exposed;
    private final ShadowAtlas atlas;
    private final float[] shade;
    /** For each voxel, one bit for each of the current cell's nodes from which it is hidden. */
    private final byte[] hiddenAt;
    /** The directions of the current cell's four nodes. */
    private final float[] nodes = new float[12];

    private int[] shaded = new int[0];
    private int cell = -1;
    private int blend = -1;

    public Exposure(VoxelArrays whole, ShadowAtlas atlas) {
        this.whole = whole;
        this.atlas = atlas;
        exposed = atlas.castsShadows() ? new VoxelArrays(whole) : whole;
        shade = new float[whole.count];
        hiddenAt = new byte[whole.count];
    }

    public VoxelArrays voxels() {
        return exposed;
    }

    public boolean isLit(int voxel) {
        return shade[voxel] < 0.5f;
    }

    /** Casts shadows of the given strength along exactly this direction. */
    public void cast(Vec3 direction, double strength) {
        clear();
        if (atlas.castsShadows() && strength > 0) {
            shaded = atlas.hidden(direction.unit()).stream().toArray();
            for (int i : shaded) {
                setShade(i, (float) strength);
            }
        }
    }

    /** Blends shadows of the given strength for this direction, which may have any length. */
    public void blend(double x, double y, double z, double strength) {
        int level = (int) Math.round(strength * STEPS);
        if (level == 0 || !atlas.castsShadows()) {
            clear();
            return;
        }
        int axis = Math.abs(x) >= Math.abs(y) && Math.abs(x) >= Math.abs(z) ? 0 : Math.abs(y) >= Math.abs(z) ? 1 : 2;
        double major = axis == 0 ? x : axis == 1 ? y : z;
        double u = CELLS * (1 + (axis == 0 ? y : axis == 1 ? z : x) / Math.abs(major));
        double v = CELLS * (1 + (axis == 0 ? z : axis == 1 ? x : y) / Math.abs(major));
        int column = Math.min(2 * CELLS - 1, (int) u);
        int row = Math.min(2 * CELLS - 1, (int) v);
        int nextCell = ((2 * axis + (major > 0 ? 1 : 0)) * 2 * CELLS + row) * 2 * CELLS + column;
        if (nextCell != cell) {
            enter(axis, Math.signum(major), column, row);
            cell = nextCell;
        }
        int stepU = (int) Math.round((u - column) * STEPS);
        int stepV = (int) Math.round((v - row) * STEPS);
        int nextBlend = (level * (STEPS + 1) + stepV) * (STEPS + 1) + stepU;
        if (nextBlend != blend) {
            mix((float) stepU / STEPS, (float) stepV / STEPS, (float) level / STEPS);
            blend = nextBlend;
        }
    }

    private void clear() {
        for (int i : shaded) {
            setShade(i, 0);
            hiddenAt[i] = 0;
        }
        if (shaded.length > 0) {
            shaded = new int[0];
        }
        cell = -1;
        blend = -1;
    }

    private void enter(int axis, double sign, int column, int row) {
        clear();
        BitSet any = new BitSet(whole.count);
        for (int node = 0; node < 4; node++) {
            double[] parts = new double[3];
            parts[axis] = sign;
            parts[(axis + 1) % 3] = (double) (column + node % 2 - CELLS) / CELLS;
            parts[(axis + 2) % 3] = (double) (row + node / 2 - CELLS) / CELLS;
            for (int k = 0; k < 3; k++) {
                nodes[3 * node + k] = (float) parts[k];
            }
            BitSet hidden = atlas.hidden(new Vec3(parts[0], parts[1], parts[2]).unit());
            any.or(hidden);
            for (int i = hidden.nextSetBit(0); i >= 0; i = hidden.nextSetBit(i + 1)) {
                hiddenAt[i] |= 1 << node;
            }
        }
        shaded = any.stream().toArray();
    }

    private void mix(float u, float v, float strength) {
        for (int i : shaded) {
            float facing = 0;
            float hidden = 0;
            for (int node = 0; node < 4; node++) {
                float s = whole.nx[i] * nodes[3 * node]
                        + whole.ny[i] * nodes[3 * node + 1]
                        + whole.nz[i] * nodes[3 * node + 2];
                float weight = (node % 2 == 0 ? 1 - u : u) * (node < 2 ? 1 - v : v) + LEAST_WEIGHT;
                float share = weight * (s + Math.abs(s));
                facing += share;
                hidden += share * (hiddenAt[i] >> node & 1);
            }
            setShade(i, facing > 0 ? strength * hidden / facing : strength);
        }
    }

    private void setShade(int voxel, float share) {
        shade[voxel] = share;
        exposed.dragArea[voxel] = whole.dragArea[voxel] * (1 - share);
        exposed.pressureArea[voxel] = whole.pressureArea[voxel] * (1 - share);
    }
}
