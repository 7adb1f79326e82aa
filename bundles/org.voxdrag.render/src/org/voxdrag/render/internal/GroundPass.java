package org.voxdrag.render.internal;

import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL3;
import org.joml.Matrix4f;
import org.voxdrag.geometry.Vec3;

/** Draws the road as a grid that fades into the sky, with a soft shadow under the vehicle. */
final class GroundPass {

    private final Program program;
    private final Vertices square;

    GroundPass(GL3 gl) {
        program = new Program(gl, "ground");
        square = new Vertices(gl).attribute(0, 2, new float[] {-1, -1, 1, -1, -1, 1, 1, 1});
    }

    void draw(Scene scene, Matrix4f matrix, Camera camera, Backdrop backdrop) {
        double size = Math.max(1e-3, scene.footprint().size().length());
        double cell = Math.pow(10, Math.round(Math.log10(size / 4)));
        Vec3 target = camera.target();
        Vec3 heading = new Vec3(scene.pose().xAxis().x(), scene.pose().xAxis().y(), 0).unit();
        program.use(matrix)
                .set("offset", new Vec3(target.x() % (10 * cell), target.y() % (10 * cell), target.z()))
                .set("cell", cell)
                .set("reach", camera.reach())
                .set(
                        "shadowCentre",
                        scene.pose().point(scene.footprint().centre()).minus(target))
                .set("shadowSize", scene.footprint().size().times(0.5).plus(new Vec3(1e-6, 1e-6, 0)))
                .set("heading", heading)
                .colour("sky", backdrop.sky())
                .colour("road", backdrop.road())
                .colour("lines", backdrop.grid());
        square.draw(GL.GL_TRIANGLE_STRIP);
    }
}
