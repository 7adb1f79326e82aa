package org.voxdrag.core.tests;

import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.rules.Setting;
import org.voxdrag.study.Templates;

/** Scenarios with grounds. */
final class Grounds {
    private Grounds() {}

    static Scenario scenario(String... settings) {
        return scenario(ScenarioKind.ACCELERATE, settings);
    }

    /** A new scenario with settings of the form KEY=VALUE. */
    static Scenario scenario(ScenarioKind kind, String... settings) {
        Scenario scenario = Templates.scenario(kind);
        for (String setting : settings) {
            String[] sides = setting.split("=", 2);
            Setting.of(scenario).stream()
                    .filter(own -> own.key().equals(sides[0]))
                    .findFirst()
                    .orElseThrow()
                    .set(sides[1]);
        }
        return scenario;
    }
}
