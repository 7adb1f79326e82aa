package org.voxdrag.aero;

import java.util.BitSet;
import org.voxdrag.geometry.Vec3;

/** The forces on a body at one moment, and which voxels carry them. */
public final class AeroState {
    private final AeroBody body;
    private final Flow flow;
    private final Wrench wrench;
    private final BitSet leading;

    AeroState(AeroBody body, Flow flow, Wrench wrench, BitSet leading) {
        this.body = body;
        this.flow = flow;
        this.wrench = wrench;
        this.leading = leading;
    }

    public Flow flow() {
        return flow;
    }

    public Wrench wrench() {
        return wrench;
    }

    /** Whether a voxel faces the flow and is not in shadow. */
    public boolean isLeading(int voxel) {
        return leading.get(voxel);
    }

    public int leadingCount() {
        return leading.cardinality();
    }

    /** The force on one voxel, in N. */
    public Vec3 force(int index) {
        if (!leading.get(index)) {
            return Vec3.ZERO;
        }
        Voxel voxel = body.layout().voxel(index);
        Vec3 u = flow.velocity().plus(flow.spin().cross(voxel.position()));
        double s = voxel.normal().dot(u);
        return u.times(voxel.drag())
                .plus(voxel.normal().times(voxel.pressure() * s))
                .times(-flow.density() / 2 * body.factor() * voxel.area() * s);
    }
}
