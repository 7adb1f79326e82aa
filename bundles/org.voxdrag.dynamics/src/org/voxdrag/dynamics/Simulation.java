package org.voxdrag.dynamics;

import java.util.Arrays;
import java.util.List;
import org.voxdrag.dynamics.internal.AirLoad;
import org.voxdrag.dynamics.internal.DriveControl;
import org.voxdrag.dynamics.internal.RigidBody;
import org.voxdrag.dynamics.internal.SprungMasses;
import org.voxdrag.dynamics.internal.Wheel;
import org.voxdrag.geometry.Vec3;

/** One vehicle on a flat road that may slope. Positions are in the road's axes. One thread steps it. */
public final class Simulation {
    private static final double SETTLING_TIME = 3;
    private static final int MOST_ITERATIONS = 16;
    /** The wheels are solved until a pass changes the body's acceleration by less than this, in m/s². */
    private static final double TOLERANCE = 1e-4;
    /** The cosine of the tilt past which the vehicle counts as rolled over. */
    private static final double UPRIGHT = 0.5;

    private final VehicleSpec spec;
    private final Conditions conditions;
    private final RigidBody body;
    private final AirLoad air;
    private final Wheel[] wheels;
    private final DriveControl control;
    private final double gravityAlong;
    private final double gravityDown;
    private long steps;
    private double distance;

    /** Starts at the origin, heading along x at the given speed, with wheels rolling and suspension settled. */
    public Simulation(VehicleSpec spec, Conditions conditions, double speed) {
        this.spec = spec;
        this.conditions = conditions;
        gravityAlong = conditions.gravity() * Math.sin(conditions.grade());
        gravityDown = conditions.gravity() * Math.cos(conditions.grade());
        body = new RigidBody(spec.mass());
        air = new AirLoad(spec, conditions, body);
        double[] sprung = SprungMasses.of(spec.mass(), spec.wheels());
        wheels = new Wheel[sprung.length];
        for (int i = 0; i < wheels.length; i++) {
            wheels[i] = new Wheel(spec, spec.wheels().get(i), body, sprung[i] * conditions.gravity(), speed);
        }
        control = new DriveControl(spec, body, wheels);
        body.restart(speed);
        for (double t = 0; t < SETTLING_TIME && isUpright(); t += conditions.step()) {
            advance();
            body.restart(speed);
        }
    }

    /** Takes one step. Both axes run from -1 to 1; the throttle is positive forward and the steering to the left. */
    public void step(double throttle, double steer) {
        double before = speed();
        control.update(time(), throttle, steer);
        advance();
        steps++;
        distance += (before + speed()) / 2 * conditions.step();
    }

    private void advance() {
        double dt = conditions.step();
        body.beginStep(dt);
        air.apply(dt);
        body.accelerate(-gravityAlong * dt, 0, -gravityDown * dt);
        for (Wheel wheel : wheels) {
            wheel.beginStep(dt);
        }
        double enough = TOLERANCE * spec.mass().mass() * dt;
        double change = Double.MAX_VALUE;
        for (int i = 0; i < MOST_ITERATIONS && change > enough; i++) {
            change = 0;
            for (Wheel wheel : wheels) {
                change += wheel.solve(dt);
            }
        }
        for (Wheel wheel : wheels) {
            wheel.endStep(dt);
        }
        body.endStep(dt);
    }

    public VehicleSpec spec() {
        return spec;
    }

    public Conditions conditions() {
        return conditions;
    }

    public double time() {
        return steps * conditions.step();
    }

    /** The length of the path so far, in m. */
    public double distance() {
        return distance;
    }

    /** The centre of mass's speed over the road, in m/s. */
    public double speed() {
        return body.groundSpeed();
    }

    /** The part of that speed along the vehicle's heading; below zero in reverse. */
    public double forwardSpeed() {
        return body.forwardSpeed();
    }

    /** The angle from the road's x axis to the vehicle's, to the left, in rad. */
    public double heading() {
        return body.heading();
    }

    public double yawRate() {
        return body.yawRate();
    }

    /** The centre of mass. */
    public Vec3 position() {
        return body.position();
    }

    /** The air's force against the vehicle's motion through it, in N. */
    public double drag() {
        return air.drag();
    }

    public boolean isUpright() {
        return body.up().z > UPRIGHT;
    }

    public boolean isFinite() {
        return body.isFinite();
    }

    public VehicleState state() {
        List<WheelState> states = Arrays.stream(wheels)
                .map(wheel -> wheel.state(conditions.step()))
                .toList();
        return new VehicleState(time(), body.pose(), control.speedometer(), control.isBraking(), states, air.state());
    }
}
