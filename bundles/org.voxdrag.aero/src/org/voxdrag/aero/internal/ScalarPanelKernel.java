package org.voxdrag.aero.internal;

import java.util.Arrays;

/** The kernel of lifting panels in double precision, for single flows and for a Java without the Vector API. */
public final class ScalarPanelKernel implements PanelKernel {
    @Override
    public void sum(PanelArrays panels, double[] motion, double[] sums) {
        sum(panels, 0, panels.plates.count, motion, sums);
    }

    /** The same for the panels from one up to another. */
    public static void sum(PanelArrays panels, int first, int end, double[] motion, double[] sums) {
        Arrays.fill(sums, 0);
        VoxelArrays plates = panels.plates;
        for (int i = first; i < end; i++) {
            double x = plates.x[i];
            double y = plates.y[i];
            double z = plates.z[i];
            double ux = motion[0] + motion[4] * z - motion[5] * y;
            double uy = motion[1] + motion[5] * x - motion[3] * z;
            double uz = motion[2] + motion[3] * y - motion[4] * x;
            double s = plates.nx[i] * ux + plates.ny[i] * uy + plates.nz[i] * uz;
            double speed = Math.sqrt(ux * ux + uy * uy + uz * uz + AT_REST);
            double sine = s / speed;
            double past = Math.max(0, Math.min(1, Math.abs(sine) * panels.perStall[i] - 1));
            double stalled = past * past * (3 - 2 * past);
            double attached = 1 - stalled;
            double lift = attached * panels.liftArea[i];
            double plate = stalled * Math.abs(s);
            double alongFlow =
                    s * sine * (attached * attached * panels.inducedArea[i] - lift) + plate * plates.dragArea[i];
            double alongNormal = s * (lift * speed + plate * plates.pressureArea[i]);
            SixVector.add(
                    sums,
                    x,
                    y,
                    z,
                    alongFlow * ux + alongNormal * plates.nx[i],
                    alongFlow * uy + alongNormal * plates.ny[i],
                    alongFlow * uz + alongNormal * plates.nz[i]);
        }
    }
}
