package org.voxdrag.ui.editor.internal.form;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.emf.common.command.Command;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.voxdrag.base.InputException;
import org.voxdrag.base.io.TextFile;
import org.voxdrag.base.lang.Optionals;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.formats.table.TableFile;
import org.voxdrag.model.Axle;
import org.voxdrag.model.Configuration;
import org.voxdrag.model.Design;
import org.voxdrag.model.Difference;
import org.voxdrag.model.Element;
import org.voxdrag.model.Layout;
import org.voxdrag.model.Named;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.Shape;
import org.voxdrag.model.Study;
import org.voxdrag.model.TyreKind;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.VoxdragPackage;
import org.voxdrag.model.air.TypedAreas;
import org.voxdrag.model.kinds.ScenarioKinds;
import org.voxdrag.model.rules.Configurations;
import org.voxdrag.model.rules.Elements;
import org.voxdrag.model.rules.Parameter;
import org.voxdrag.model.rules.Validation;
import org.voxdrag.model.tables.StoredTable;
import org.voxdrag.study.calibration.Calibration;
import org.voxdrag.ui.dialogs.Prompts;
import org.voxdrag.ui.document.PendingValue;
import org.voxdrag.ui.document.StudyDocument;
import org.voxdrag.ui.document.ValueCommands;
import org.voxdrag.ui.jobs.BackgroundWork;

/**
 * What the form of the selection shows, and what editing it does. For a configuration it shows the vehicle that results,
 * and an edit becomes a difference.
 */
final class FormModel {
    /** The heading of a configuration's parts and groups. */
    static final String FITTED = "Parts and groups in use";

    /** These come first in their section, as they decide which rows follow. */
    private static final Set<EStructuralFeature> SOURCES = Set.of(
            VoxdragPackage.Literals.AERODYNAMICS__CROSS,
            VoxdragPackage.Literals.AERODYNAMICS__LIFT_SOURCE,
            VoxdragPackage.Literals.AERODYNAMICS__SIDE_SOURCE);

    private final StudyDocument document;
    private final EObject subject;
    private final ValueCommands values;
    /** For a configuration, the elements with its differences applied, by id. */
    private final Map<String, EObject> resolved = new HashMap<>();

    private final List<FormEntry> entries = new ArrayList<>();
    private final List<Named> members = new ArrayList<>();

    /** @param opened the part or group whose parameters a configuration's form shows */
    FormModel(StudyDocument document, Optional<Named> opened) {
        this.document = document;
        subject = document.selection();
        values = new ValueCommands(document.domain(), subject);
        add((Element) subject, "", parameter -> true);
        if (subject instanceof Vehicle vehicle) {
            addSections(vehicle);
        } else if (subject instanceof Configuration configuration) {
            tryResolve(configuration).ifPresent(result -> addResolved(configuration, result, opened));
        } else if (subject instanceof Scenario scenario) {
            scenario.getValues()
                    .forEach(value -> Parameter.ofValue(value)
                            .ifPresent(own -> entries.add(new FormEntry(own.section(), own.label(), value, own))));
        }
        // A section's rows stand together, and a part's size comes before its pose.
        List<String> order = new ArrayList<>(List.of(
                "General",
                "Typed-in forces",
                "Placement",
                "Size",
                "Front",
                "Rear",
                "Axle",
                "Tyre",
                "Forward grip",
                "Sideways grip",
                "Test",
                "Ramp",
                "Ground",
                "Lanes",
                "Launch"));
        entries.forEach(entry -> order.add(entry.section()));
        entries.sort(Comparator.<FormEntry>comparingInt(entry -> order.indexOf(entry.section()))
                .thenComparing(entry -> !SOURCES.contains(entry.parameter().feature())));
    }

