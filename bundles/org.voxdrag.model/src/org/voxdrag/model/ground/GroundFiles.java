package org.voxdrag.model.ground;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.voxdrag.base.Finding;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Progress;
import org.voxdrag.formats.heights.HeightMapFile;
import org.voxdrag.geometry.io.MeshAxes;
import org.voxdrag.geometry.io.MeshContents;
import org.voxdrag.geometry.io.MeshFile;
import org.voxdrag.geometry.io.MeshFiles;
import org.voxdrag.geometry.io.NamedMesh;
import org.voxdrag.model.data.PackedGround;
import org.voxdrag.model.rules.Parameter;

/** Reads a mesh or a height map into what a study holds of it. */
public final class GroundFiles {
    private GroundFiles() {}

    /** The endings of the files that can be read, without the dot. */
    public static List<String> extensions() {
        return Stream.concat(MeshFiles.extensions().stream(), HeightMapFile.EXTENSIONS.stream())
                .toList();
    }

    public static PackedGround read(Path file, Progress progress) {
        String name = Parameter.storable(String.valueOf(file.getFileName())).replace('\n', ' ');
        String ending = name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "").replaceFirst(".*\\.", "");
        if (Files.exists(file)
                && !HeightMapFile.isOne(file)
                && !MeshFiles.extensions().contains(ending)) {
            throw new InputException(file + ": not a mesh or a height map that Voxdrag reads; the name must end in ."
                    + String.join(", .", extensions()));
        }
        PackedGround.Contents contents = HeightMapFile.isOne(file)
                ? map(file, name, progress.slice(0, 0.7))
                : mesh(file, name, progress.slice(0, 0.7));
        progress.report("Packing " + name, 0.7);
        return PackedGround.of(contents);
    }

    private static PackedGround.Contents map(Path file, String name, Progress progress) {
        HeightMapFile read = HeightMapFile.read(file, progress);
        return new PackedGround.Contents(name, List.of(), MeshAxes.DEFAULT, Optional.of(read.map()), read.findings());
    }

    private static PackedGround.Contents mesh(Path file, String name, Progress progress) {
        MeshFile read = MeshFiles.openGround(file, progress);
        MeshContents contents = read.contents(MeshAxes.DEFAULT);

        return new PackedGround.Contents(
                name,
                contents.pieces().stream()
                        .map(piece ->
                                new NamedMesh(Parameter.storable(piece.name()).replace('\n', ' '), piece.mesh()))
                        .toList(),
                read.axes(MeshAxes.DEFAULT),
                Optional.empty(),
                contents.findings().stream()
                        .filter(found -> !found.subject().equals("colours"))
                        .map(found -> new Finding(
                                found.kind(),
                                "road.mesh",
                                found.message().replaceFirst("^" + Pattern.quote(file.getFileName() + ": "), "")))
                        .toList());
    }
}
