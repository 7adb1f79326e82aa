package org.voxdrag.cli.internal;

import java.util.ArrayList;
import java.util.List;
import org.voxdrag.study.Request;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose from a study and change it for one command. */
final class RequestOptions {
    @Option(names = "--vehicle", paramLabel = "NAME", description = "A vehicle or configuration. Repeatable.")
    private List<String> vehicles = new ArrayList<>();

    @Option(
            names = "--scenario",
            paramLabel = "NAME",
            description =
                    "A scenario of the study, or a kind: accelerate, top-speed, brake, coastdown, park, cycle, lap, circle,"
                            + " step-steer, lane-change, crosswind, inputs, flight, jump,"
                            + " cruise, sprint, skidpad, endurance, or a plug-in's. Repeatable.")
    private List<String> scenarios = new ArrayList<>();

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description =
                    "Change a parameter for this command only, as in mass=1400 or scenario.speed=100km/h. Repeatable.")
    private List<String> settings = new ArrayList<>();

    @Mixin
    private ColumnsOption columns = new ColumnsOption();

    String columns() {
        return columns.text();
    }

    /** The values of the settings, of which some may name files. */
    List<String> values() {
        return settings.stream()
                .map(setting -> setting.substring(setting.indexOf('=') + 1))
                .toList();
    }

    Request request() {
        return new Request(vehicles, scenarios, columns.addedTo(settings));
    }
}
