package org.voxdrag.dynamics.internal;

import org.voxdrag.dynamics.Motor;

/** A motor that is limited by torque and by power, both when it drives and when it brakes. */
record ElectricDrive(Motor.Electric motor, double mostTorque) implements Drivetrain {
    @Override
    public double available(double spin) {
        return Math.min(mostTorque, motor.power() / spin);
    }

    @Override
    public double deliver(double pedal, double rollingSpin, double spin, double dt) {
        return pedal * available(spin);
    }

    @Override
    public double regenerate(double braking, double spin) {
        return Math.min(motor.regeneration() * braking, available(spin));
    }

    @Override
    public double draw(double torque, double spin, double work, double regenerated, double dt) {
        return Math.max(0, work) / motor.efficiency() - regenerated * motor.efficiency();
    }

    @Override
    public int gear() {
        return 1;
    }
}
