package org.voxdrag.study.addons;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.voxdrag.base.Finding;
import org.voxdrag.base.lang.Optionals;
import org.voxdrag.model.Configuration;
import org.voxdrag.model.Design;
import org.voxdrag.model.Named;
import org.voxdrag.model.Part;
import org.voxdrag.model.RuleGroup;
import org.voxdrag.model.Shape;
import org.voxdrag.model.Study;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.VoxdragFactory;
import org.voxdrag.model.VoxdragPackage;
import org.voxdrag.model.VoxelGroup;
import org.voxdrag.model.rules.Configurations;
import org.voxdrag.model.rules.Elements;
import org.voxdrag.model.rules.Validation;
import org.voxdrag.study.PartSpec;
import org.voxdrag.study.Plan;
import org.voxdrag.study.Workshop;

/** Turns devices into parts and configurations with names and ids that a study does not use yet. */
final class AdditionBuilder {
    private final Design design;
    private final Study study;
    private final Vehicle resolved;
    private final Survey survey;
    private final List<Part> parts = new ArrayList<>();
    private final List<Configuration> configurations = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();

    /** The study's own shape, which the resolved vehicle has a copy of. */
    private final Shape shape;

    AdditionBuilder(Design design, Workshop workshop) {
        this.design = design;
        study = (Study) design.eContainer();
        resolved = Configurations.resolveAlone(design);
        Validation.require(Validation.of(resolved).stream()
                .filter(problem -> problem.subject() instanceof Part)
                .toList());
        survey = Survey.of(resolved, workshop);
        shape = Elements.twin(resolved.getShape(), study, Shape.class).orElseThrow();
    }

    /** Makes one configuration with all these devices. Each is placed with those before it on the body. */
    void configure(List<Device> devices) {
        Configuration configuration = VoxdragFactory.eINSTANCE.createConfiguration();
        List<Configuration> shared = new ArrayList<>();
        Survey fitted = survey;
        for (Device device : devices) {
            Placement placement = device.place(fitted);
            Optional<Configuration> earlier = devices.size() > 1 ? earlier(device, placement) : Optional.empty();
            List<Part> own = earlier.map(Addition::switchedOn).orElse(placement.parts());
            earlier.ifPresentOrElse(shared::add, () -> keep(placement));
            own.forEach(part -> configuration
                    .getDifferences()
                    .add(Configurations.difference(part, VoxdragPackage.Literals.PART__ENABLED, true)));
            fitted = fitted.with(new Placement(own, List.of()));
        }
        if (!shared.isEmpty()) {
            noteShared(shared);
        }
        configuration.setName(freeName(name(devices), study.getDesigns(), configurations));
        configuration.setBase(design);
        configurations.add(configuration);
    }

    Addition build() {
        Optional<VoxelGroup> group = parts.isEmpty() ? Optional.empty() : groupToJoin();
        Study holder = VoxdragFactory.eINSTANCE.createStudy();
        Shape holding = VoxdragFactory.eINSTANCE.createShape();
        holder.getShapes().add(holding);
        holding.getParts().addAll(parts);
        holder.getDesigns().addAll(configurations);
        Elements.assignIds(holder, study);
        holding.getParts().clear();
        holder.getDesigns().clear();
        return new Addition(shape, List.copyOf(parts), group, List.copyOf(configurations), List.copyOf(findings));
    }

    private String name(List<Device> devices) {
        return (design == Plan.baselineOf(study) ? "" : design.getName() + " + ")
                + devices.stream().map(Device::label).collect(Collectors.joining(" + "));
    }

    private static String freeName(String name, List<? extends Named> old, List<? extends Named> added) {
        return Elements.freeName(
                name, Stream.<Named>concat(old.stream(), added.stream()).toList());
    }

    private void keep(Placement placement) {
        for (Part part : placement.parts()) {
            part.setName(freeName(part.getName(), shape.getParts(), parts));
            parts.add(part);
        }
        findings.addAll(placement.findings());
    }

    /**
     * The latest configuration that this device already has on the design, whose parts a combination shares, so that it has the user's edits.
     * There is none where the other devices move this one, as bars lift a box.
     */
    private Optional<Configuration> earlier(Device device, Placement amongOthers) {
        return study.getDesigns().stream()
                .filter(Configuration.class::isInstance)
                .map(Configuration.class::cast)
                .filter(other -> other.getBase() == design
                        && other.getName().matches(Pattern.quote(name(List.of(device))) + "( \\d+)?"))
                .filter(this::onlyFitsParts)
                .filter(other -> EcoreUtil.equals(
                        device.place(survey).parts().get(0), amongOthers.parts().get(0)))
                .reduce((older, newer) -> newer);
    }

    private boolean onlyFitsParts(Configuration configuration) {
        List<Part> fitted = Addition.switchedOn(configuration);
        return !fitted.isEmpty()
                && fitted.size() == configuration.getDifferences().size()
                && shape.getParts().containsAll(fitted);
    }

    private void noteShared(List<Configuration> earlier) {
        findings.add(new Finding(
                Finding.Kind.ASSUMED,
                "parts",
                "the new configuration shares the parts of "
                        + earlier.stream()
                                .map(each -> "'" + each.getName() + "'")
                                .collect(Collectors.joining(", ")) + ", so an edit of those shows in it too"));
    }

    /** Where every group that places voxels by a rule names its parts, the one that covers the most surface takes the new ones. */
    private Optional<VoxelGroup> groupToJoin() {
        List<VoxelGroup> ruled = Optionals.of(resolved.getLayout()).stream()
                .flatMap(layout -> layout.getGroups().stream())
                .filter(group -> group.isEnabled() && group instanceof RuleGroup)
                .toList();
        if (ruled.isEmpty()) {
            findings.add(
                    new Finding(
                            Finding.Kind.LEFT_OUT,
                            "layout",
                            "the layout has no even or radial group, so the new parts get no voxels, and only forces that are typed in for them act; add such a group, or fit the layout again"));
        }
        if (ruled.stream().anyMatch(group -> group.getParts().isEmpty())) {
            return Optional.empty();
        }
        Optional<VoxelGroup> largest = ruled.stream()
                .max(Comparator.comparingDouble(group -> group.getParts().stream()
                        .filter(Part::isEnabled)
                        .mapToDouble(part -> PartSpec.of(part).mesh().area())
                        .sum()))
                .flatMap(group -> Elements.twin(group, study, VoxelGroup.class));
        largest.ifPresent(group -> findings.add(new Finding(
                Finding.Kind.ASSUMED,
                "layout",
                "each group of the layout names its parts, so the new ones join '" + group.getName()
                        + "' to get voxels")));
        return largest;
    }
}
