package org.voxdrag.geometry.io;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Progress;
import org.voxdrag.base.io.Limit;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.geometry.assimp.AssimpProcess;
import org.voxdrag.geometry.internal.AssimpReader;
import org.voxdrag.geometry.internal.CadReader;
import org.voxdrag.geometry.internal.FileAxes;
import org.voxdrag.geometry.internal.GltfReader;
import org.voxdrag.geometry.internal.MeshPieces;
import org.voxdrag.geometry.internal.MeshReader;
import org.voxdrag.geometry.internal.MeshSink;
import org.voxdrag.geometry.internal.MeshStream;
import org.voxdrag.geometry.internal.ObjReader;
import org.voxdrag.geometry.internal.PlyReader;
import org.voxdrag.geometry.internal.StlReader;
import org.voxdrag.geometry.internal.VoxReader;

/** Reads a mesh file of any known format, packed with gzip or not. */
public final class MeshFiles {
    /** By ending. Each is given the file, and a way to notice that the work was cancelled. */
    private static final Map<String, BiFunction<Path, Runnable, MeshReader>> READERS = Map.ofEntries(
            Map.entry("obj", (file, look) -> new ObjReader(file)),
            Map.entry("stl", (file, look) -> new StlReader()),
            Map.entry("ply", (file, look) -> new PlyReader()),
            Map.entry("vox", (file, look) -> new VoxReader()),
            Map.entry("gltf", (file, look) -> new GltfReader(file, look)),
            Map.entry("glb", (file, look) -> new GltfReader(file, look)),
            Map.entry("fbx", (file, look) -> new AssimpReader(AssimpProcess.Job.FBX, look)),
            Map.entry("dae", (file, look) -> new AssimpReader(AssimpProcess.Job.COLLADA, look)),
            Map.entry("3mf", (file, look) -> new AssimpReader(AssimpProcess.Job.THREE_MF, look)),
            Map.entry("drc", (file, look) -> new AssimpReader(AssimpProcess.Job.DRACO, look)),
            Map.entry("step", (file, look) -> new CadReader(true, look)),
            Map.entry("stp", (file, look) -> new CadReader(true, look)),
            Map.entry("iges", (file, look) -> new CadReader(false, look)),
            Map.entry("igs", (file, look) -> new CadReader(false, look)));

    private MeshFiles() {}

    /** The endings of the files that can be read, without the dot; each may be followed by {@code .gz}. */
    public static List<String> extensions() {
        return READERS.keySet().stream().sorted().toList();
    }

    /** The file's name without its endings. */
    public static String baseName(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)\\.[^.]*(\\.gz)?$", "");
    }

    /** The file's pieces, in metres and vehicle axes. A piece with no name of its own takes the file's. */
    public static List<NamedMesh> read(Path file, MeshAxes axes, Progress progress) {
        return contents(file, axes, progress).pieces();
    }

    /** The same pieces, with what was left out of them. */
    public static MeshContents contents(Path file, MeshAxes axes, Progress progress) {
        return open(file, progress).contents(axes);
    }

    /** Reads the file, and leaves its unit and axes to be chosen. */
    public static MeshFile open(Path file, Progress progress) {
        return open(file, Limit.TRIANGLES, progress);
    }

    /** The same for a ground, which may have fewer triangles than a body. */
    public static MeshFile openGround(Path file, Progress progress) {
        return open(file, Limit.GROUND_TRIANGLES, progress);
    }

    private static MeshFile open(Path file, Limit triangles, Progress progress) {
        if (!READERS.containsKey(extension(file)) && Files.exists(file)) {
            throw new InputException(file + ": not a mesh format that Voxdrag reads; the name must end in ."
                    + String.join(", .", extensions()) + ", with or without .gz");
        }
        try {
            MeshPieces pieces = new MeshPieces(baseName(file), triangles, () -> {
                // A pipe cannot be read twice, and what another program has converted has been counted.
                if (Files.isRegularFile(file) && !isConverted(file)) {
                    read(file, new MeshSink(triangles), progress.slice(0, 0));
                }
            });
            return new MeshFile(file, pieces, read(file, pieces, progress));
        } catch (UncheckedIOException e) {
            throw InputException.of(file, "read", e.getCause());
        } catch (InputException e) {
            throw e.in(file.toString());
        }
    }

    private static FileAxes read(Path file, MeshSink sink, Progress progress) {
        Runnable look = () -> progress.report("Converting " + file.getFileName(), isConverted(file) ? 0.1 : 1);
        try (BufferedInputStream in = MeshStream.open(file, isConverted(file) ? progress.slice(0, 0.1) : progress)) {
            MeshReader reader = READERS.get(extension(file)).apply(file, look);
            reader.read(in, sink);
            return reader.axes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * The axes with what was left open filled in: x forward and z up, or by its specification z and y for glTF. An FBX or Collada
     * file has axes of its own, so they stay open here; {@link MeshFile#axes} gives them.
     */
    public static MeshAxes axesFor(Path file, MeshAxes axes) {
        return List.of("fbx", "dae").contains(extension(file)) ? axes : fill(file, axes, FileAxes.NONE);
    }

    static MeshAxes fill(Path file, MeshAxes given, FileAxes stated) {
        FileAxes own = extension(file).startsWith("gl") ? new FileAxes(0, Vec3.Z, Vec3.Y) : stated;
        return given.filledFrom(own.metresPerUnit(), own.forward(), own.up());
    }

    /** Whether reading the file needs gmsh. */
    public static boolean isCad(Path file) {
        return List.of("step", "stp", "iges", "igs").contains(extension(file));
    }

    private static boolean isConverted(Path file) {
        return isCad(file) || List.of("fbx", "dae", "3mf", "drc").contains(extension(file));
    }

    private static String extension(Path file) {
        String name =
                String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
