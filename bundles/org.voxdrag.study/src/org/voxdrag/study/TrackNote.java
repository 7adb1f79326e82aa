package org.voxdrag.study;

import java.util.Optional;
import org.voxdrag.base.InputException;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.model.Scenario;

/** Says whether a scenario's track was driven as open or as closed. */
final class TrackNote {
    private TrackNote() {}

    /** Empty for another kind of scenario, and where no vehicle got round. Only a lap from rest has a lowest speed of 0. */
    static Optional<String> of(Comparison comparison, int scenario) {
        Scenario test = comparison.plan().scenarios().get(scenario);
        if (!(Plan.definitionOf(test) instanceof ScenarioKind kind && kind.followsTrack())) {
            return Optional.empty();
        }
        return comparison.columns().stream()
                .flatMapToDouble(
                        column -> column.cells().get(scenario).result().reading("min_speed_kmh").value().stream())
                .mapToObj(lowest -> "Track of " + InputException.quote(test.getName()) + ": "
                        + (lowest > 0 ? "closed, driven as a flying lap." : "open, driven once from rest."))
                .findFirst();
    }
}
