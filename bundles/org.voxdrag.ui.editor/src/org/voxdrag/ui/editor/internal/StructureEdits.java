package org.voxdrag.ui.editor.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.edit.command.AddCommand;
import org.eclipse.emf.edit.command.DeleteCommand;
import org.voxdrag.model.Configuration;
import org.voxdrag.model.Design;
import org.voxdrag.model.Difference;
import org.voxdrag.model.Element;
import org.voxdrag.model.Named;
import org.voxdrag.model.Part;
import org.voxdrag.model.Shape;
import org.voxdrag.model.Study;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.VoxdragFactory;
import org.voxdrag.model.VoxdragPackage;
import org.voxdrag.model.rules.Elements;
import org.voxdrag.ui.internal.StudyDocument;

/** Adds, duplicates and deletes elements, each as one step that can be undone. */
record StructureEdits(StudyDocument document) {
    /** Adds an element under a name that is free, and selects it. */
    void add(EObject owner, EReference list, Named element, String name) {
        List<Named> siblings =
                ((List<?>) owner.eGet(list)).stream().map(Named.class::cast).toList();
        element.setName(Elements.freeName(name, siblings));
        Elements.assignIds(element, document.study());
        document.execute(
                "Add " + element.getName(), List.of(AddCommand.create(document.domain(), owner, list, element)));
        document.select(element);
    }

    /** The selection, where it is something that can be duplicated and deleted. */
    Optional<Named> subject() {
        return document.selection() instanceof Named named && !(named instanceof Study)
                ? Optional.of(named)
                : Optional.empty();
    }

    void duplicate(Named original) {
        Named copy = EcoreUtil.copy(original);
        for (EObject object : Elements.tree(copy)) {
            if (object instanceof Element element) {
                element.setId(null);
            }
        }
        add(original.eContainer(), original.eContainmentFeature(), copy, original.getName() + " copy");
    }

    /** The configurations that are based on an element, directly or not, and so cannot outlast it. */
    List<Configuration> dependants(Named element) {
        List<Configuration> found = new ArrayList<>();
        for (int before = -1; before < found.size(); ) {
            before = found.size();
            for (Design design : document.study().getDesigns()) {
                if (design instanceof Configuration other
                        && other != element
                        && !found.contains(other)
                        && (other.getBase() == element || found.contains(other.getBase()))) {
                    found.add(other);
                }
            }
        }
        return found;
    }

    /** Deletes an element with its dependants, and with the differences that name any part of them. */
    void delete(Named element) {
        List<EObject> doomed = new ArrayList<>(dependants(element));
        doomed.add(element);
        for (EObject object : Elements.tree(document.study())) {
            if (object instanceof Difference difference
                    && !EcoreUtil.isAncestor(doomed, difference)
                    && (EcoreUtil.isAncestor(doomed, difference.getTarget())
                            || EcoreUtil.isAncestor(doomed, difference.getReferent()))) {
                doomed.add(difference);
            }
        }
        EObject parent = element.eContainer();
        document.execute("Delete " + element.getName(), List.of(DeleteCommand.create(document.domain(), doomed)));
        if (!(parent instanceof Study)) {
            document.select(parent);
        }
    }

    void addParts(Shape shape, List<Part> parts) {
        Shape holder = VoxdragFactory.eINSTANCE.createShape();
        for (Part part : parts) {
            part.setName(Elements.freeName(
                    part.getName(),
                    Stream.concat(shape.getParts().stream(), holder.getParts().stream())
                            .toList()));
            holder.getParts().add(part);
        }
        Elements.assignIds(holder, document.study());
        holder.getParts().clear();
        document.execute(
                "Add mesh",
                List.of(AddCommand.create(document.domain(), shape, VoxdragPackage.Literals.SHAPE__PARTS, parts)));
        document.select(parts.get(0));
    }

    /** The vehicles whose shape or layout an element is. */
    List<Design> users(Named element) {
        return document.study().getDesigns().stream()
                .filter(design ->
                        design instanceof Vehicle && design.eCrossReferences().contains(element))
                .toList();
    }
}
