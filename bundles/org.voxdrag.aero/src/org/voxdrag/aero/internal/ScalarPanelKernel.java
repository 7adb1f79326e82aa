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
        for (int i = first; i < end; i++) {
            addUpstream(panels, i, motion, sums);
        }
    }

    private static void addUpstream(PanelArrays panels, int i, double[] motion, double[] sums) {
        VoxelArrays plates = panels.plates;
        double x = plates.x[i];
        double y = plates.y[i];
        double z = plates.z[i];
        double ux = motion[0] + motion[4] * z - motion[5] * y;
        double uy = motion[1] + motion[5] * x - motion[3] * z;
        double uz = motion[2] + motion[3] * y - motion[4] * x;
        double speed = Math.sqrt(ux * ux + uy * uy + uz * uz + AT_REST);
        double sine = (plates.nx[i] * ux + plates.ny[i] * uy + plates.nz[i] * uz) / speed;
        double reach = (1 - stalled(panels, i, sine) / 2) / speed;
        float[][] c = panels.chordwise;
        float[][] e = panels.spanwise;
        double ahead = reach * panels.chordLead[i] * dot(c, i, ux, uy, uz);
        double aside = reach * panels.spanLead[i] * dot(e, i, ux, uy, uz);
        addAt(
                panels,
                i,
                x + ahead * c[0][i] + aside * e[0][i],
                y + ahead * c[1][i] + aside * e[1][i],
                z + ahead * c[2][i] + aside * e[2][i],
                motion,
                sums);
    }

    private static void addAt(PanelArrays panels, int i, double x, double y, double z, double[] motion, double[] sums) {
        VoxelArrays plates = panels.plates;
        double ux = motion[0] + motion[4] * z - motion[5] * y;
        double uy = motion[1] + motion[5] * x - motion[3] * z;
        double uz = motion[2] + motion[3] * y - motion[4] * x;
        double s = plates.nx[i] * ux + plates.ny[i] * uy + plates.nz[i] * uz;
        double speed = Math.sqrt(ux * ux + uy * uy + uz * uz + AT_REST);
        double sine = s / speed;
        double stalled = stalled(panels, i, sine);
        double attached = 1 - stalled;
        double lift = attached * panels.liftArea[i];
        double plate = stalled * Math.abs(s);
        double alongFlow = s * sine * (attached * attached * panels.inducedArea[i] - lift) + plate * plates.dragArea[i];
        double alongNormal = s * (lift * speed + plate * plates.pressureArea[i]);
        SixVector.add(
                sums,
                x,
                y,
                z,
                alongFlow * ux + alongNormal * plates.nx[i],
                alongFlow * uy + alongNormal * plates.ny[i],
                alongFlow * uz + alongNormal * plates.nz[i]);
        double turn = dot(panels.spanwise, i, motion[3], motion[4], motion[5]);
        double damping = panels.turnArea[i] * (plate + 0.75 * panels.chordLead[i] * Math.abs(turn)) * turn;
        for (int axis = 0; axis < 3; axis++) {
            sums[3 + axis] += damping * panels.spanwise[axis][i];
        }
    }

    private static double stalled(PanelArrays panels, int i, double sine) {
        double past = Math.max(0, Math.min(1, Math.abs(sine) * panels.perStall[i] - 1));
        return past * past * (3 - 2 * past);
    }

    private static double dot(float[][] vectors, int i, double x, double y, double z) {
        return vectors[0][i] * x + vectors[1][i] * y + vectors[2][i] * z;
    }
}