    private static Optional<Vehicle> tryResolve(@Nullable Design design) {
        try {
            return Optionals.of(design).map(Configurations::resolve);
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    private void addSections(Vehicle vehicle) {
        vehicle.eContents().stream()
                .filter(section -> section instanceof Element && !(section instanceof Named))
                .forEach(section -> add((Element) section, "", parameter -> true));
    }

    private void addResolved(Configuration configuration, Vehicle result, Optional<Named> opened) {
        Elements.tree(EcoreUtil.getRootContainer(result))
                .forEach(object -> resolved.put(String.valueOf(EcoreUtil.getID(object)), object));
        Vehicle vehicle = (Vehicle) Configurations.lineage(configuration).get(0);
        add(vehicle, "", parameter -> parameter.feature() instanceof EReference);
        Optionals.of(result.getShape())
                .ifPresent(shape -> members.addAll(original(shape, Shape.class).getParts()));
        Optionals.of(result.getLayout())
                .ifPresent(
                        layout -> members.addAll(original(layout, Layout.class).getGroups()));
        // The mass and the parts come first, as most configurations differ in those.
        Optionals.of(vehicle.getBody())
                .ifPresent(body -> entries.add(new FormEntry(
                        "General", "Mass", body, new Parameter(VoxdragPackage.Literals.MASS_PROPERTIES__MASS))));
        for (Named member : members) {
            entries.add(new FormEntry(
                    FITTED,
                    member.getName(),
                    member,
                    new Parameter(member.eClass().getEStructuralFeature("enabled"))));
        }
        opened.filter(members::contains)
                .ifPresent(member -> Stream.of("General", "Typed-in forces", "Placement", "Size", "Front", "Rear", "")
                        .forEach(first -> add(
                                member,
                                member.getName() + ": ",
                                parameter -> !parameter.key().isEmpty()
                                        && parameter.section().startsWith(first))));
        addSections(vehicle);
        vehicle.getAxles()
                .forEach(axle -> add(
                        axle,
                        axle.getName() + ": ",
                        parameter -> !parameter.key().isEmpty()));
        for (Difference difference : configuration.getDifferences()) {
            Element target = difference.getTarget();
            Parameter parameter = new Parameter(target.eClass().getEStructuralFeature(difference.getFeature()));
            if (target instanceof Named named
                    && entries.stream()
                            .noneMatch(entry ->
                                    entry.owner() == target && entry.parameter().equals(parameter))) {
                entries.add(new FormEntry(
                        "Other differences", named.getName() + ": " + parameter.label(), target, parameter));
            }
        }
    }

    private <T extends Element> T original(T copy, Class<T> type) {
        return Elements.twin(copy, document.study(), type).orElseThrow();
    }

    private void add(Element owner, String prefix, Predicate<Parameter> wanted) {
        for (Parameter parameter : Parameter.of(owner.eClass())) {
            if (wanted.test(parameter)
                    && parameter.appliesTo(shown(owner))
                    && !TableImport.mapsNothing(shown(owner), parameter.feature())
                    && !(parameter.isFixed()
                            && parameter.text(shown(owner), parameter.unit()).isEmpty())
                    && entries.stream()
                            .noneMatch(entry ->
                                    entry.owner() == owner && entry.parameter().equals(parameter))) {
                entries.add(new FormEntry(prefix + parameter.section(), label(owner, parameter), owner, parameter));
            }
        }
    }

    private static String label(Element owner, Parameter parameter) {
        if (parameter.feature() != VoxdragPackage.Literals.SCENARIO__SPEED) {
            return parameter.label();
        }
        return switch (((Scenario) owner).getKind()) {
            case JUMP -> "Speed at the lip";
            case CRUISE -> "Speed";
            default -> parameter.label();
        };
    }

    /** The element as the form shows it: in a configuration, with its differences. */
    EObject shown(Element owner) {
        return owner == subject ? owner : resolved.getOrDefault(owner.getId(), owner);
    }

    List<FormEntry> entries() {
        return entries;
    }

    String heading() {
        return Parameter.label(subject.eClass());
    }

    /** Why the scenario that it shows cannot run here. */
    Optional<String> absence() {
        return subject instanceof Scenario scenario ? ScenarioKinds.absence(scenario) : Optional.empty();
    }

    /** The value as text, in its display unit. */
    String text(FormEntry entry) {
        String text = entry.parameter().text(shown(entry.owner()), entry.unit());
        // A round number in one system is a long one in the other.
        return entry.parameter().isNumber() && !entry.unit().isEmpty() && text.length() > 9
                ? Numbers.rounded(Double.parseDouble(text), 6)
                : text;
    }

    /** What a reference may be set to. A configuration cannot be based on itself, however indirectly. */
    List<Named> candidates(FormEntry entry) {
        return document.study().eContents().stream()
                .filter(entry.parameter().feature().getEType()::isInstance)
                .map(Named.class::cast)
                .filter(candidate ->
                        !(entry.owner() instanceof Configuration) || !descendsFromSubject((Design) candidate))
                .toList();
    }

    private boolean descendsFromSubject(Design design) {
        try {
            return Configurations.lineage(design).contains(subject);
        } catch (InputException e) {
            return true;
        }
    }

    /** The record of a configuration's own area is not one, as it cannot be reset without that. */
    boolean isDifference(FormEntry entry) {
        EStructuralFeature feature = entry.parameter().feature();
        return !values.differences(entry.owner(), feature).isEmpty()
                && TypedAreas.areasOf(feature)
                        .allMatch(
                                area -> values.differences(entry.owner(), area).isEmpty());
    }

    /** Whether the file left the value out or gave it twice. */
    boolean isUnsettled(FormEntry entry) {
        return values.isUnsettled(entry.owner(), entry.parameter().feature());
    }

    /** Sets a value as one step of the history, with all that calibration records beside it. */
    void set(FormEntry entry, Object value) {
        EStructuralFeature feature = entry.parameter().feature();
        Map<EStructuralFeature, Object> given = new LinkedHashMap<>(Map.of(feature, value));
        if (Calibration.isNeededFor(feature, value)) {
            given.putAll(records(feature, value));
        }
        given.putAll(entry.parameter().resets(shown(entry.owner()), value));
        entry.parameter().followers().forEach((follower, same) -> {
            if (!same.equals(shown(entry.owner()).eGet(follower))) {
                given.put(follower, same);
            }
        });
        List<Command> commands = new ArrayList<>(change(entry.owner(), given));
        if (value == TyreKind.FILE
                && ((Axle) shown(entry.owner())).getTyreFile().isBlank()) {
            // The vehicle could not run without one.
            FormEntry tyre = new FormEntry(
                    "", "Tyre file", entry.owner(), new Parameter(VoxdragPackage.Literals.AXLE__TYRE_FILE));
            commands.addAll(values.set(entry.owner(), tyre.parameter().feature(), read(tyre)));
        }
        document.execute("Set " + entry.label(), commands);
    }

    /** Sets a table and its columns as one step of the history. */
    void setTable(FormEntry entry, StoredTable table) {
        Map<EStructuralFeature, Object> given = new LinkedHashMap<>(Map.of(table.mapping(), table.columns()));
        if (entry.parameter().isFile()) {
            given.put(table.source(), table.text());
        }
        document.execute("Set " + entry.label(), change(entry.owner(), given));
    }

    /** Lets the figures follow a number while it is typed or dragged. */
    void typing(FormEntry entry, String typed, boolean dragged) {
        Optional<PendingValue> pending;
        try {
            pending = Optional.of(typed)
                    .filter(text -> !text.equals(text(entry)))
                    .map(text -> new PendingValue(
                            subject,
                            entry.owner(),
                            entry.parameter().feature(),
                            entry.parameter().parse(text, entry.unit()),
                            dragged));
        } catch (InputException e) {
            pending = Optional.empty();
        }
        document.setPendingValue(pending);
    }

    /** The parts and groups of a configuration, of which one at a time can be opened in its form. */
    List<Named> members() {
        return members;
    }

    /** Asks for the file of a tyre, and returns its text unless it cannot be read. */
    String read(FormEntry entry) {
        Path file = Prompts.get().filesToOpen(entry.label(), "Tyre files", List.of("tir"), false).stream()
                .findFirst()
                .orElseThrow(CancellationException::new);
        Object text = entry.parameter().parse(TextFile.read(file), "");
        try {
            Validation.requireReadable(shown(entry.owner()), entry.parameter(), text);
        } catch (InputException e) {
            throw e.in(String.valueOf(file.getFileName()));
        }
        return Parameter.storable(TableFile.withOrigin(file, text.toString()));
    }

    /** Takes the base's value again, and with it the base's calibration of that value. */
    void reset(FormEntry entry) {
        EStructuralFeature feature = entry.parameter().feature();
        document.execute(
                "Reset " + entry.label(),
                Stream.of(
                                List.of(feature),
                                TypedAreas.RECORDS.getOrDefault(feature, List.of()),
                                StoredTable.mappingOf(feature).stream().toList())
                        .<EStructuralFeature>flatMap(List::stream)
                        .flatMap(own -> values.inherit(entry.owner(), own).stream())
                        .toList());
    }

    private Map<EStructuralFeature, Object> records(EStructuralFeature feature, Object value) {
        Vehicle vehicle = Configurations.resolveAlone((Design) subject);
        return BackgroundWork.await(
                "Calibrating", progress -> Calibration.records(vehicle, feature, value, document.workshop(), progress));
    }

    /** Values that belong together. Where a configuration's base has them all, it gives up its own. */
    private List<Command> change(Element owner, Map<EStructuralFeature, Object> given) {
        boolean asBase = subject instanceof Configuration configuration
                && given.keySet().stream()
                        .anyMatch(feature -> !values.differences(owner, feature).isEmpty())
                && given.keySet().stream().noneMatch(feature -> isBoundByOwn(owner, feature, given.keySet()))
                && given.entrySet().stream()
                        .allMatch(each -> isInherited(configuration, owner, each.getKey(), each.getValue()));
        return given.entrySet().stream()
                .flatMap(each -> (asBase
                                ? values.inherit(owner, each.getKey())
                                : values.set(owner, each.getKey(), each.getValue()))
                        .stream())
                .toList();
    }

    /** Whether the configuration keeps a value of its own, an area or the common source, with which it cannot inherit this one. */
    private boolean isBoundByOwn(Element owner, EStructuralFeature feature, Set<EStructuralFeature> givenUp) {
        return Parameter.of(owner.eClass()).stream()
                .filter(other -> TypedAreas.RECORDS
                                .getOrDefault(other.feature(), List.of())
                                .contains(feature)
                        || other.followers().containsKey(feature))
                .anyMatch(other -> !givenUp.contains(other.feature())
                        && !values.differences(owner, other.feature()).isEmpty());
    }

    private static boolean isInherited(
            Configuration configuration, Element owner, EStructuralFeature feature, Object value) {
        return tryResolve(configuration.getBase())
                .flatMap(base -> Elements.twin(owner, (Study) EcoreUtil.getRootContainer(base), Element.class))
                .map(twin -> twin.eGet(feature))
                .filter(inherited -> inherited instanceof Element element
                        ? element.getId().equals(((Element) value).getId())
                        : inherited.equals(value))
                .isPresent();
    }
}
