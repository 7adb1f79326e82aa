package org.voxdrag.dynamics.internal;

import java.util.List;
import org.joml.Vector3d;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.WheelSpec;
import org.voxdrag.dynamics.WheelState;
import org.voxdrag.geometry.Vec3;

/** A strut and a tyre, with the torque and the steering that the controller last gave them. */
public final class Wheel {
    final WheelSpec spec;

    private final RigidBody body;
    private final SuspensionStrut strut;
    private final Tyre tyre;
    private final Vector3d point = new Vector3d();
    private double driveTorque;
    private double brakeTorque;
    private double steer;
    private double angle;
    private boolean grounded;

    public Wheel(VehicleSpec vehicle, WheelSpec spec, RigidBody body, double preload, double speed) {
        this.spec = spec;
        this.body = body;
        Vec3 centre = vehicle.mass().centre();
        Vector3d atRest = new Vector3d(spec.x() - centre.x(), spec.y() - centre.y(), -centre.z());
        strut = new SuspensionStrut(
                spec.suspension(), body, atRest, preload, vehicle.wheels().size());
        tyre = new Tyre(spec.tyre(), body, speed);
    }

    void command(double drive, double brake, double steerAngle) {
        driveTorque = spec.driven() ? drive : 0;
        brakeTorque = spec.brakeFactor() * brake;
        steer = spec.steered() ? steerAngle : 0;
    }

    double spin() {
        return tyre.spin();
    }

    public void beginStep(double dt) {
        tyre.beginStep(driveTorque, dt);
        grounded = strut.cast(dt);
        if (!grounded) {
            tyre.coast(brakeTorque * dt);
            return;
        }
        // The wheel rolls along the line where its plane cuts the road.
        tyre.forward
                .direction
                .set(-Math.sin(steer), Math.cos(steer), 0)
                .cross(body.up())
                .normalize();
        body.up().cross(tyre.forward.direction, tyre.sideways.direction);
        strut.contact.add(0, 0, spec.suspension().forceHeight(), point);
        tyre.forward.begin(point);
        tyre.sideways.begin(point);
    }

    /** One pass of the solver over this wheel. Gives the size of the change in its impulses. */
    public double solve(double dt) {
        return grounded ? strut.solve(dt) + tyre.solve(strut.axis.impulse(), brakeTorque * dt) : 0;
    }

    public void endStep(double dt) {
        angle += tyre.spin() * dt;
    }

    public WheelState state(double dt) {
        Vector3d force = new Vector3d();
        for (ContactAxis axis : List.of(strut.axis, tyre.forward, tyre.sideways)) {
            force.fma(axis.impulse() / dt, axis.direction);
        }
        Vec3 hub = spec.hub().plus(Vec3.Z.times(strut.compression()));
        return new WheelState(
                hub, steer, angle, tyre.spin(), new Vec3(force.x, force.y, force.z), strut.axis.impulse() / dt);
    }
}
