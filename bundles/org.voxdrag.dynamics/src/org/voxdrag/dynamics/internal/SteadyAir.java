package org.voxdrag.dynamics.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.voxdrag.aero.AeroSolver;
import org.voxdrag.aero.Wrench;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;

/** The air's force on a vehicle in still air, and its torque about the centre of mass, by speed and sideslip. */
final class SteadyAir {
    private static final double SPEED_STEP = 2;

    /** The wrench is taken to be linear between no sideslip and this one, in rad, to either side. */
    private static final double SIDESLIP = 0.06;

    private final Vec3 centre;
    private final double density;
    private final List<AeroSolver> solvers;

    /** For each step of speed and each of the three sideslips, the wrench over the speed squared. */
    private final Map<Integer, Wrench> known = new HashMap<>();

    SteadyAir(VehicleSpec vehicle, double density) {
        centre = vehicle.mass().centre();
        this.density = density;
        solvers = Stream.generate(() -> new AeroSolver(vehicle.aero(), centre))
                .limit(3)
                .toList();
    }

    /** In axes along the path. The sideslip is from the heading to the motion, to the left. */
    Wrench at(double speed, double sideslip) {
        int step = (int) (speed / SPEED_STEP);
        double between = speed / SPEED_STEP - step;
        double share = Math.min(2, Math.abs(sideslip) / SIDESLIP);
        int side = sideslip < 0 ? -1 : 1;
        Wrench straight =
                sample(step, 0).times(1 - between).plus(sample(step + 1, 0).times(between));
        Wrench yawed = sample(step, side)
                .times(1 - between)
                .plus(sample(step + 1, side).times(between));
        return straight.times(1 - share).plus(yawed.times(share)).times(speed * speed);
    }

    private Wrench sample(int step, int side) {
        return known.computeIfAbsent(3 * step + side, key -> {
            double speed = Math.max(0.5, step * SPEED_STEP);
            AeroSolver solver = solvers.get(side + 1);
            solver.solve(speed * Math.cos(side * SIDESLIP), speed * Math.sin(side * SIDESLIP), 0, 0, 0, 0, density);
            Wrench wrench = new Wrench(
                    new Vec3(solver.force(0), solver.force(1), solver.force(2)),
                    new Vec3(solver.torque(0), solver.torque(1), solver.torque(2)));
            Transform toPath = Transform.rotation(0, 0, -side * SIDESLIP);
            return new Wrench(toPath.direction(wrench.force()), toPath.direction(wrench.about(centre)))
                    .times(1 / (speed * speed));
        });
    }
}
