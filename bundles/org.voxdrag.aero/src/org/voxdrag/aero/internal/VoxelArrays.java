package org.voxdrag.aero.internal;

import java.util.BitSet;
import org.eclipse.jdt.annotation.Nullable;
import org.voxdrag.geometry.Vec3;

/** What a kernel reads. The arrays are padded with voxels of no area, so that vector loops need no tail. */
public final class VoxelArrays {

    public final int count;
    public final float[] x;
    public final float[] y;
    public final float[] z;
    public final float[] nx;
    public final float[] ny;
    public final float[] nz;
    /** Area times the drag coefficient. */
    public final float[] dragArea;
    /** Area times the pressure coefficient. */
    public final float[] pressureArea;

    private volatile @Nullable BlockBounds bounds;

    /** The caller fills the arrays, with unit normals, before any kernel reads them. */
    public VoxelArrays(int count) {
        this.count = count;
        int length = (count + BlockBounds.SIZE - 1) / BlockBounds.SIZE * BlockBounds.SIZE;
        x = new float[length];
        y = new float[length];
        z = new float[length];
        nx = new float[length];
        ny = new float[length];
        nz = new float[length];
        dragArea = new float[length];
        pressureArea = new float[length];
    }

    /** Shares the positions and normals of other voxels, but has areas of its own, for shadows to change. */
    VoxelArrays(VoxelArrays other) {
        bounds = other.bounds();
        count = other.count;
        x = other.x;
        y = other.y;
        z = other.z;
        nx = other.nx;
        ny = other.ny;
        nz = other.nz;
        dragArea = other.dragArea.clone();
        pressureArea = other.pressureArea.clone();
    }

    public void set(int i, Vec3 position, Vec3 normal, double drag, double pressure) {
        x[i] = (float) position.x();
        y[i] = (float) position.y();
        z[i] = (float) position.z();
        nx[i] = (float) normal.x();
        ny[i] = (float) normal.y();
        nz[i] = (float) normal.z();
        dragArea[i] = (float) drag;
        pressureArea[i] = (float) pressure;
    }

    /** How much a voxel can add to a force. */
    float weight(int i) {
        return dragArea[i] + pressureArea[i];
    }

    /** The part of a direction that lies along a voxel's normal. */
    double facing(int i, Vec3 direction) {
        return nx[i] * direction.x() + ny[i] * direction.y() + nz[i] * direction.z();
    }

    /** A voxel's drag area along a unit direction, out of shadow. */
    double drag(int i, Vec3 direction) {
        double s = facing(i, direction);
        return s > 0 ? s * (dragArea[i] + pressureArea[i] * s * s) : 0;
    }

    /** The distance from a point to the farthest voxel. */
    public double reach(Vec3 from) {
        double most = 0;
        for (int i = 0; i < count; i++) {
            double dx = x[i] - from.x();
            double dy = y[i] - from.y();
            double dz = z[i] - from.z();
            double squared = dx * dx + dy * dy + dz * dz;
            most = squared > most ? squared : most;
        }
        return Math.sqrt(most);
    }

    /** The same voxels, with some left only a share of their areas. */
    public VoxelArrays shaded(BitSet hidden, double share) {
        if (hidden.isEmpty()) {
            return this;
        }
        VoxelArrays result = new VoxelArrays(this);
        for (int i = hidden.nextSetBit(0); i >= 0; i = hidden.nextSetBit(i + 1)) {
            result.dragArea[i] *= (float) share;
            result.pressureArea[i] *= (float) share;
        }
        return result;
    }

    public Vec3 position(int i) {
        return new Vec3(x[i], y[i], z[i]);
    }

    public Vec3 normal(int i) {
        return new Vec3(nx[i], ny[i], nz[i]);
    }

    BlockBounds bounds() {
        BlockBounds made = bounds;
        if (made == null) {
            made = new BlockBounds(this);
            bounds = made;
        }
        return made;
    }
}
