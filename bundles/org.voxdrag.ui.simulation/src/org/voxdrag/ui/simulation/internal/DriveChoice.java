package org.voxdrag.ui.simulation.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.model.GroundKind;
import org.voxdrag.model.RoughnessClass;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.ScenarioType;
import org.voxdrag.model.StartArea;
import org.voxdrag.model.Study;
import org.voxdrag.model.kinds.ScenarioKinds;
import org.voxdrag.model.rules.Parameter;
import org.voxdrag.study.Plan;
import org.voxdrag.study.Templates;

/**
 * An entry of the list of drives.
 *
 * @param scenario the one that is watched, or whose road is driven on; empty for the proving ground, or in a study that has none
 * @param area where on the proving ground the user drives, if there
 * @param watched whether the scenario drives, rather than the user
 */
record DriveChoice(Optional<Scenario> scenario, Optional<StartArea> area, boolean watched) {
    /** The proving ground's areas, the road of the first scenario and of each that has a ground of its own, and then the scenarios. */
    static List<DriveChoice> allIn(Study study) {
        List<DriveChoice> all = new ArrayList<>();
        StartArea.VALUES.forEach(area -> all.add(onProvingGround(area)));
        Optional<Scenario> first = installed(study).findFirst();
        all.add(onRoadOf(first));
        installed(study)
                .skip(1)
                .filter(DriveChoice::hasOwnGround)
                .forEach(scenario -> all.add(onRoadOf(Optional.of(scenario))));
        study.getScenarios().forEach(scenario -> all.add(watching(scenario)));
        return all;
    }

    /** What a study opens with: a ground from its own file, or else the proving ground. One that only flies has nothing to steer. */
    static DriveChoice usualIn(Study study) {
        List<Scenario> scenarios = study.getScenarios();
        if (!scenarios.isEmpty()
                && scenarios.stream()
                        .noneMatch(scenario -> Plan.definitionOf(scenario).needsWheels())) {
            return watching(scenarios.get(0));
        }
        Optional<Scenario> own = installed(study)
                .filter(scenario -> scenario.getGround() == GroundKind.FILE)
                .findFirst();
        return own.isPresent() ? onRoadOf(own) : onProvingGround(StartArea.STRAIGHT);
    }

    private static DriveChoice onProvingGround(StartArea area) {
        return new DriveChoice(Optional.empty(), Optional.of(area), false);
    }

    static DriveChoice onRoadOf(Optional<Scenario> scenario) {
        return new DriveChoice(scenario, Optional.empty(), false);
    }

    private static DriveChoice watching(Scenario scenario) {
        return new DriveChoice(Optional.of(scenario), Optional.empty(), true);
    }

    private static Stream<Scenario> installed(Study study) {
        return study.getScenarios().stream()
                .filter(scenario -> ScenarioKinds.absence(scenario).isEmpty());
    }

    private static boolean hasOwnGround(Scenario scenario) {
        return scenario.getGround() != GroundKind.PLANE
                || scenario.getRampAngle() > 0
                || scenario.getRoughness() != RoughnessClass.NONE
                || scenario.getBumpHeight() != 0;
    }

    String label() {
        String name = scenario.map(Scenario::getName).orElse("");
        if (watched) {
            return "Watch: " + name;
        }
        return "Drive: "
                + area.map(place -> place.getLiteral().replace('-', ' '))
                        .orElse(scenario.isPresent() ? "road of " + name : "bare plane");
    }

    /** The scenario whose air a drive by hand has, and off the proving ground its road too. */
    Optional<Scenario> source(Study study) {
        return scenario.or(() -> installed(study).findFirst());
    }

    /** A copy of the scenario for a drive by hand, which is in no study and holds only the air, the road and the time step. */
    Scenario setting(Study study) {
        Scenario copy = source(study).map(EcoreUtil::copy).orElseGet(() -> Templates.scenario(ScenarioKind.ACCELERATE));
        copy.setKind(ScenarioType.ACCELERATE);
        copy.getValues().clear();
        copy.setSpeed(0);
        copy.setDuration(0);
        area.ifPresent(start -> {
            copy.setGround(GroundKind.PROVING_GROUND);
            copy.setStartArea(start);
            copy.setRampAngle(0);
            copy.setBumpHeight(0);
        });
        Parameter.of(copy.eClass()).stream()
                .filter(parameter -> parameter.whyNotApplied(copy).isPresent())
                .toList()
                .forEach(parameter -> copy.eUnset(parameter.feature()));
        return copy;
    }
}
