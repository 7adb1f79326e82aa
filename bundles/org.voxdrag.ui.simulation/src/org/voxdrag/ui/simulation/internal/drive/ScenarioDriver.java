package org.voxdrag.ui.simulation.internal.drive;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.voxdrag.base.Finding;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.scenario.Markings;
import org.voxdrag.dynamics.scenario.RunResult;
import org.voxdrag.dynamics.scenario.ScenarioDefinition;
import org.voxdrag.dynamics.scenario.ScenarioRun;
import org.voxdrag.dynamics.scenario.ScenarioSpec;
import org.voxdrag.model.kinds.ScenarioKinds;
import org.voxdrag.plugins.Extension;
import org.voxdrag.ui.dialogs.Sentences;
import org.voxdrag.ui.widgets.FindingsText;

/** Follows a scenario's own procedure. What a plug-in's procedure throws becomes a message that names the plug-in. */
public final class ScenarioDriver implements Driver {

    private final Extension<ScenarioDefinition> kind;
    private final DrivenVehicle vehicle;
    private final ScenarioRun run;
    private final List<Finding> ofInputs;

    /** @param ofInputs what is known of the vehicle and the scenario before the run */
    public ScenarioDriver(DrivenVehicle vehicle, ScenarioSpec scenario, List<Finding> ofInputs) {
        this.vehicle = vehicle;
        this.ofInputs = ofInputs;
        kind = ScenarioKinds.extension(scenario.definition().key()).orElseThrow();
        run = kind.call(own -> new ScenarioRun(vehicle.spec(), scenario));
    }

    @Override
    public VehicleSample sample() {
        return VehicleSample.of(vehicle, simulation(), 0, Optional.empty());
    }

    @Override
    public Simulation simulation() {
        return run.simulation();
    }

    @Override
    public void step(DriverInput.Axes axes) {
        kind.call(own -> {
            run.step();
            return run;
        });
    }

    /** The last run may have had another step than the drive has. */
    @Override
    public void follow(DriverInput.Axes axes, double time) {
        while (!isOver()
                && simulation().time() < time - simulation().conditions().step() / 2) {
            step(axes);
        }
    }

    @Override
    public boolean isOver() {
        return run.isFinished();
    }

    @Override
    public DriveOutcome outcome() {
        RunResult result = kind.call(own -> run.result());
        return new DriveOutcome(
                result.readings().stream()
                        .filter(reading -> result.isOk() && reading.applies())
                        .toList(),
                FindingsText.numbered(Stream.concat(ofInputs.stream(), result.findings().stream())
                        .toList()),
                result.isOk() ? "" : Sentences.of(result.status()));
    }

    @Override
    public Markings markings() {
        return kind.call(own -> run.markings());
    }
}
