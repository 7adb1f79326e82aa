package org.voxdrag.dynamics.scenario;

import org.voxdrag.dynamics.Gauges;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.WheelSpec;

/** Works the pedals to follow a speed. It knows the vehicle's road load, and corrects for the rest. */
final class SpeedDriver {
    /** In 1/s and 1/s². */
    private static final double GAIN = 2;

    private static final double LEARNING = 0.7;

    /** Below this speed, in m/s, a vehicle that is to stand is held by its brakes. */
    private static final double STANDING = 0.05;

    private final Simulation simulation;
    private final double mass;
    private final double weight;
    private final double rolling;
    private final double damping;
    private double learned;

    SpeedDriver(Simulation simulation) {
        this.simulation = simulation;
        VehicleSpec vehicle = simulation.spec();
        mass = vehicle.effectiveMass();
        weight = vehicle.mass().mass() * simulation.conditions().gravity();
        rolling = vehicle.wheels().stream()
                .mapToDouble(wheel -> wheel.tyre().rolling())
                .average()
                .orElse(0);
        damping = vehicle.wheels().stream()
                .map(WheelSpec::tyre)
                .mapToDouble(tyre -> tyre.damping() / (tyre.radius() * tyre.radius()))
                .sum();
    }

    /** One step at a steady speed, on the scenario's own grade. */
    void hold(double speed, double steerAngle) {
        step(speed, 0, simulation.conditions().road().grade(), steerAngle);
    }

    /** One step toward a speed that is changing at the given rate. */
    void step(double speed, double rate, double grade, double steerAngle) {
        double now = simulation.forwardSpeed() > 1 ? simulation.speed() : simulation.forwardSpeed();
        if (speed <= 0 && rate <= 0 && now < STANDING) {
            learned = 0;
            simulation.drive(0, 1, steerAngle);
            return;
        }
        Gauges gauges = simulation.gauges();
        double force = mass * (rate + GAIN * (speed - now) + learned)
                + gauges.drag() * Math.cos(gauges.flowAngle())
                + damping * now
                + weight * (rolling + Math.sin(grade + gauges.groundGrade()));
        double pedal =
                Math.abs(force) / Math.max(Double.MIN_NORMAL, force > 0 ? gauges.driveForce() : gauges.brakeForce());
        if (pedal < 1) {
            learned += LEARNING * (speed - now) * simulation.conditions().step();
        }
        simulation.drive(force > 0 ? Math.min(1, pedal) : 0, force > 0 ? 0 : Math.min(1, pedal), steerAngle);
    }
}
