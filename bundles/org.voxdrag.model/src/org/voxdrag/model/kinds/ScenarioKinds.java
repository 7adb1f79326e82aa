package org.voxdrag.model.kinds;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.voxdrag.base.InputException;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.scenario.Metric;
import org.voxdrag.dynamics.scenario.Procedure;
import org.voxdrag.dynamics.scenario.ScenarioDefinition;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.dynamics.scenario.ScenarioParameter;
import org.voxdrag.dynamics.scenario.ScenarioSpec;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.ScenarioType;
import org.voxdrag.model.ScenarioValue;
import org.voxdrag.model.VoxdragFactory;
import org.voxdrag.model.VoxdragPackage;
import org.voxdrag.model.rules.Parameter;
import org.voxdrag.plugins.Extension;
import org.voxdrag.plugins.Extensions;

/** Finds the definition of a scenario's kind, whether it is Voxdrag's own or a plug-in's. */
public final class ScenarioKinds {
    private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9-]*");

    private ScenarioKinds() {}

    /** Loaded when it is first needed. */
    private static final class Installed {
        static final Extensions<ScenarioDefinition> KINDS =
                Extensions.of("org.voxdrag.model.scenarioKinds", ScenarioDefinition.class, ScenarioKinds::claims);
    }

    /** Stands for a kind whose plug-in is not installed. It has no figures, and cannot run. */
    private record Absent(String key, String fault) implements ScenarioDefinition {
        @Override
        public List<Metric> metrics() {
            return List.of();
        }

        @Override
        public Procedure start(VehicleSpec vehicle, ScenarioSpec spec) {
            throw new InputException(fault);
        }
    }

    public static Extensions<ScenarioDefinition> installed() {
        return Installed.KINDS;
    }

    public static Optional<ScenarioDefinition> withKey(String key) {
        return extension(key).map(Extension::instance);
    }

    public static Optional<Extension<ScenarioDefinition>> extension(String key) {
        return installed().find(kind -> kind.key().equals(key));
    }

    public static ScenarioDefinition of(Scenario scenario) {
        if (scenario.getKind() != ScenarioType.PLUG_IN) {
            return ScenarioKind.withKey(scenario.getKind().getLiteral()).orElseThrow();
        }
        String key = Objects.toString(scenario.getPlugInKind(), "");
        return withKey(key)
                .filter(kind -> !(kind instanceof ScenarioKind))
                .orElseGet(
                        () -> new Absent(
                                key,
                                "its kind '" + key + "' needs the plug-in "
                                        + Objects.toString(scenario.getPlugIn(), "that adds it")
                                        + ", which is not installed. The scenario cannot run here, but it is kept when the study is saved"));
    }

    /** Why a scenario cannot run for want of its plug-in. */
    public static Optional<String> absence(Scenario scenario) {
        return of(scenario) instanceof Absent absent ? Optional.of(absent.fault()) : Optional.empty();
    }

    /** Makes a new scenario one of this kind, with the usual values of the kind's own parameters. */
    public static void assign(Scenario scenario, ScenarioDefinition kind) {
        if (kind instanceof ScenarioKind) {
            scenario.setKind(ScenarioType.get(kind.key()));
        } else {
            scenario.setKind(ScenarioType.PLUG_IN);
            scenario.setPlugInKind(kind.key());
            extension(kind.key()).ifPresent(found -> scenario.setPlugIn(found.plugIn()));
            addMissingValues(scenario);
        }
    }

    /** Gives a scenario the usual value of each parameter of its kind that it lacks, and returns those values. */
    public static List<ScenarioValue> addMissingValues(Scenario scenario) {
        List<ScenarioValue> added = new ArrayList<>();
        for (ScenarioParameter parameter : of(scenario).parameters()) {
            if (scenario.getValues().stream()
                    .noneMatch(value -> value.getParameter().equals(parameter.name()))) {
                ScenarioValue value = VoxdragFactory.eINSTANCE.createScenarioValue();
                value.setParameter(parameter.name());
                value.setValue(parameter.usual());
                added.add(value);
            }
        }
        scenario.getValues().addAll(added);
        return added;
    }

    /** Refuses a kind whose names, ranges or plot could not be used. */
    private static List<String> claims(ScenarioDefinition kind) {
        List<String> names =
                kind.parameters().stream().map(ScenarioParameter::name).toList();
        Stream.concat(Stream.of(kind.key()), names.stream())
                .filter(NAME.asMatchPredicate().negate())
                .findFirst()
                .ifPresent(name -> {
                    throw new InputException("'" + name + "' must be lower-case letters, digits and dashes");
                });
        if (Set.copyOf(names).size() < names.size()
                || kind.metrics().stream().map(Metric::key).distinct().count()
                        < kind.metrics().size()) {
            throw new InputException("two of its parameters, or two of its metrics, have one name");
        }
        for (ScenarioParameter parameter : kind.parameters()) {
            if (!(parameter.min() <= parameter.usual()
                    && parameter.usual() <= parameter.max()
                    && Double.isFinite(parameter.max() - parameter.min()))) {
                throw new InputException("'" + parameter.name() + "' needs a finite range that holds its usual value");
            }
            if (isOwnKey(kind.key() + "." + parameter.name())) {
                throw new InputException("the key " + kind.key() + "." + parameter.name() + " is Voxdrag's own");
            }
        }
        if (kind.usualPlot().size() != 2 || !kind.channels().containsAll(kind.usualPlot())) {
            throw new InputException("its usual plot must be two of its channels");
        }
        if (!List.of(0, 2).contains(kind.secondPlot().size())
                || !kind.channels().containsAll(kind.secondPlot())) {
            throw new InputException("its second plot must be two of its channels, or none");
        }
        return List.of(kind.key());
    }

    private static boolean isOwnKey(String key) {
        return VoxdragPackage.eINSTANCE.getEClassifiers().stream()
                .filter(EClass.class::isInstance)
                .flatMap(type -> Parameter.of((EClass) type).stream())
                .anyMatch(parameter -> parameter.key().equals(key));
    }
}
