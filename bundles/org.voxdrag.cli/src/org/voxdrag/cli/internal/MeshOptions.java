package org.voxdrag.cli.internal;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.voxdrag.base.InputException;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.geometry.io.MeshAxes;
import org.voxdrag.geometry.io.MeshFiles;
import org.voxdrag.model.Aerodynamics;
import org.voxdrag.model.EvenGroup;
import org.voxdrag.model.RuleGroup;
import org.voxdrag.model.VoxdragFactory;
import org.voxdrag.model.VoxdragPackage;
import picocli.CommandLine.Option;

/** The options for reading meshes and covering them. */
final class MeshOptions {
    private static final VoxdragFactory FACTORY = VoxdragFactory.eINSTANCE;

    @Option(
            names = "--unit",
            paramLabel = "UNIT",
            description = "m (the default), cm, mm, in, or the metres in one unit.")
    private String unit = "m";

    @Option(
            names = "--forward",
            paramLabel = "AXIS",
            description = "The axis that the nose points along: x, -x, y, -y, z or -z. By default x, or z for glTF.")
    private String forward = "";

    @Option(names = "--up", paramLabel = "AXIS", description = "The axis that points up. By default z, or y for glTF.")
    private String up = "";

    @Option(
            names = "--placement",
            paramLabel = "RULE",
            description = "even (the default), or radial as in the Unity scripts.")
    private String placement = "even";

    @Option(
            names = "--voxels",
            paramLabel = "N",
            description = "Even: about how many voxels to place; 20000 by default.")
    private String voxels = "";

    @Option(
            names = "--resolution",
            paramLabel = "R",
            description = "Radial: the cells on a side of the lattice; 2 by default.")
    private String resolution = "";

    @Option(
            names = "--max-distance",
            paramLabel = "M",
            description = "Radial: how far out the rays start; 10 m by default.")
    private String distance = "";

    @Option(names = "--normalise", description = "Radial: make the areas add up to each part's surface.")
    private boolean normalise;

    @Option(names = "--drag-coefficient", paramLabel = "CD", description = "Of placed voxels; 1 by default.")
    private String drag = "";

    @Option(names = "--pressure-coefficient", paramLabel = "CP", description = "Of placed voxels; 0 by default.")
    private String pressure = "";

    @Option(
            names = "--law",
            paramLabel = "LAW",
            description = "physical (the default), or classic as in the Unity scripts.")
    private String law = "";

    @Option(names = "--no-shadows", description = "Let hidden voxels carry force too.")
    private boolean noShadows;

    MeshAxes axes(Subcommand command, List<Path> files) {
        try {
            MeshAxes axes = new MeshAxes(
                    MeshAxes.unit(unit),
                    forward.isEmpty() ? Vec3.ZERO : MeshAxes.axis(forward),
                    up.isEmpty() ? Vec3.ZERO : MeshAxes.axis(up));
            files.forEach(file -> MeshFiles.axesFor(file, axes));
            return axes;
        } catch (InputException e) {
            throw command.misuse(e.getMessage());
        }
    }

    /** A new group, as the options describe it. */
    RuleGroup group(Subcommand command) {
        RuleGroup group = switch (placement) {
            case "even" -> FACTORY.createEvenGroup();
            case "radial" -> FACTORY.createRadialGroup();
            default -> throw command.misuse("--placement: '" + placement + "' is not a rule; use even or radial");
        };
        (group instanceof EvenGroup
                        ? command.given("--resolution", "--max-distance", "--normalise")
                        : command.given("--voxels"))
                .ifPresent(option -> {
                    throw command.misuse(option + " does not go with " + placement + " placement");
                });
        apply(command, group);
        return group;
    }

    /** The options that were given replace a group's own values. */
    void apply(Subcommand command, RuleGroup group) {
        set(command, group, "--voxels", voxels, VoxdragPackage.Literals.EVEN_GROUP__COUNT);
        set(command, group, "--resolution", resolution, VoxdragPackage.Literals.RADIAL_GROUP__RESOLUTION);
        set(command, group, "--max-distance", distance, VoxdragPackage.Literals.RADIAL_GROUP__MAX_DISTANCE);
        set(command, group, "--normalise", "" + normalise, VoxdragPackage.Literals.RADIAL_GROUP__NORMALISED);
        set(command, group, "--drag-coefficient", drag, VoxdragPackage.Literals.RULE_GROUP__DRAG);
        set(command, group, "--pressure-coefficient", pressure, VoxdragPackage.Literals.RULE_GROUP__PRESSURE);
    }

    void applyLaw(Subcommand command, Aerodynamics aero) {
        set(command, aero, "--law", law, VoxdragPackage.Literals.AERODYNAMICS__LAW);
        set(command, aero, "--no-shadows", "" + !noShadows, VoxdragPackage.Literals.AERODYNAMICS__SHADOWS);
    }

    private static void set(Subcommand command, EObject owner, String option, String text, EStructuralFeature feature) {
        if (command.given(option).isPresent() && feature.getEContainingClass().isInstance(owner)) {
            owner.eSet(feature, command.value(option, text, feature));
        }
    }
}
