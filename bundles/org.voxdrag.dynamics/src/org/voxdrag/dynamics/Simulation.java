package org.voxdrag.dynamics;

import java.util.Arrays;
import java.util.List;
import org.voxdrag.dynamics.internal.AirLoad;
import org.voxdrag.dynamics.internal.DriveControl;
import org.voxdrag.dynamics.internal.RigidBody;
import org.voxdrag.dynamics.internal.SprungMasses;
import org.voxdrag.dynamics.internal.Wheel;
import org.voxdrag.geometry.Vec3;

/** One vehicle on a flat road that may slope, or in flight. Positions are in the road's axes. One thread steps it. */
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
    private final boolean onRoad;
    private long steps;
    private double distance;

    /** Starts at the origin, heading along x at the given speed, with wheels rolling and suspension settled. */
    public Simulation(VehicleSpec spec, Conditions conditions, double speed) {
        this(spec, conditions, speed, true);
        body.restart(speed);
        for (double t = 0; t < SETTLING_TIME && isUpright(); t += conditions.step()) {
            advance();
            body.restart(speed);
        }
    }

    /** Starts a flight, in which there is no road. */
    public Simulation(VehicleSpec spec, Conditions conditions, double speed, Launch launch) {
        this(spec, conditions, speed, false);
        body.launch(launch, speed);
    }

    private Simulation(VehicleSpec spec, Conditions conditions, double speed, boolean onRoad) {
        this.spec = spec;
        this.onRoad = onRoad;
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
        body.beginStep();
        air.apply(dt);
        body.accelerate(-gravityAlong * dt, 0, -gravityDown * dt);
        if (onRoad) {
            solveWheels(dt);
        }
        body.endStep(dt);
    }

    private void solveWheels(double dt) {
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

    /** The centre of mass's speed over the road, or in flight its whole speed, in m/s. */
    public double speed() {
        return onRoad ? body.groundSpeed() : body.speed();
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

    /** The angle between the nose and the motion through the air, in rad. */
    public double flowAngle() {
        return body.flowAngle(conditions.headwind());
    }

    /** How far the nose points below the road or the horizon, in rad. */
    public double pitch() {
        return -Math.asin(Math.max(-1, Math.min(1, body.up().x)));
    }

    public boolean isOnRoad() {
        return onRoad;
    }

    /** In flight, any attitude counts as upright. */
    public boolean isUpright() {
        return !onRoad || body.up().z > UPRIGHT;
    }

    public boolean isFinite() {
        return body.isFinite();
    }

    public VehicleState state() {
        List<WheelState> states = Arrays.stream(wheels)
                .map(wheel -> wheel.state(conditions.step()))
                .toList();
        return new VehicleState(
                time(),
                body.pose(),
                onRoad ? control.speedometer() : speed(),
                onRoad,
                control.isBraking(),
                states,
                air.state());
    }
}
