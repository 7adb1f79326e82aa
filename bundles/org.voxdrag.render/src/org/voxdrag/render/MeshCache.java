package org.voxdrag.render;

import com.jogamp.opengl.GL3;
import java.nio.FloatBuffer;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;

/** Meshes on the graphics card: each is sent once, and all its instances take one call. */
final class MeshCache {
    /** Three axes, the origin, a colour, and the strength of the mesh's own, in three numbers each. */
    private static final int INSTANCE_FLOATS = 18;

    private final GL3 gl;
    private final int budget;
    private final Map<Mesh, Vertices> uploaded = new IdentityHashMap<>();
    private double cell;

    /** A picture of more triangles than the budget is drawn coarser. */
    MeshCache(GL3 gl, int budget) {
        this.gl = gl;
        this.budget = budget;
    }

    /** Frees the meshes that this picture does not have, and chooses how coarse its new ones are drawn. */
    void begin(List<MeshInstance> all) {
        Set<Mesh> used = all.stream().map(MeshInstance::mesh).collect(Collectors.toSet());
        keepOnly(used::contains);
        boolean heavy = used.stream().mapToLong(Mesh::triangleCount).sum() > budget;
        List<Mesh> large = used.stream().filter(this::isLarge).toList();
        // A surface of area A gathered onto cells of size c keeps about 2.5 A / c² triangles.
        cell = heavy && !uploaded.keySet().containsAll(large)
                ? Math.sqrt(2.5 * large.stream().mapToDouble(Mesh::area).sum() / budget)
                : 0;
    }

    void keepOnly(Predicate<Mesh> wanted) {
        uploaded.entrySet().removeIf(entry -> {
            boolean stale = !wanted.test(entry.getKey());
            if (stale) {
                entry.getValue().delete();
            }
            return stale;
        });
    }

    private boolean isLarge(Mesh mesh) {
        return mesh.triangleCount() > budget / 10;
    }

    /** Draws with the program that is in use, in places that are given from the target. */
    void draw(Stream<MeshInstance> props, Vec3 target) {
        props.collect(Collectors.groupingBy(MeshInstance::mesh, LinkedHashMap::new, Collectors.toList()))
                .forEach((mesh, same) -> uploaded.computeIfAbsent(
                                mesh, absent -> new ShadedMesh(mesh, isLarge(mesh) ? cell : 0).upload(gl))
                        .drawInstances(instances(same, target), INSTANCE_FLOATS));
    }

    private static FloatBuffer instances(List<MeshInstance> props, Vec3 target) {
        FloatBuffer values = FloatBuffer.allocate(INSTANCE_FLOATS * props.size());
        for (MeshInstance prop : props) {
            Transform pose = prop.pose();
            for (Vec3 part : List.of(
                    pose.xAxis(),
                    pose.yAxis(),
                    pose.zAxis(),
                    pose.origin().minus(target),
                    ShaderProgram.shares(prop.colour()),
                    new Vec3(prop.ownColours(), 0, 0))) {
                values.put((float) part.x()).put((float) part.y()).put((float) part.z());
            }
        }
        return values.flip();
    }
}
