package org.voxdrag.core.tests;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.scenario.Channel;
import org.voxdrag.dynamics.scenario.Reading;
import org.voxdrag.dynamics.scenario.RunResult;
import org.voxdrag.dynamics.scenario.ScenarioRun;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.Vehicle;
import org.voxdrag.study.Plan;
import org.voxdrag.study.Request;
import org.voxdrag.study.Workshop;

/** Runs the examples with changed settings. Unless one is named, it is the classic one: 1500 kg, 0.5 m high, 2.6 by 1.6 m. */
final class Runs {
    static final double G = 9.81;
    static final String[] LOSSLESS = {"air.density=0", "wheel.damping=0", "controller=standard"};

    /** Springs so stiff that the body hardly leans, as the closed forms assume. */
    static final String[] STIFF = with(LOSSLESS, "suspension.spring=3500000", "suspension.damper=50000");

    private static final Workshop WORKSHOP = new Workshop();

    private Runs() {}

    static String[] with(String[] settings, String... more) {
        return Stream.concat(Arrays.stream(settings), Arrays.stream(more)).toArray(String[]::new);
    }

    static Plan plan(String example, String scenario, String... settings) {
        return Plan.of(Fixtures.example(example), new Request(List.of(), List.of(scenario), List.of(settings)));
    }

    static VehicleSpec spec(Vehicle vehicle) {
        return WORKSHOP.assemble(vehicle, Progress.NONE).spec();
    }

    static RunResult run(Vehicle vehicle, Scenario scenario) {
        return new ScenarioRun(spec(vehicle), Workshop.scenario(scenario)).finish("", Progress.NONE);
    }

    static RunResult runOf(String example, String scenario, String... settings) {
        Plan plan = plan(example, scenario, settings);
        return run(plan.vehicles().get(0), plan.scenarios().get(0));
    }

    static RunResult run(String scenario, String... settings) {
        return runOf("classic", scenario, settings);
    }

    static double metric(RunResult result, String key) {
        Reading reading = result.reading(key);
        return reading.value().orElseThrow(() -> new AssertionError(key + ": " + reading.reason()));
    }

    static double[] column(RunResult result, Channel channel) {
        return IntStream.range(0, result.trace().rows())
                .mapToDouble(row -> result.trace().value(row, channel))
                .toArray();
    }

    static Simulation simulationOf(String example, double speed, String... settings) {
        Plan plan = plan(example, "accelerate", settings);
        return new Simulation(
                spec(plan.vehicles().get(0)),
                Workshop.scenario(plan.scenarios().get(0)).conditions(),
                speed);
    }

    static Simulation simulation(double speed, String... settings) {
        return simulationOf("classic", speed, settings);
    }

    static void drive(Simulation simulation, double seconds, double throttle, double steer) {
        double end = simulation.time() + seconds;
        while (simulation.time() < end - 1e-9) {
            simulation.step(throttle, steer);
        }
    }
}
