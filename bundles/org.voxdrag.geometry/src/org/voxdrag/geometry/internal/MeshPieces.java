package org.voxdrag.geometry.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Numbers;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.MeshBuilder;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.geometry.io.NamedMesh;

/** Gathers the triangles of one file under their names. */
public final class MeshPieces {
    static final int MAX_TRIANGLES = 20_000_000;
    /** Past this many, the names are those of patches rather than parts, and the file becomes one piece. */
    private static final int MAX_PIECES = 100;

    private final String fileName;
    private final Map<String, MeshBuilder> pieces = new LinkedHashMap<>();
    private MeshBuilder current = new MeshBuilder();
    private int triangles;

    public MeshPieces(String fileName) {
        this.fileName = fileName;
        pieces.put(fileName, current);
    }

    /** Sends the triangles that follow to the piece of this name. */
    void select(String name) {
        if (pieces.size() <= MAX_PIECES + 1) {
            current = pieces.computeIfAbsent(name.isBlank() ? fileName : name, key -> new MeshBuilder());
        }
    }

    void triangle(Vec3 a, Vec3 b, Vec3 c) {
        if (++triangles > MAX_TRIANGLES) {
            throw new InputException("it has more than the limit of " + Numbers.count(MAX_TRIANGLES) + " triangles");
        }
        current.triangle(a, b, c);
    }

    void polygon(List<Vec3> corners) {
        EarClipping.triangulate(corners, this);
    }

    public List<NamedMesh> build(Transform transform) {
        List<NamedMesh> meshes = new ArrayList<>();
        pieces.forEach((name, builder) -> {
            Mesh mesh = builder.build().transformed(transform);
            if (!(mesh.bounds().size().length() < 1e9)) {
                throw new InputException(
                        "it has a coordinate that is not a number, or is over a million kilometres across");
            }
            if (mesh.area() > 0) {
                meshes.add(new NamedMesh(name, mesh));
            }
        });
        if (meshes.isEmpty()) {
            throw new InputException(triangles == 0 ? "it holds no faces" : "none of its faces has any area");
        }
        if (meshes.size() == 1 || pieces.size() > MAX_PIECES + 1) {
            return List.of(new NamedMesh(fileName, welded(meshes)));
        }
        return meshes;
    }

    /** Stops a walk through a scene whose nodes form a loop, or multiply without end. */
    static void requireTree(int depth, int visits) {
        if (depth > 200 || visits > 1_000_000) {
            throw new InputException("its nodes form a loop, or pass the limit of 200 levels or a million instances");
        }
    }

    private static Mesh welded(List<NamedMesh> meshes) {
        return meshes.size() == 1
                ? meshes.get(0).mesh()
                : Mesh.join(meshes.stream().map(NamedMesh::mesh).toList()).filtered(triangle -> true);
    }
}
