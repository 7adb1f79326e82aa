package org.voxdrag.dynamics.internal;

import org.joml.Vector3d;
import org.voxdrag.aero.AeroSolver;
import org.voxdrag.aero.AeroState;
import org.voxdrag.dynamics.Conditions;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.geometry.Vec3;

/** Puts the voxels' force and torque on the body. */
public final class AirLoad {
    /** Below this speed and force, in m/s and N, a standing vehicle is spared the sum over its voxels. */
    private static final double STILL = 1e-6;

    private final AeroSolver solver;
    private final RigidBody body;
    private final Conditions conditions;
    private final Vector3d centre;
    private final Vector3d airVelocity = new Vector3d();
    private final Vector3d force = new Vector3d();
    private final Vector3d torque = new Vector3d();
    private final Vector3d turning = new Vector3d();
    private double gustShare;

    /** The time for which the force acted in the last step. */
    private double effective;

    public AirLoad(VehicleSpec spec, Conditions conditions, RigidBody body) {
        Vec3 c = spec.mass().centre();
        solver = new AeroSolver(spec.aero(), c);
        centre = new Vector3d(c.x(), c.y(), c.z());
        this.conditions = conditions;
        this.body = body;
    }

    /**
     * Drag on a light body is stiff, so the impulse is cut by 1 / (1 + dt Q / P), where P is the power taken and
     * Q = F²/m + T·I⁻¹T. That is exact for quadratic drag along a line, and at any step it only takes energy away.
     */
    public void apply(double time, double dt) {
        gustShare = conditions.wind().gustShare(time);
        findAirVelocity(airVelocity);
        if (airVelocity.lengthSquared() + body.spin.lengthSquared() < STILL * STILL
                && force.lengthSquared() < STILL * STILL) {
            effective = 0;
            return;
        }
        solver.solve(
                airVelocity.x,
                airVelocity.y,
                airVelocity.z,
                body.spin.x,
                body.spin.y,
                body.spin.z,
                conditions.airDensity());
        force.set(solver.force(0), solver.force(1), solver.force(2));
        force.cross(centre, torque).add(solver.torque(0), solver.torque(1), solver.torque(2));
        body.inverseInertia.transform(torque, turning);
        double power = -force.dot(airVelocity) - torque.dot(body.spin);
        // Only the moments of a yaw table can give power.
        effective = power > 0
                ? dt / (1 + dt * (force.lengthSquared() * body.inverseMass + torque.dot(turning)) / power)
                : dt;
        body.velocity.fma(effective * body.inverseMass, force);
        body.spin.fma(effective, turning);
    }

    private Vector3d findAirVelocity(Vector3d result) {
        Vec3 steady = conditions.wind().steady();
        Vec3 gust = conditions.wind().gust();
        return body.through(result.set(
                steady.x() + gustShare * gust.x(),
                steady.y() + gustShare * gust.y(),
                steady.z() + gustShare * gust.z()));
    }

    /** The work done against the air in the step, once the body's velocity is final. A following wind makes it negative. */
    public double loss() {
        return -effective
                / 2
                * (force.dot(body.velocity)
                        + force.dot(body.startVelocity)
                        + torque.dot(body.spin)
                        + torque.dot(body.startSpin));
    }

    public double downforce() {
        return 0 - force.z;
    }

    public double flowAngle() {
        Vector3d flow = findAirVelocity(new Vector3d());
        return flow.length() < 1e-3 ? 0 : Math.atan2(Math.hypot(flow.y, flow.z), flow.x);
    }

    public double drag() {
        double speed = airVelocity.length();
        return speed == 0 ? 0 : 0 - force.dot(airVelocity) / speed;
    }

    public AeroState state() {
        return solver.state();
    }
}
