package org.voxdrag.dynamics.scenario;

import java.util.List;
import org.voxdrag.dynamics.EnergyAccount;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.VehicleSpec;

/** The driver and the timekeeper of one run. */
abstract class Procedure {
    /** Standard gravity, the g of the results, in m/s². */
    static final double G = 9.80665;

    private static final double OFF_COURSE = Math.toRadians(20);

    final ScenarioSpec spec;
    final Simulation simulation;

    private final PathDriver straight;

    Procedure(ScenarioSpec spec, Simulation simulation) {
        this.spec = spec;
        this.simulation = simulation;
        straight = new PathDriver(simulation, 0.5);
    }

    /** Starts on the road at the test's speed. */
    Procedure(VehicleSpec vehicle, ScenarioSpec spec) {
        this(spec, new Simulation(vehicle, spec.conditions(), spec.speed()));
    }

    /** Drives for one step. */
    abstract void step();

    /** Looks at the vehicle at the start and after each step; true once the test is over. */
    abstract boolean observe();

    /** One reading for each of the kind's metrics. Those that the run did not get to take the given reason. */
    abstract List<Reading> readings(String notReached);

    List<String> warnings() {
        return List.of();
    }

    Markings markings() {
        return Markings.NONE;
    }

    /** Whether the vehicle is meant to keep its heading. */
    boolean isStraight() {
        return false;
    }

    final boolean isOffCourse() {
        return isStraight() && Math.abs(simulation.heading()) > OFF_COURSE;
    }

    EnergyAccount energy() {
        return simulation.energy();
    }

    final boolean isTimeUp() {
        return simulation.time() >= spec.timeLimit() - 1e-9;
    }

    /** One step through the controller's axes, straight ahead. */
    final void stepStraight(double throttle) {
        double limit = simulation.spec().controller().steerLimit(simulation.forwardSpeed());
        simulation.step(throttle, limit == 0 ? 0 : Math.max(-1, Math.min(1, holdLine() / limit)));
    }

    /** The steering angle for one step that keeps to the road's x axis, against wind, camber and voxels off the centre line. */
    final double holdLine() {
        return simulation.forwardSpeed() < 1
                ? 0
                : straight.toward(straight.correction(simulation.position().y(), simulation.course()));
    }

    final double perSteer() {
        return simulation.gauges().curvaturePerSteer();
    }
}
