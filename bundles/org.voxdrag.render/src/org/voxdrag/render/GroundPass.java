package org.voxdrag.render;

import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL3;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;

/** Draws the floor of a vehicle at rest: a grid that fades into the sky, and a soft shadow. */
final class GroundPass {
    private final GL3 gl;
    private final ShaderProgram road;
    private final ShaderProgram shadow;
    private final Vertices square;

    GroundPass(GL3 gl) {
        this.gl = gl;
        road = new ShaderProgram(gl, "ground");
        shadow = new ShaderProgram(gl, "shadow");
        square = new Vertices(gl).attribute(0, 2, new float[] {-1, -1, 1, -1, -1, 1, 1, 1});
    }

    void drawRoad(Scene scene, Perspective view) {
        view.useWithGrid(road, scene).colour("road", view.backdrop().road());
        square.draw(GL.GL_TRIANGLE_STRIP);
    }

    void drawShadow(Scene scene, Perspective view) {
        Vec3 half = scene.footprint().size().times(0.5).plus(new Vec3(1e-6, 1e-6, 0));
        Vec3 centre = scene.pose().point(scene.footprint().centre());
        Vec3 ahead = scene.pose().xAxis();
        shadow.use(view.matrix())
                .set(
                        "model",
                        Transform.rotation(0, 0, Math.atan2(ahead.y(), ahead.x()))
                                .then(Transform.translation(new Vec3(centre.x(), centre.y(), 0).minus(view.target()))))
                .set("size", new Vec3(half.x(), half.y(), 0.7 * Math.min(half.x(), half.y())));
        gl.glEnable(GL.GL_BLEND);
        square.draw(GL.GL_TRIANGLE_STRIP);
        gl.glDisable(GL.GL_BLEND);
    }
}
