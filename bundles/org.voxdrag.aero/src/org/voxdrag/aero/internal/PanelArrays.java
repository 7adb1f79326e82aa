package org.voxdrag.aero.internal;

import java.util.List;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.WingLaw;
import org.voxdrag.aero.wing.WingAxes;
import org.voxdrag.geometry.Vec3;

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

    /** The two directions in each one's plane, by axis and then by panel. */
    final float[][] chordwise;

    final float[][] spanwise;

    /** How far the lift moves along each of those toward the air, in m. */
    final float[] chordLead;

    final float[] spanLead;

    /** The stalled areas times a sixth of the chord squared, which damps a turn about the span. */
    final float[] turnArea;

    /** @param panels lifting voxels, each with its aspect ratio */
    public PanelArrays(List<Voxel> panels) {
        plates = new VoxelArrays(panels.size());
        liftArea = new float[plates.x.length];
        inducedArea = new float[plates.x.length];
        perStall = new float[plates.x.length];
        chordwise = new float[3][plates.x.length];
        spanwise = new float[3][plates.x.length];
        chordLead = new float[plates.x.length];
        spanLead = new float[plates.x.length];
        turnArea = new float[plates.x.length];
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
            WingAxes axes = WingAxes.of(panel.normal().unit());
            set(chordwise, i, axes.chordwise());
            set(spanwise, i, axes.spanwise());
            chordLead[i] = (float) (panel.chord() / 4);
            // A wing that is narrower than it is long has only a quarter of its span to that side.
            spanLead[i] = (float) (panel.chord() / 4 * Math.min(1, panel.aspect()));
            turnArea[i] = (float) (plates.weight(i) * panel.chord() * panel.chord() / 6);
        }
    }

    private static void set(float[][] vectors, int i, Vec3 vector) {
        vectors[0][i] = (float) vector.x();
        vectors[1][i] = (float) vector.y();
        vectors[2][i] = (float) vector.z();
    }
}
