package org.voxdrag.aero.internal;

import java.util.List;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.WingLaw;

/** What a {@link PanelKernel} reads: the panels of a body's wings, padded like any {@link VoxelArrays}. */
public final class PanelArrays {
    /** Their places and normals, and the areas that they have once they are stalled. */
    final VoxelArrays plates;

    /** Area times the wing's lift slope. */
    final float[] liftArea;

    /** Area times the factor of the induced drag. */
    final float[] inducedArea;

    /** One over the sine of the angle at which the stall starts. */
    final float[] perStall;

    /** @param panels lifting voxels, each with its aspect ratio */
    public PanelArrays(List<Voxel> panels) {
        plates = new VoxelArrays(panels.size());
        liftArea = new float[plates.x.length];
        inducedArea = new float[plates.x.length];
        perStall = new float[plates.x.length];
        for (int i = 0; i < panels.size(); i++) {
            Voxel panel = panels.get(i);
            WingLaw law = WingLaw.of(panel.lift(), panel.aspect());
            plates.set(
                    i,
                    panel.position(),
                    panel.normal().unit(),
                    panel.area() * panel.drag(),
                    panel.area() * panel.pressure());
            liftArea[i] = (float) (panel.area() * law.slope());
            inducedArea[i] = (float) (panel.area() * law.induced());
            perStall[i] = (float) (1 / law.stall());
        }
    }
}
