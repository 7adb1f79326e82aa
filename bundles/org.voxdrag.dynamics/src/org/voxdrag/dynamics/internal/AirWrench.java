package org.voxdrag.dynamics.internal;

import org.joml.Vector3d;
import org.voxdrag.aero.AeroSolver;
import org.voxdrag.aero.ForceLaw;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.geometry.Vec3;

/** Finds the air's force on a body, and its torque about the centre of mass. All is in body axes. */
final class AirWrench {
    /** Two flows whose directions differ by less than this, in rad, count as alike. */
    private static final double SAME_FLOW = 1e-4;

    /** What was last found. */
    final Vector3d force = new Vector3d();

    final Vector3d torque = new Vector3d();

    private final AeroSolver solver;
    private final Vector3d centre;
    private final boolean quadratic;

    /** About how far the body reaches from its centre, in m. */
    private final double size;

    private final Vector3d solvedVelocity = new Vector3d();
    private final Vector3d solvedSpin = new Vector3d();
    private double solvedSpeed;

    AirWrench(VehicleSpec spec) {
        Vec3 c = spec.mass().centre();
        solver = new AeroSolver(spec.aero(), c);
        centre = new Vector3d(c.x(), c.y(), c.z());
        quadratic = !(spec.aero().law() instanceof ForceLaw.Classic);
        size = 2 * Math.sqrt(spec.mass().inertia().length() / spec.mass().mass());
    }

    /**
     * Under the physical law a flow that only changes in speed or density scales the last wrench, which spares the sum
     * over the voxels.
     */
    void find(Vector3d velocity, Vector3d spin, double density) {
        double speed = velocity.length();
        double scale = speed / solvedSpeed;
        boolean alike = quadratic
                && scale > 0
                && Double.isFinite(scale)
                && distance(velocity, solvedVelocity, scale) + size * distance(spin, solvedSpin, scale)
                        < SAME_FLOW * speed;
        if (!alike) {
            solver.solve(velocity.x, velocity.y, velocity.z, spin.x, spin.y, spin.z, quadratic ? 1 : density);
            solvedVelocity.set(velocity);
            solvedSpin.set(spin);
            solvedSpeed = speed;
            scale = 1;
        }
        double factor = quadratic ? density * scale * scale : 1;
        force.set(solver.force(0), solver.force(1), solver.force(2)).mul(factor);
        force.cross(centre, torque)
                .add(factor * solver.torque(0), factor * solver.torque(1), factor * solver.torque(2));
    }

    private static double distance(Vector3d vector, Vector3d other, double scale) {
        return vector.distance(scale * other.x, scale * other.y, scale * other.z);
    }
}
