package org.voxdrag.render.internal;

import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL3;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Matrix4f;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Primitive;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;

/** Draws the shaded meshes and the solid arrows. */
final class SolidPass {
    private static final Mesh SHAFT =
            new Primitive.Cylinder(0.5, 1).mesh().transformed(Transform.translation(Vec3.X.times(0.5)));
    private static final Mesh HEAD =
            new Primitive.Cone(0.5, 1).mesh().transformed(Transform.translation(Vec3.X.times(0.5)));

    private final GL3 gl;
    private final Program program;
    private final int budget;
    private final Map<Mesh, Vertices> uploaded = new IdentityHashMap<>();

    /** A scene of more triangles than the budget is drawn coarser. */
    SolidPass(GL3 gl, int budget) {
        this.gl = gl;
        this.budget = budget;
        program = new Program(gl, "solid");
    }

    void drawItems(Scene scene, Matrix4f camera, Vec3 eye, Transform pose) {
        Set<Mesh> used = scene.items().stream().map(Scene.Item::mesh).collect(Collectors.toSet());
        uploaded.entrySet().removeIf(entry -> {
            boolean stale = !used.contains(entry.getKey()) && entry.getKey() != SHAFT && entry.getKey() != HEAD;
            if (stale) {
                entry.getValue().delete();
            }
            return stale;
        });
        boolean heavy = used.stream().mapToLong(Mesh::triangleCount).sum() > budget;
        // A surface of area A gathered onto cells of size c keeps about 2.5 A / c² triangles.
        double cell = heavy && !uploaded.keySet().containsAll(used)
                ? Math.sqrt(2.5 * used.stream().mapToDouble(Mesh::area).sum() / budget)
                : 0;
        program.use(camera).set("eye", eye);
        for (Scene.Item item : scene.items()) {
            draw(
                    item.mesh(),
                    item.mesh().triangleCount() > budget / 10 ? cell : 0,
                    item.pose().then(pose),
                    item.colour());
        }
    }

    void drawArrows(Scene scene, Matrix4f camera, Vec3 eye, Transform pose) {
        program.use(camera).set("eye", eye);
        for (Scene.Arrow arrow : scene.arrows()) {
            Vec3 whole = arrow.tip().minus(arrow.tail());
            if (whole.length() > arrow.thickness() / 2) {
                Vec3 head = whole.unit().times(Math.min(whole.length(), 4.5 * arrow.thickness()));
                Vec3 side = whole.perpendicular().times(arrow.thickness());
                Vec3 up = whole.unit().cross(side);
                draw(SHAFT, 0, new Transform(whole.minus(head), side, up, arrow.tail()).then(pose), arrow.colour());
                draw(
                        HEAD,
                        0,
                        new Transform(
                                        head,
                                        side.times(2.6),
                                        up.times(2.6),
                                        arrow.tip().minus(head))
                                .then(pose),
                        arrow.colour());
            }
        }
    }

    private void draw(Mesh mesh, double cell, Transform pose, int colour) {
        program.set("model", pose).colour("colour", colour);
        uploaded.computeIfAbsent(mesh, absent -> new ShadedMesh(mesh, cell).upload(gl))
                .draw(GL.GL_TRIANGLES);
    }
}
