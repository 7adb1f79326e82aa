package org.voxdrag.aero;

import java.util.BitSet;
import org.voxdrag.aero.internal.VoxelArrays;
import org.voxdrag.geometry.MassMoments;
import org.voxdrag.geometry.Vec3;

/** The forces on a body at one moment, and which voxels carry them. */
public final class AeroState {
    private final AeroBody body;
    private final Flow flow;
    private final Wrench wrench;
    private final BitSet leading;
    private final BitSet shadowed;

    AeroState(AeroBody body, Flow flow, Wrench wrench, BitSet hidden) {
        this.body = body;
        this.flow = flow;
        this.wrench = wrench;
        VoxelArrays voxels = body.layout().arrays();
        leading = new BitSet(voxels.count);
        shadowed = new BitSet(voxels.count);
        // Rounding must not make a face lead that lies along the flow, or that is at rest.
        double least = 1e-6 * flow.velocity().length() + 1e-4;
        boolean classic = body.law() instanceof ForceLaw.Classic;
        for (int i = 0; i < voxels.count; i++) {
            double facing = voxels.normal(i).dot(flow.at(voxels.position(i)));
            if (body.layout().lifts(i)) {
                leading.set(i, !body.wings().isEmpty() && Math.abs(facing) > least);
            } else if (facing > least) {
                boolean carries = classic ? voxels.dragArea[i] > 0 : !hidden.get(i);
                (carries ? leading : shadowed).set(i);
            }
        }
    }

    public Flow flow() {
        return flow;
    }

    public Wrench wrench() {
        return wrench;
    }

    /** Whether a voxel faces the flow and is not in shadow. One that lifts leads with the air on either side. */
    public boolean isLeading(int voxel) {
        return leading.get(voxel);
    }

    /** Whether a voxel faces the flow but is hidden from it. One that is neither leading nor shadowed trails. */
    public boolean isShadowed(int voxel) {
        return shadowed.get(voxel);
    }

    public int leadingCount() {
        return leading.cardinality();
    }

    /** The force on one voxel, in N. */
    public Vec3 force(int index) {
        if (body.layout().lifts(index)) {
            return body.wings().force(index, flow);
        }
        if (!leading.get(index)) {
            return Vec3.ZERO;
        }
        Voxel voxel = body.layout().voxel(index);
        return body.law()
                .force(voxel, flow.at(voxel.position()), flow.density())
                .times(body.factor());
    }

    /** The size of that force over the voxel's area, in Pa. */
    public double pressure(int index) {
        double force = force(index).length();
        return force == 0 ? 0 : force / body.layout().voxel(index).area();
    }

    public double peakPressure() {
        return leading.stream().mapToDouble(this::pressure).max().orElse(0);
    }

    /** The point on the resultant's line of action that is nearest to where the voxels are loaded. */
    public Vec3 centreOfPressure() {
        MassMoments loads = new MassMoments();
        leading.stream().forEach(i -> loads.add(body.layout().voxel(i).position(), force(i).length()));
        return wrench.actsNear(loads.total() > 0 ? loads.centre() : Vec3.ZERO);
    }
}
