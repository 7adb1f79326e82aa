package org.voxdrag.render;

import java.util.List;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.VoxelLayout;

/**
 * Voxels whose look the caller has chosen. They are sent to the graphics card once, for as long as the same object comes again.
 *
 * @param places three coordinates for each dot
 * @param sizes across each dot, in metres; below zero for a large dot with an outline
 * @param colours each as 0xRRGGBB, which a float holds exactly
 * @param lines three coordinates for each end of each thin line
 */
public record Dots(float[] places, float[] sizes, float[] colours, float[] lines) {

    /** More outlined dots than this would hide the body and each other. */
    public static final int MOST_OUTLINED = 1500;

    /** The colour at a share of the way along a ramp. */
    public static int colour(List<Integer> ramp, double share) {
        double at = Math.max(0, Math.min(1, share)) * (ramp.size() - 1);
        int below = Math.min(ramp.size() - 2, (int) at);
        int colour = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            colour |= (int) Math.round((ramp.get(below) >> shift & 255) * (below + 1 - at)
                            + (ramp.get(below + 1) >> shift & 255) * (at - below))
                    << shift;
        }
        return colour;
    }

    /** Every how many voxels one is drawn, so that at most so many are. It is odd, as mirror images lie side by side in a layout. */
    public static int stride(int voxels, int most) {
        return (1 + Math.max(0, voxels - 1) / most) | 1;
    }

    /** Full-size dots, each at its share of a ramp. Of very many, an even share is taken. */
    static Dots shaded(VoxelLayout voxels, float[] shades, List<Integer> ramp) {
        int stride = stride(voxels.size(), 100_000);
        int count = (voxels.size() + stride - 1) / stride;
        Dots dots = new Dots(new float[3 * count], new float[count], new float[count], new float[0]);
        for (int i = 0; i < count; i++) {
            Voxel voxel = voxels.voxel(i * stride);
            dots.places[3 * i] = (float) voxel.position().x();
            dots.places[3 * i + 1] = (float) voxel.position().y();
            dots.places[3 * i + 2] = (float) voxel.position().z();
            dots.sizes[i] = (float) (1.3 * Math.sqrt(stride * voxel.area()));
            dots.colours[i] = colour(ramp, shades[i * stride]);
        }
        return dots;
    }
}
