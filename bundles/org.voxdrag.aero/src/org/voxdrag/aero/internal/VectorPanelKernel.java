package org.voxdrag.aero.internal;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** The kernel of lifting panels on the Vector API. Only {@link Kernels} may name this class, once it knows that the module is there. */
final class VectorPanelKernel implements PanelKernel {
    private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    /** The six sums of each lane. */
    private final float[] lanes = new float[6 * LANES];

    /** For the panels in hand, their velocity, and then their force's factors along it and along the normal. */
    private final float[] terms = new float[5 * LANES];

    // The steps hand their vectors over in arrays: in one method, they are too many for the compiler to keep in
    // registers.
    @Override
    public void sum(PanelArrays panels, double[] motion, double[] sums) {
        Arrays.fill(lanes, 0);
        for (int i = 0; i < panels.plates.count; i += LANES) {
            findVelocities(panels.plates, i, motion);
            findFactors(panels, i);
            addForces(panels.plates, i);
        }
        for (int k = 0; k < 6; k++) {
            sums[k] = 0;
            for (int lane = 0; lane < LANES; lane++) {
                sums[k] += lanes[k * LANES + lane];
            }
        }
    }

    private void findVelocities(VoxelArrays plates, int i, double[] motion) {
        FloatVector x = FloatVector.fromArray(SPECIES, plates.x, i);
        FloatVector y = FloatVector.fromArray(SPECIES, plates.y, i);
        FloatVector z = FloatVector.fromArray(SPECIES, plates.z, i);
        z.mul((float) motion[4])
                .sub(y.mul((float) motion[5]))
                .add((float) motion[0])
                .intoArray(terms, 0);
        x.mul((float) motion[5])
                .sub(z.mul((float) motion[3]))
                .add((float) motion[1])
                .intoArray(terms, LANES);
        y.mul((float) motion[3])
                .sub(x.mul((float) motion[4]))
                .add((float) motion[2])
                .intoArray(terms, 2 * LANES);
    }

    private void findFactors(PanelArrays panels, int i) {
        VoxelArrays plates = panels.plates;
        FloatVector ux = FloatVector.fromArray(SPECIES, terms, 0);
        FloatVector uy = FloatVector.fromArray(SPECIES, terms, LANES);
        FloatVector uz = FloatVector.fromArray(SPECIES, terms, 2 * LANES);
        FloatVector s = FloatVector.fromArray(SPECIES, plates.nx, i)
                .fma(
                        ux,
                        FloatVector.fromArray(SPECIES, plates.ny, i)
                                .fma(
                                        uy,
                                        FloatVector.fromArray(SPECIES, plates.nz, i)
                                                .mul(uz)));
        FloatVector speed = ux.fma(ux, uy.fma(uy, uz.mul(uz))).add(AT_REST).sqrt();
        FloatVector sine = s.div(speed);
        FloatVector past = sine.abs()
                .mul(FloatVector.fromArray(SPECIES, panels.perStall, i))
                .sub(1)
                .min(1)
                .max(0);
        FloatVector stalled = past.mul(past).mul(past.mul(-2).add(3));
        FloatVector attached = stalled.neg().add(1);
        FloatVector lift = attached.mul(FloatVector.fromArray(SPECIES, panels.liftArea, i));
        FloatVector induced = attached.mul(attached).mul(FloatVector.fromArray(SPECIES, panels.inducedArea, i));
        FloatVector plate = stalled.mul(s.abs());
        s.mul(sine)
                .fma(induced.sub(lift), plate.mul(FloatVector.fromArray(SPECIES, plates.dragArea, i)))
                .intoArray(terms, 3 * LANES);
        lift.fma(speed, plate.mul(FloatVector.fromArray(SPECIES, plates.pressureArea, i)))
                .mul(s)
                .intoArray(terms, 4 * LANES);
    }

    private void addForces(VoxelArrays plates, int i) {
        FloatVector alongFlow = FloatVector.fromArray(SPECIES, terms, 3 * LANES);
        FloatVector alongNormal = FloatVector.fromArray(SPECIES, terms, 4 * LANES);
        FloatVector fx = FloatVector.fromArray(SPECIES, terms, 0)
                .fma(alongFlow, FloatVector.fromArray(SPECIES, plates.nx, i).mul(alongNormal));
        FloatVector fy = FloatVector.fromArray(SPECIES, terms, LANES)
                .fma(alongFlow, FloatVector.fromArray(SPECIES, plates.ny, i).mul(alongNormal));
        FloatVector fz = FloatVector.fromArray(SPECIES, terms, 2 * LANES)
                .fma(alongFlow, FloatVector.fromArray(SPECIES, plates.nz, i).mul(alongNormal));
        FloatVector x = FloatVector.fromArray(SPECIES, plates.x, i);
        FloatVector y = FloatVector.fromArray(SPECIES, plates.y, i);
        FloatVector z = FloatVector.fromArray(SPECIES, plates.z, i);
        FloatVector.fromArray(SPECIES, lanes, 0).add(fx).intoArray(lanes, 0);
        FloatVector.fromArray(SPECIES, lanes, LANES).add(fy).intoArray(lanes, LANES);
        FloatVector.fromArray(SPECIES, lanes, 2 * LANES).add(fz).intoArray(lanes, 2 * LANES);
        y.fma(fz, FloatVector.fromArray(SPECIES, lanes, 3 * LANES))
                .sub(z.mul(fy))
                .intoArray(lanes, 3 * LANES);
        z.fma(fx, FloatVector.fromArray(SPECIES, lanes, 4 * LANES))
                .sub(x.mul(fz))
                .intoArray(lanes, 4 * LANES);
        x.fma(fy, FloatVector.fromArray(SPECIES, lanes, 5 * LANES))
                .sub(y.mul(fx))
                .intoArray(lanes, 5 * LANES);
    }
}
