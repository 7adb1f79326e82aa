package org.voxdrag.cli.internal;

import java.nio.file.Path;
import java.util.List;
import org.voxdrag.base.InputException;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.geometry.io.MeshAxes;
import org.voxdrag.geometry.io.MeshFiles;
import picocli.CommandLine.Option;

/** The options that say how a mesh file lies. */
final class AxesOptions {
    @Option(
            names = "--unit",
            paramLabel = "UNIT",
            description = "Of meshes: m (the default), cm, mm, in, or the metres in one unit.")
    private String unit = "m";

    @Option(
            names = "--forward",
            paramLabel = "AXIS",
            description = "The axis that the nose points along: x, -x, y, -y, z or -z. By default x, or z for glTF.")
    private String forward = "";

    @Option(names = "--up", paramLabel = "AXIS", description = "The axis that points up. By default z, or y for glTF.")
    private String up = "";

    MeshAxes read(Subcommand command, List<Path> files) {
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
}
