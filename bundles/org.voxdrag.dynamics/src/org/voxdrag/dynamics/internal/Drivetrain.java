package org.voxdrag.dynamics.internal;

import org.voxdrag.dynamics.Motor;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.WheelSpec;

/** A motor at work. Torques are those at all driven wheels together, and spins are the driven wheels' mean, 0 or more. */
interface Drivetrain {
    /** The vehicle's own motor, which has not run yet. */
    static Drivetrain of(VehicleSpec vehicle) {
        double most = vehicle.powertrain().driveTorque()
                * vehicle.wheels().stream().mapToDouble(WheelSpec::driveShare).sum();
        return vehicle.powertrain().motor() instanceof Motor.Engine engine
                ? new GearedEngine(engine, most, vehicle.powertrain().auxiliary())
                : new ElectricDrive((Motor.Electric) vehicle.powertrain().motor(), most);
    }

    /** The most torque, in the best gear. */
    double available(double spin);

    /**
     * The torque for one step, with the pedal as a share of what is available.
     *
     * @param rollingSpin what the spin would be without slip, which is what chooses the gear
     */
    double deliver(double pedal, double rollingSpin, double spin, double dt);

    /** How much of the step's braking torque it takes over. */
    double regenerate(double braking, double spin);

    /** The energy that a step takes from the battery or the fuel, in J. */
    double draw(double torque, double spin, double work, double regenerated, double dt);

    /** From 1; a motor has one. */
    int gear();
}
