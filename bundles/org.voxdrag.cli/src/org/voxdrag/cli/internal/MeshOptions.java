package org.voxdrag.cli.internal;

import org.voxdrag.base.InputException;
import org.voxdrag.geometry.io.MeshAxes;
import org.voxdrag.model.VoxdragPackage;
import picocli.CommandLine.Option;

/** The options for reading meshes and covering them. */
final class MeshOptions {
    @Option(
            names = "--unit",
            paramLabel = "UNIT",
            description = "m (the default), cm, mm, in, or the metres in one unit.")
    private String unit = "m";

    @Option(
            names = "--forward",
            paramLabel = "AXIS",
            description = "The axis that the nose points along: x (the default), -x, y, -y, z or -z.")
    private String forward = "x";

    @Option(names = "--up", paramLabel = "AXIS", description = "The axis that points up; z by default.")
    private String up = "z";

    @Option(names = "--placement", paramLabel = "RULE", description = "How voxels are placed: even.")
    private String placement = "even";

    @Option(names = "--voxels", paramLabel = "N", description = "About how many voxels to place; 20000 by default.")
    private String voxels = "20000";

    MeshAxes axes(Subcommand command) {
        try {
            return new MeshAxes(MeshAxes.unit(unit), MeshAxes.axis(forward), MeshAxes.axis(up));
        } catch (InputException e) {
            throw command.misuse(e.getMessage());
        }
    }

    int voxels(Subcommand command) {
        if (!placement.equals("even")) {
            throw command.misuse("--placement: '" + placement + "' is not a rule; use even");
        }
        return (int) command.value("--voxels", voxels, VoxdragPackage.Literals.EVEN_GROUP__COUNT);
    }
}
