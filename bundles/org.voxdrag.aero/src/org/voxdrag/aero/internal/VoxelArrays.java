package org.voxdrag.aero.internal;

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
