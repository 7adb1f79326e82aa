package org.voxdrag.render;

import org.joml.Matrix4f;
import org.voxdrag.geometry.Vec3;

/**
 * How one picture is seen.
 *
 * @param matrix for points that are given from the camera's target
 * @param pixels how many pixels a metre covers at a distance of one metre
 * @param reach how far from the target the ground has faded into the sky, in m
 */
record Perspective(Camera camera, Matrix4f matrix, double pixels, double reach, Backdrop backdrop) {
    static Perspective of(Scene scene, Camera camera, Backdrop backdrop, int width, int height) {
        double reach = Math.max(
                9 * camera.distance(), scene.landscape().map(Landscape::reach).orElse(0.0));
        // OpenGL's rows run upward, so the picture is drawn upside down.
        Matrix4f matrix = new Matrix4f().scaling(1, -1, 1).mul(camera.matrix(width, height, reach));
        return new Perspective(camera, matrix, camera.pixels(width, height), reach, backdrop);
    }

    Vec3 target() {
        return camera.target();
    }

    /** Puts a program to use, and tells it of the eye and the haze. */
    ShaderProgram use(ShaderProgram program) {
        return program.use(matrix)
                .set("eye", camera.eye().minus(target()))
                .set("reach", reach)
                .colour("sky", backdrop.sky());
    }

    /** Puts a program to use, and tells it also of the grid on the ground, whose cells suit the size of the vehicle. */
    ShaderProgram useWithGrid(ShaderProgram program, Scene scene) {
        double size = Math.max(1e-3, scene.footprint().size().length());
        double cell = Math.pow(10, Math.round(Math.log10(size / 4)));
        Vec3 target = target();
        return use(program)
                .set("offset", new Vec3(target.x() % (10 * cell), target.y() % (10 * cell), target.z()))
                .set("cell", cell)
                .colour("lines", backdrop.grid());
    }
}
