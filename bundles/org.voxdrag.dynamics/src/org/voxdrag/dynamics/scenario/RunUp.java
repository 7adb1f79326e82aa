package org.voxdrag.dynamics.scenario;

import java.util.Optional;
import org.voxdrag.dynamics.Gauges;
import org.voxdrag.dynamics.Ramp;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.WheelSpec;
import org.voxdrag.geometry.Vec3;

/** Drives straight at a ramp. The speed is held up to its foot, and from there the throttle stays where it is, until a wheel leaves the ground. */
final class RunUp {
    private static final int MOST_TRIALS = 8;
    /** The search ends once the speed at the lip is right within this share. */
    private static final double CLOSE = 0.001;
    /** Below this speed, in m/s, the vehicle has been stopped. */
    private static final double STOPPED = 0.1;

    /** The drive is judged after this long, in s, before any slope can have slowed the vehicle. */
    private static final double JUDGED = 0.1;

    /**
     * @param lipSpeed NaN where the vehicle did not get there
     * @param scraped whether the body touched the ground
     */
    record Trial(double lipSpeed, boolean scraped) {}

    private final Simulation simulation;
    private final SpeedDriver pedals;
    private final double speed;
    /** The x of the centre of mass as the front wheels meet the foot, and that of the lip. */
    private final double foot;

    private final double lip;
    private Vec3 velocity;
    private double lipSpeed = Double.NaN;
    private boolean tooWeak;

    /** The vehicle must be at its start. */
    RunUp(Simulation simulation, Optional<Ramp> ramp) {
        this.simulation = simulation;
        pedals = new SpeedDriver(simulation);
        speed = simulation.speed();
        velocity = Vec3.X.times(speed);
        double ahead = simulation.spec().wheels().stream()
                        .mapToDouble(WheelSpec::x)
                        .max()
                        .orElse(0)
                - simulation.spec().mass().centre().x();
        foot = ramp.map(own -> own.foot().x() - ahead).orElse(Double.POSITIVE_INFINITY);
        lip = ramp.map(own -> own.lip().x()).orElse(Double.POSITIVE_INFINITY);
    }

    /** The speed to start with, so that the lip is passed at the scenario's. Climbing, drag and the dampers take some of it, so it is found by trials. */
    static double startSpeed(VehicleSpec vehicle, ScenarioSpec spec) {
        Optional<Ramp> ramp = spec.manoeuvre().jump().ramp();
        double wanted = spec.speed();
        double start = Math.sqrt(wanted * wanted
                + 2 * spec.conditions().gravity() * ramp.map(Ramp::height).orElse(0.0));
        double best = start;
        double least = Double.POSITIVE_INFINITY;
        for (int count = 0; count < MOST_TRIALS && least > CLOSE * wanted; count++) {
            Trial trial = new Jump(vehicle, spec, start).runToLip();
            double reached = trial.lipSpeed();
            if (Double.isNaN(reached) && (trial.scraped() || ramp.isEmpty())) {
                // More speed is no cure for a crash, nor for a ground with nothing to jump from.
                break;
            }
            if (Math.abs(reached - wanted) < least) {
                least = Math.abs(reached - wanted);
                best = start;
            }
            start = Double.isNaN(reached)
                    ? 1.2 * start
                    : Math.sqrt(Math.max(start * start / 4, start * start + wanted * wanted - reached * reached));
        }
        return best;
    }

    void step(double steerAngle) {
        Gauges gauges = simulation.gauges();
        if (gauges.leastLoad() == 0) {
            // A driven wheel would spin up, and turn the body.
            simulation.drive(0, 0, steerAngle);
        } else if (simulation.position().x() < foot) {
            pedals.hold(speed, steerAngle);
        } else {
            simulation.drive(gauges.throttle(), gauges.brake(), steerAngle);
        }
        if (simulation.time() <= JUDGED) {
            tooWeak = gauges.throttle() >= 1 || gauges.speedLimitInForce() > 0;
        }
    }

    /** Hears of each step, whoever drove it, with the place of the centre of mass before it. */
    void follow(Vec3 before) {
        velocity = simulation
                .position()
                .minus(before)
                .times(1 / simulation.conditions().step());
        if (Double.isNaN(lipSpeed) && simulation.position().x() >= lip) {
            lipSpeed = velocity.length();
        }
    }

    /** That of the centre of mass in the last step. */
    Vec3 velocity() {
        return velocity;
    }

    /** The speed with which the centre of mass passed over the lip; NaN until it has. */
    double lipSpeed() {
        return lipSpeed;
    }

    double startSpeed() {
        return speed;
    }

    /** Whether the drive could not hold the speed of the start. */
    boolean isTooWeak() {
        return tooWeak;
    }

    boolean isStopped() {
        return velocity.x() < STOPPED;
    }
}
