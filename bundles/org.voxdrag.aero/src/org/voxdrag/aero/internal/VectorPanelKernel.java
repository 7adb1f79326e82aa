package org.voxdrag.aero.internal;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** The kernel of lifting panels on the Vector API. Only {@link Kernels} may name this class, once it knows that the module is there. */
final class VectorPanelKernel implements PanelKernel {
    private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    /** The six sums of each lane. */
    private final float[][] lanes = new float[6][LANES];

    // The steps hand their vectors over in these arrays: in one method, they are too many for the compiler to keep in
    // registers.
    // Each step goes over all the panels, so that the processor need not wait for one's root or quotient.
    private float[][] point = new float[3][0];
    private float[][] velocity = new float[3][0];
    private float[] normalSpeed = new float[0];
    private float[] speed = new float[0];
    private float[] sine = new float[0];
    private float[] stalled = new float[0];
    private float[] alongFlow = new float[0];
    private float[] alongNormal = new float[0];

    @Override
    public void sum(PanelArrays panels, double[] motion, double[] sums) {
        VoxelArrays plates = panels.plates;
        if (speed.length < plates.x.length) {
            makeRoom(plates.x.length);
        }
        for (float[] lane : lanes) {
            Arrays.fill(lane, 0);
        }
        findVelocities(plates.x, plates.y, plates.z, plates.count, motion);
        findAngles(panels);
        findPoints(panels);
        findVelocities(point[0], point[1], point[2], plates.count, motion);
        findAngles(panels);
        findFactors(panels);
        addForces(plates);
        addDamping(panels, motion);
        for (int k = 0; k < 6; k++) {
            sums[k] = total(lanes[k]);
        }
    }

    private void makeRoom(int length) {
        point = new float[3][length];
        velocity = new float[3][length];
        normalSpeed = new float[length];
        speed = new float[length];
        sine = new float[length];
        stalled = new float[length];
        alongFlow = new float[length];
        alongNormal = new float[length];
    }

    private static double total(float[] lane) {
        float total = 0;
        for (int i = 0; i < LANES; i++) {
            total += lane[i];
        }
        return total;
    }

    private static FloatVector load(float[] values, int i) {
        return FloatVector.fromArray(SPECIES, values, i);
    }

