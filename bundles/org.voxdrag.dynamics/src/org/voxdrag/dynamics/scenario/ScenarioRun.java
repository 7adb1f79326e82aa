package org.voxdrag.dynamics.scenario;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.voxdrag.base.Numbers;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.VehicleSpec;

/** One vehicle going through one test, a step at a time or all at once. */
public final class ScenarioRun {
    /** The time in which the driver takes back an error of heading, in s. */
    private static final double HEADING_TIME = 1;

    private static final double OFF_COURSE = Math.toRadians(20);

    private final ScenarioSpec spec;
    private final Simulation simulation;
    private final Procedure procedure;
    private final Trace trace;
    private final double wheelbase;
    private String status = RunResult.OK;
    private boolean finished;
    private boolean offCourse;

    public ScenarioRun(VehicleSpec vehicle, ScenarioSpec spec) {
        this.spec = spec;
        simulation = spec.kind() == ScenarioKind.FLIGHT
                ? new Simulation(vehicle, spec.conditions(), spec.speed(), spec.launch())
                : new Simulation(vehicle, spec.conditions(), spec.speed());
        procedure = spec.kind().start(spec);
        trace = new Trace(spec.conditions().step());
        wheelbase = vehicle.wheelbase();
        if (simulation.isOnRoad() && vehicle.wheels().isEmpty()) {
            status = "the vehicle has no wheels, so it can only fly";
            finished = true;
        } else {
            observe();
        }
    }

    public Simulation simulation() {
        return simulation;
    }

    public boolean isFinished() {
        return finished;
    }

    public void step() {
        if (!finished) {
            simulation.step(procedure.throttle(), holdHeading());
            observe();
        }
    }

    /** Steers against the slight turn that voxels off the centre line would cause. */
    private double holdHeading() {
        double speed = simulation.forwardSpeed();
        double limit = simulation.spec().controller().steerLimit(speed);
        if (!simulation.isOnRoad() || speed < 1 || limit == 0) {
            return 0;
        }
        double angle = -wheelbase / speed * (simulation.heading() / HEADING_TIME + simulation.yawRate());
        return Math.max(-1, Math.min(1, angle / limit));
    }

    private void observe() {
        if (!simulation.isFinite()) {
            status = "the run diverged at " + Numbers.rounded(simulation.time(), 4) + " s; try a smaller step";
            finished = true;
            return;
        }
        if (!simulation.isUpright()) {
            status = "the vehicle rolled over at " + Numbers.rounded(simulation.time(), 4) + " s";
        }
        offCourse |= simulation.isOnRoad() && Math.abs(simulation.heading()) > OFF_COURSE;
        finished =
                !simulation.isUpright() || procedure.observe(simulation) || simulation.time() >= spec.duration() - 1e-9;
        trace.record(simulation, finished);
    }

    /** Runs to the end. The progress is the share of the time limit, so most runs end before it is full. */
    public RunResult finish(String task, Progress progress) {
        for (int steps = 0; !finished; steps++) {
            if (steps % 256 == 0) {
                progress.report(task, simulation.time() / spec.duration());
            }
            step();
        }
        return result();
    }

    public RunResult result() {
        boolean ok = status.equals(RunResult.OK);
        List<Reading> readings =
                procedure.readings(ok ? "not reached within " + Numbers.plain(spec.duration()) + " s" : status);
        List<String> warnings = new ArrayList<>();
        if (offCourse) {
            warnings.add("the vehicle did not hold its course");
        }
        readings.stream()
                .filter(reading -> ok && reading.value().isEmpty())
                .collect(Collectors.groupingBy(
                        Reading::reason,
                        LinkedHashMap::new,
                        Collectors.mapping(r -> r.metric().label(), Collectors.joining(", "))))
                .forEach((reason, labels) -> warnings.add(labels + ": " + reason));
        return new RunResult(status, readings, List.copyOf(warnings), trace);
    }
}
