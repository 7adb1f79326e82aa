package org.voxdrag.study;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.voxdrag.base.Finding;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Progress;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.geometry.Bounds;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.io.MeshAxes;
import org.voxdrag.geometry.io.MeshContents;
import org.voxdrag.geometry.io.MeshFile;
import org.voxdrag.geometry.io.MeshFiles;
import org.voxdrag.geometry.io.NamedMesh;
import org.voxdrag.geometry.space.StrayTriangles;
import org.voxdrag.model.rules.Parameter;
import org.voxdrag.study.internal.HalfModel;
import org.voxdrag.study.internal.SizeCheck;

/**
 * Mesh files, read as the parts of one body.
 *
 * @param origins the file that each mesh came from
 * @param axes how the coordinates were read, in words
 * @param warnings what was left out, and what suggests the wrong unit or axes
 * @param findings the same by kind, with what was assumed
 */
public record MeshSet(
        List<NamedMesh> meshes, Map<String, Path> origins, String axes, List<String> warnings, List<Finding> findings) {
    /** The subject of the finding that gives {@link #axes}, which there is where a file has a unit of its own. */
    static final String AXES = "axes";

    private static final String SUBJECT = "mesh";

    /** What is kept of a file once it has been placed. */
    private record Placed(Path file, MeshAxes axes, String ownAxes, MeshContents contents) {
        Placed(MeshFile file, MeshAxes given) {
            this(file.path(), file.axes(given), file.ownAxes(), file.contents(given));
        }

        String describe() {
            return axes.describe() + (ownAxes.isEmpty() ? "" : " (" + ownAxes + ")");
        }
    }

    /** With warnings of which nothing is known but their words. */
    public MeshSet(List<NamedMesh> meshes, Map<String, Path> origins, String axes, List<String> warnings) {
        this(
                meshes,
                origins,
                axes,
                warnings,
                warnings.stream()
                        .map(warning -> new Finding(Finding.Kind.DOUBTFUL, SUBJECT, warning))
                        .toList());
    }

    public static MeshSet read(List<Path> files, MeshAxes axes, Progress progress) {
        return read(files, axes, ImportAs.CAR, progress);
    }

    /** What counts as an unlikely size or posture depends on what they are to become. */
    public static MeshSet read(List<Path> files, MeshAxes axes, ImportAs as, Progress progress) {
        return join(readAll(files, progress, file -> new Placed(file, axes)), as);
    }

    /** Reads the files, so that {@link #of} can try them with several axes. */
    public static List<MeshFile> open(List<Path> files, Progress progress) {
        return readAll(files, progress, file -> file);
    }

    public static MeshSet of(List<MeshFile> files, MeshAxes axes) {
        return of(files, axes, ImportAs.CAR);
    }

    public static MeshSet of(List<MeshFile> files, MeshAxes axes, ImportAs as) {
        return join(files.stream().map(file -> new Placed(file, axes)).toList(), as);
    }

    private static MeshSet join(List<Placed> files, ImportAs as) {
        List<NamedMesh> meshes = new ArrayList<>();
        Map<String, Path> origins = new HashMap<>();
        List<Finding> findings = new ArrayList<>();
        for (Placed placed : files) {
            findings.addAll(placed.contents().findings());
            for (NamedMesh piece : placed.contents().pieces()) {
                String name = Parameter.storable(piece.name());
                String free = name;
                for (int number = 2; origins.containsKey(free); number++) {
                    free = name + " " + number;
                }
                origins.put(free, placed.file());
                meshes.add(new NamedMesh(free, piece.mesh()));
            }
        }
        StrayTriangles strays = StrayTriangles.removeFrom(meshes);
        if (strays.dropped() > 0) {
            findings.add(
                    0,
                    new Finding(
                            Finding.Kind.DOUBTFUL,
                            SUBJECT,
                            "stray triangles far from the rest were left out: " + Numbers.count(strays.dropped())));
        }
        Placed first = files.get(0);
        List<NamedMesh> kept = first.axes().mirrored() ? mirror(strays.kept(), first.file(), findings) : strays.kept();
        List<String> unlikely = as == ImportAs.CAR
                ? SizeCheck.warnings(joined(kept), first.axes())
                : SizeCheck.ofBody(bounds(kept), first.axes());
        findings.addAll(
                0,
                unlikely.stream()
                        .map(warning -> new Finding(Finding.Kind.DOUBTFUL, SUBJECT, warning))
                        .toList());
        String axes = files.stream().map(Placed::describe).distinct().count() == 1
                ? first.describe()
                : files.stream()
                        .map(placed -> placed.file().getFileName() + ": " + placed.describe())
                        .collect(Collectors.joining("; "));
        if (files.stream().anyMatch(placed -> !placed.ownAxes().isEmpty())) {
            findings.add(new Finding(Finding.Kind.ASSUMED, AXES, axes));
        }
        return new MeshSet(
                kept,
                origins,
                axes,
                findings.stream()
                        .filter(finding -> finding.kind() != Finding.Kind.ASSUMED)
                        .map(Finding::message)
                        .toList(),
                List.copyOf(findings));
    }

    private static List<NamedMesh> mirror(List<NamedMesh> half, Path file, List<Finding> findings) {
        try {
            double plane = HalfModel.plane(joined(half));
            findings.add(new Finding(
                    Finding.Kind.ASSUMED,
                    "mirror",
                    "the other half is the mirror image of the model, in the plane y = " + Numbers.rounded(plane, 4)
                            + " m of the vehicle's axes"));
            return HalfModel.whole(half, bounds(half), plane);
        } catch (InputException e) {
            throw e.in(file.toString());
        }
    }

    /** Side by side; the progress is the mean of theirs. */
    private static <T> List<T> readAll(List<Path> files, Progress progress, Function<MeshFile, T> keep) {
        double[] done = new double[files.size()];
        return IntStream.range(0, files.size())
                .parallel()
                .mapToObj(i -> keep.apply(MeshFiles.open(files.get(i), (task, fraction) -> {
                    synchronized (done) {
                        done[i] = Math.max(done[i], fraction);
                        progress.report(
                                files.size() == 1 ? task : "Reading the meshes",
                                Arrays.stream(done).sum() / done.length);
                    }
                })))
                .toList();
    }

    private static Mesh joined(List<NamedMesh> meshes) {
        return Mesh.join(meshes.stream().map(NamedMesh::mesh).toList());
    }

    private static Bounds bounds(List<NamedMesh> meshes) {
        return meshes.stream().map(piece -> piece.mesh().bounds()).reduce(Bounds.EMPTY, Bounds::with);
    }

    /** Its length, width and height, in words. */
    public String size() {
        return SizeCheck.describe(bounds(meshes));
    }

    /** A warning as the window gives it, where there are fields in place of options. */
    public static String withoutOptions(String warning) {
        return warning.replaceAll("--forward[= ]", "the nose along ")
                .replaceAll(" ?--up[= ]", " up along ")
                .replace("--unit", "the unit")
                .replace("--mirror", "'Mirror the half'");
    }
}
