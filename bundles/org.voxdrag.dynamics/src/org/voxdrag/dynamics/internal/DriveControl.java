package org.voxdrag.dynamics.internal;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.voxdrag.dynamics.ControllerSpec;
import org.voxdrag.dynamics.PowertrainSpec;
import org.voxdrag.dynamics.VehicleSpec;

/** Turns the driver's axes into each wheel's torque and steering, by the standard rules or the classic ones. */
public final class DriveControl {
    /** Unity's fixed time step, in s. */
    private static final double CLASSIC_PERIOD = 0.02;

    private static final double KMH = 3.6;
    /** Below this speed, in m/s, the standard controller counts the vehicle as standing. */
    private static final double STANDING = 0.005;
    /** The standard controller fades the drive out over this much speed below a limit, in m/s. */
    private static final double FADE = 0.05;

    private final ControllerSpec spec;
    private final PowertrainSpec powertrain;
    private final RigidBody body;
    private final Wheel[] wheels;
    private final @Nullable Wheel frontLeft;
    private long classicRuns;
    private boolean braking;

    public DriveControl(VehicleSpec vehicle, RigidBody body, Wheel[] wheels) {
        spec = vehicle.controller();
        powertrain = vehicle.powertrain();
        this.body = body;
        this.wheels = wheels;
        Comparator<Wheel> foremost = Comparator.comparingDouble(wheel -> wheel.spec.x());
        frontLeft = wheels.length == 0
                ? null
                : Collections.max(List.of(wheels), foremost.thenComparingDouble(wheel -> wheel.spec.y()));
    }

    public void update(double time, double throttle, double steer) {
        if (!spec.classic()) {
            standard(throttle, steer);
        } else if (time >= classicRuns * CLASSIC_PERIOD - 1e-9) {
            classicRuns++;
            classic(throttle, steer);
        }
    }

    /** The speed that the controller acts on, in m/s. The classic one reads a wheel, in whole km/h. */
    public double speedometer() {
        Wheel wheel = frontLeft;
        return spec.classic() && wheel != null
                ? Math.rint(wheel.spin() * wheel.spec.tyre().radius() * KMH) / KMH
                : body.forwardSpeed();
    }

    public boolean isBraking() {
        return braking;
    }

    /** A locked wheel reads 0 km/h and so gets reverse torque, just as in the scripts. */
    private void classic(double throttle, double steer) {
        double speed = speedometer();
        braking = throttle * speed < 0;
        boolean allowed = speed < spec.forwardLimit() - 1e-9 && speed > -spec.backwardLimit() + 1e-9;
        command(!braking && allowed ? throttle : 0, braking ? 1 : 0, steer * spec.steerLimit(speed));
    }

    private void standard(double throttle, double steer) {
        double speed = speedometer();
        braking = throttle * speed < 0 && Math.abs(speed) > STANDING;
        double room = (throttle > 0 ? spec.forwardLimit() : spec.backwardLimit()) - Math.abs(speed);
        double drive = braking ? 0 : throttle * Math.max(0, Math.min(1, room / FADE));
        command(drive, braking ? Math.abs(throttle) : 0, steer * spec.steerLimit(speed));
    }

    private void command(double drive, double brake, double steerAngle) {
        double drivenSpin = 0;
        for (Wheel wheel : wheels) {
            drivenSpin += wheel.spec.driven() ? Math.abs(wheel.spin()) : 0;
        }
        double torque = Math.min(powertrain.driveTorque(), powertrain.power() / drivenSpin);
        for (Wheel wheel : wheels) {
            wheel.command(drive * torque, brake * powertrain.brakeTorque(), steerAngle);
        }
    }
}
