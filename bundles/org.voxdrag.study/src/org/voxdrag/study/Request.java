package org.voxdrag.study;

import java.util.List;
import java.util.stream.Stream;
import org.voxdrag.model.Study;

/**
 * What to take from a study, by name. An empty list means all.
 *
 * @param settings changes of the form {@code KEY=VALUE}, which apply to every vehicle and scenario that has the key
 */
public record Request(List<String> vehicles, List<String> scenarios, List<String> settings) {
    public static final Request EVERYTHING = new Request(List.of(), List.of(), List.of());

    public Request {
        vehicles = List.copyOf(vehicles);
        scenarios = List.copyOf(scenarios);
        settings = List.copyOf(settings);
    }

    /** The same, with the study's baseline put first where it was left out. */
    public Request withBaselineOf(Study study) {
        String baseline = Plan.baselineOf(study).getName();
        if (vehicles.isEmpty() || vehicles.stream().anyMatch(baseline::equalsIgnoreCase)) {
            return this;
        }
        return new Request(Stream.concat(Stream.of(baseline), vehicles.stream()).toList(), scenarios, settings);
    }
}
