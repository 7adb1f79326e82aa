package org.voxdrag.ui.simulation.internal.scene;

import java.util.List;
import java.util.stream.IntStream;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.AeroSolver;
import org.voxdrag.aero.AeroState;
import org.voxdrag.aero.Flow;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.render.Dots;

/**
 * Finds which voxels lead, for the picture alone. It works on an even share of them and apart from the solver, so neither
 * the frame rate nor the drive depends on their number. One thread at a time may use it.
 */
public final class VoxelLoadSampler {
    /** The rest between two colourings of a moving vehicle, in ms. */
    public static final int PAUSE_MILLIS = 60;

    /** More dots than this cannot be told apart on a moving vehicle. */
    private static final int MOST_VOXELS = 25_000;

    private static final int MOST_ARROWS = 100;

    /**
     * The air on the voxels that are drawn.
     *
     * @param loads the force on a few of them, each where it acts
     */
    public record Loading(VoxelLayout voxels, AeroState state, Vec3 centreOfPressure, List<Load> loads) {}

    /** In vehicle axes, in m and N. */
    record Load(Vec3 place, Vec3 force) {}

    private final VehicleSpec spec;
    private final VoxelLayout voxels;
    private final Vec3 centre;
    private final AeroSolver solver;

    public VoxelLoadSampler(VehicleSpec spec) {
        this.spec = spec;
        AeroBody body = spec.aero().thinned(MOST_VOXELS);
        voxels = body.layout();
        centre = spec.mass().centre();
        solver = new AeroSolver(body, centre);
    }

    public boolean isOf(VehicleSpec vehicle) {
        return vehicle == spec;
    }

    public Loading in(Flow flow) {
        Vec3 velocity = flow.at(centre);
        Vec3 spin = flow.spin();
        solver.solve(velocity.x(), velocity.y(), velocity.z(), spin.x(), spin.y(), spin.z(), flow.density());
        AeroState state = solver.state();
        // About a quarter of the voxels lead.
        int stride = Dots.stride(voxels.size(), 4 * MOST_ARROWS);
        return new Loading(
                voxels,
                state,
                state.centreOfPressure(),
                IntStream.iterate(0, i -> i < voxels.size(), i -> i + stride)
                        .filter(state::isLeading)
                        .mapToObj(i -> new Load(voxels.voxel(i).position(), state.force(i)))
                        .toList());
    }
}
