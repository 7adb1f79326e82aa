package org.voxdrag.dynamics.internal;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Vector3d;
import org.voxdrag.dynamics.Conditions;
import org.voxdrag.dynamics.EnergyCause;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.WheelSpec;
import org.voxdrag.dynamics.WheelState;
import org.voxdrag.geometry.Vec3;

/** A strut and a tyre, with the steering that the controller last gave them. */
final class Wheel {
    final WheelSpec spec;
    final SuspensionStrut strut;
    final Tyre tyre;

    private final RigidBody body;
    private final double dt;
    private final Vector3d point = new Vector3d();
    private double steer;
    private double angle;
    private boolean grounded;
    /** The angular impulse that the wheel gave the body in the air, about its axle. */
    private final Vector3d recoil = new Vector3d();

    Wheel(
            VehicleSpec vehicle,
            WheelSpec spec,
            Conditions conditions,
            @Nullable Site site,
            RigidBody body,
            double preload) {
        this.body = body;
        this.spec = spec;
        dt = conditions.step();
        Vec3 centre = vehicle.mass().centre();
        Vector3d atRest = new Vector3d(spec.x() - centre.x(), spec.y() - centre.y(), -centre.z());
        Footing footing = site == null
                ? new RayFooting(body, conditions.ground(), atRest)
                : new RimFooting(body, site.index(), site.relief(), spec, atRest);
        strut = new SuspensionStrut(
                spec.suspension(),
                body,
                footing,
                atRest,
                preload,
                vehicle.wheels().size());
        tyre = new Tyre(spec.tyre(), vehicle.controller(), conditions, body);
    }

    void command(double drive, double brake, double motorBrake, double parking, double steerAngle) {
        tyre.command(drive, brake, motorBrake, parking);
        steer = steerAngle;
    }

    double spin() {
        return tyre.spin();
    }

    double load() {
        return strut.axis.impulse() / dt;
    }

    void beginStep() {
        tyre.beginStep();
        grounded = strut.begin(dt);
        if (!grounded) {
            tyre.coast();
            // What the motor or the brake does to the wheel's spin, the body gets the other way.
            body.twist(recoil.set(-Trig.sin(steer), Trig.cos(steer), 0).mul(-tyre.momentumGain()));
            return;
        }
        // The wheel rolls along the line where its plane cuts the road.
        tyre.forward
                .direction
                .set(-Trig.sin(steer), Trig.cos(steer), 0)
                .cross(strut.axis.direction)
                .normalize();
        strut.axis.direction.cross(tyre.forward.direction, tyre.sideways.direction);
        strut.contact.add(0, 0, spec.suspension().forceHeight(), point);
        tyre.touch(point, strut.grip());
    }

    /** One pass of the solver over this wheel. Gives the size of the change in its impulses. */
    double solve() {
        return grounded ? strut.solve() + tyre.solve(strut.axis.impulse()) : 0;
    }

    void account(EnergyLedger ledger) {
        tyre.account(ledger);
        if (grounded) {
            ledger.add(EnergyCause.DAMPERS, strut.loss(dt));
            return;
        }
        double work = (recoil.dot(body.spin) + recoil.dot(body.startSpin)) / 2;
        if (tyre.driveImpulse() == 0) {
            ledger.add(EnergyCause.BRAKES, -work);
        } else {
            ledger.draw(work, work, 0, 0);
        }
    }

    /** Turns and points as another wheel does. */
    void follow(Wheel other) {
        tyre.rollAt(other.spin() * other.spec.tyre().radius());
        steer = other.steer;
        angle = other.angle;
    }

    void roll() {
        angle += tyre.spin() * dt;
    }

    WheelState state() {
        Vector3d force = new Vector3d();
        for (ContactAxis axis : List.of(strut.axis, tyre.forward, tyre.sideways)) {
            force.fma(axis.impulse() / dt, axis.direction);
        }
        Vec3 hub = spec.hub().plus(Vec3.Z.times(strut.compression()));
        return new WheelState(
                hub,
                steer,
                angle,
                tyre.spin(),
                new Vec3(force.x, force.y, force.z),
                load(),
                tyre.slip(),
                tyre.slipAngle());
    }
}
