package org.voxdrag.geometry.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.voxdrag.base.Finding;
import org.voxdrag.base.InputException;
import org.voxdrag.base.io.Limit;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.MeshBuilder;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.geometry.io.NamedMesh;

/** Gathers the triangles of one file under their names. */
public final class MeshPieces extends MeshSink {
    /** So many triangles or vertices fit in any heap that the product runs in. */
    private static final int LARGE = 1_500_000;
    /** Past this many, the names are those of patches rather than parts, and the file becomes one piece. */
    private static final int MAX_PIECES = 100;

    private final String fileName;
    private final Map<String, MeshBuilder> pieces = new LinkedHashMap<>();
    private MeshBuilder current = new MeshBuilder();
    private final Runnable trial;
    private boolean tried;
    private int colour = Mesh.NO_COLOUR;
    private final NumberedVertices vertices = new NumberedVertices();

    /** @param trial holds the whole file to the limits; it is run once the file turns out to be large */
    public MeshPieces(String fileName, Limit mostTriangles, Runnable trial) {
        super(mostTriangles);
        this.fileName = fileName;
        this.trial = trial;
        pieces.put(fileName, current);
    }

    @Override
    void select(String name) {
        if (pieces.size() <= MAX_PIECES + 1) {
            current = pieces.computeIfAbsent(name.isBlank() ? fileName : name, key -> new MeshBuilder());
        }
    }

    @Override
    boolean keepsColours() {
        return true;
    }

    @Override
    void colour(int rgb) {
        colour = rgb;
    }

    @Override
    void addVertex(Vec3 place, int rgb) {
        super.addVertex(place, rgb);
        tryIfLarge(vertexCount());
        vertices.add(place, rgb);
    }

    @Override
    void face(int[] numbers, int corners) {
        int material = colour;
        colour = vertices.colour(numbers, corners, material);
        if (corners == 3) {
            super.face(numbers, corners);
            tryIfLarge(triangleCount());
            vertices.triangle(numbers[0], numbers[1], numbers[2], current.colour(colour));
        } else {
            polygon(Arrays.stream(numbers, 0, corners).mapToObj(vertices::place).toList());
        }
        colour = material;
    }

    @Override
    void triangle(Vec3 a, Vec3 b, Vec3 c) {
        super.triangle(a, b, c);
        tryIfLarge(triangleCount());
        current.colour(colour).triangle(a, b, c);
    }

    @Override
    void polygon(List<Vec3> corners) {
        if (corners.size() == 3) {
            triangle(corners.get(0), corners.get(1), corners.get(2));
        } else {
            EarClipping.triangulate(corners, this);
        }
    }

    private void tryIfLarge(long count) {
        if (count > LARGE && !tried) {
            tried = true;
            trial.run();
        }
    }

    public List<NamedMesh> build(Transform transform) {
        List<NamedMesh> meshes = new ArrayList<>();
        pieces.forEach((name, builder) -> {
            Mesh mesh = builder.build().transformed(transform);
            if (!(mesh.bounds().size().length() < 1e9)) {
                throw new InputException(
                        "it has a coordinate that is not a number, or is over a million kilometres across");
            }
            if (IntStream.range(0, mesh.triangleCount())
                    .anyMatch(t -> mesh.areaVector(t).length() > 0)) {
                meshes.add(new NamedMesh(name, mesh));
            }
        });
        if (meshes.isEmpty()) {
            throw new InputException(Stream.concat(
                            Stream.of(triangleCount() == 0 ? "it holds no faces" : "none of its faces has any area"),
                            findings().stream()
                                    .filter(finding -> !finding.figures().isEmpty())
                                    .map(Finding::message))
                    .collect(Collectors.joining("; ")));
        }
        if (pieces.size() > MAX_PIECES + 1) {
            report(new Finding(
                    Finding.Kind.LEFT_OUT,
                    "names",
                    "it has more than " + MAX_PIECES + " named pieces, so they were joined into one part",
                    List.of()));
        }
        if (meshes.size() == 1 || pieces.size() > MAX_PIECES + 1) {
            return List.of(new NamedMesh(fileName, welded(meshes)));
        }
        return meshes;
    }

    private static Mesh welded(List<NamedMesh> meshes) {
        return meshes.size() == 1
                ? meshes.get(0).mesh()
                : Mesh.join(meshes.stream().map(NamedMesh::mesh).toList()).filtered(triangle -> true);
    }
}