    private void findVelocities(float[] xs, float[] ys, float[] zs, int count, double[] motion) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector x = load(xs, i);
            FloatVector y = load(ys, i);
            FloatVector z = load(zs, i);
            z.mul((float) motion[4])
                    .sub(y.mul((float) motion[5]))
                    .add((float) motion[0])
                    .intoArray(velocity[0], i);
            x.mul((float) motion[5])
                    .sub(z.mul((float) motion[3]))
                    .add((float) motion[1])
                    .intoArray(velocity[1], i);
            y.mul((float) motion[3])
                    .sub(x.mul((float) motion[4]))
                    .add((float) motion[2])
                    .intoArray(velocity[2], i);
        }
    }

    private void findAngles(PanelArrays panels) {
        VoxelArrays plates = panels.plates;
        for (int i = 0; i < panels.plates.count; i += LANES) {
            FloatVector ux = load(velocity[0], i);
            FloatVector uy = load(velocity[1], i);
            FloatVector uz = load(velocity[2], i);
            FloatVector s = load(plates.nx, i)
                    .fma(ux, load(plates.ny, i).fma(uy, load(plates.nz, i).mul(uz)));
            FloatVector size = ux.fma(ux, uy.fma(uy, uz.mul(uz))).add(AT_REST).sqrt();
            FloatVector share = s.div(size);
            FloatVector past =
                    share.abs().mul(load(panels.perStall, i)).sub(1).min(1).max(0);
            s.intoArray(normalSpeed, i);
            size.intoArray(speed, i);
            share.intoArray(sine, i);
            past.mul(past).mul(past.mul(-2).add(3)).intoArray(stalled, i);
        }
    }

    private void findPoints(PanelArrays panels) {
        float[][] c = panels.chordwise;
        float[][] e = panels.spanwise;
        for (int i = 0; i < panels.plates.count; i += LANES) {
            FloatVector ux = load(velocity[0], i);
            FloatVector uy = load(velocity[1], i);
            FloatVector uz = load(velocity[2], i);
            FloatVector reach = load(stalled, i).mul(-0.5f).add(1).div(load(speed, i));
            FloatVector ahead = load(c[0], i)
                    .fma(ux, load(c[1], i).fma(uy, load(c[2], i).mul(uz)))
                    .mul(load(panels.chordLead, i))
                    .mul(reach);
            FloatVector aside = load(e[0], i)
                    .fma(ux, load(e[1], i).fma(uy, load(e[2], i).mul(uz)))
                    .mul(load(panels.spanLead, i))
                    .mul(reach);
            ahead.fma(load(c[0], i), aside.fma(load(e[0], i), load(panels.plates.x, i)))
                    .intoArray(point[0], i);
            ahead.fma(load(c[1], i), aside.fma(load(e[1], i), load(panels.plates.y, i)))
                    .intoArray(point[1], i);
            ahead.fma(load(c[2], i), aside.fma(load(e[2], i), load(panels.plates.z, i)))
                    .intoArray(point[2], i);
        }
    }

    private void findFactors(PanelArrays panels) {
        for (int i = 0; i < panels.plates.count; i += LANES) {
            FloatVector s = load(normalSpeed, i);
            FloatVector attached = load(stalled, i).neg().add(1);
            FloatVector lift = attached.mul(load(panels.liftArea, i));
            FloatVector induced = attached.mul(attached).mul(load(panels.inducedArea, i));
            FloatVector plate = load(stalled, i).mul(s.abs());
            s.mul(load(sine, i))
                    .fma(induced.sub(lift), plate.mul(load(panels.plates.dragArea, i)))
                    .intoArray(alongFlow, i);
            lift.fma(load(speed, i), plate.mul(load(panels.plates.pressureArea, i)))
                    .mul(s)
                    .intoArray(alongNormal, i);
        }
    }

    private void addForces(VoxelArrays plates) {
        for (int i = 0; i < plates.count; i += LANES) {
            FloatVector flow = load(alongFlow, i);
            FloatVector normal = load(alongNormal, i);
            FloatVector fx = load(velocity[0], i).fma(flow, load(plates.nx, i).mul(normal));
            FloatVector fy = load(velocity[1], i).fma(flow, load(plates.ny, i).mul(normal));
            FloatVector fz = load(velocity[2], i).fma(flow, load(plates.nz, i).mul(normal));
            FloatVector x = load(point[0], i);
            FloatVector y = load(point[1], i);
            FloatVector z = load(point[2], i);
            load(lanes[0], 0).add(fx).intoArray(lanes[0], 0);
            load(lanes[1], 0).add(fy).intoArray(lanes[1], 0);
            load(lanes[2], 0).add(fz).intoArray(lanes[2], 0);
            y.fma(fz, load(lanes[3], 0)).sub(z.mul(fy)).intoArray(lanes[3], 0);
            z.fma(fx, load(lanes[4], 0)).sub(x.mul(fz)).intoArray(lanes[4], 0);
            x.fma(fy, load(lanes[5], 0)).sub(y.mul(fx)).intoArray(lanes[5], 0);
        }
    }

    private void addDamping(PanelArrays panels, double[] motion) {
        for (int i = 0; i < panels.plates.count; i += LANES) {
            FloatVector ex = load(panels.spanwise[0], i);
            FloatVector ey = load(panels.spanwise[1], i);
            FloatVector ez = load(panels.spanwise[2], i);
            FloatVector turn =
                    ex.mul((float) motion[3]).add(ey.mul((float) motion[4])).add(ez.mul((float) motion[5]));
            FloatVector plate = load(stalled, i).mul(load(normalSpeed, i).abs());
            FloatVector damping = turn.abs()
                    .mul(0.75f)
                    .fma(load(panels.chordLead, i), plate)
                    .mul(load(panels.turnArea, i))
                    .mul(turn);
            damping.fma(ex, load(lanes[3], 0)).intoArray(lanes[3], 0);
            damping.fma(ey, load(lanes[4], 0)).intoArray(lanes[4], 0);
            damping.fma(ez, load(lanes[5], 0)).intoArray(lanes[5], 0);
        }
    }
}
