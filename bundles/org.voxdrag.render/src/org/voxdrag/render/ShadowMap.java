package org.voxdrag.render;

import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL3;
import java.util.List;
import org.joml.Matrix4f;
import org.voxdrag.geometry.Vec3;

/** The vehicle's depth as the sun sees it, from which the ground finds its shadow. */
final class ShadowMap {
    private static final int PIXELS = 256;

    /** So few pixels need no more triangles than this. */
    private static final int TRIANGLES = 12_000;

    /** Toward the sun. It stands high, so that the shadow of a jump stays in view and shows where the vehicle is. */
    private static final Vec3 SUN = new Vec3(0.12, 0.25, 1).unit();

    private final GL3 gl;
    private final ShaderProgram program;
    private final MeshCache meshes;
    private final int[] frame = new int[1];
    private final Matrix4f matrix = new Matrix4f();

    /** Its texture stays bound to the first unit, as no other is used. */
    ShadowMap(GL3 gl) {
        this.gl = gl;
        program = new ShaderProgram(gl, "depth");
        meshes = new MeshCache(gl, TRIANGLES);
        int[] texture = new int[1];
        gl.glGenTextures(1, texture, 0);
        gl.glBindTexture(GL.GL_TEXTURE_2D, texture[0]);
        gl.glTexImage2D(
                GL.GL_TEXTURE_2D,
                0,
                GL.GL_DEPTH_COMPONENT16,
                PIXELS,
                PIXELS,
                0,
                GL3.GL_DEPTH_COMPONENT,
                GL.GL_FLOAT,
                null);
        gl.glTexParameteri(GL.GL_TEXTURE_2D, GL.GL_TEXTURE_MIN_FILTER, GL.GL_LINEAR);
        gl.glTexParameteri(GL.GL_TEXTURE_2D, GL.GL_TEXTURE_MAG_FILTER, GL.GL_LINEAR);
        gl.glTexParameteri(GL.GL_TEXTURE_2D, GL.GL_TEXTURE_WRAP_S, GL.GL_CLAMP_TO_EDGE);
        gl.glTexParameteri(GL.GL_TEXTURE_2D, GL.GL_TEXTURE_WRAP_T, GL.GL_CLAMP_TO_EDGE);
        gl.glTexParameteri(GL.GL_TEXTURE_2D, GL3.GL_TEXTURE_COMPARE_MODE, GL3.GL_COMPARE_REF_TO_TEXTURE);
        gl.glGenFramebuffers(1, frame, 0);
        gl.glBindFramebuffer(GL.GL_FRAMEBUFFER, frame[0]);
        gl.glFramebufferTexture2D(GL.GL_FRAMEBUFFER, GL.GL_DEPTH_ATTACHMENT, GL.GL_TEXTURE_2D, texture[0], 0);
        gl.glDrawBuffer(GL.GL_NONE);
        gl.glReadBuffer(GL.GL_NONE);
    }

    /** Leaves its own framebuffer bound. With no casters, it only frees the old ones. */
    void cast(List<MeshInstance> casters, Scene scene, Vec3 target) {
        meshes.begin(casters);
        if (casters.isEmpty()) {
            return;
        }
        Vec3 centre = scene.pose().point(scene.footprint().centre()).minus(target);
        // The margin holds wheels that hang down, and leaves the edge of the map clear.
        float radius = (float) (0.6 * scene.footprint().size().length());
        matrix.setOrtho(-radius, radius, -radius, radius, -radius, radius)
                .lookAlong((float) -SUN.x(), (float) -SUN.y(), (float) -SUN.z(), 1, 0, 0)
                .translate((float) -centre.x(), (float) -centre.y(), (float) -centre.z());
        gl.glBindFramebuffer(GL.GL_FRAMEBUFFER, frame[0]);
        gl.glViewport(0, 0, PIXELS, PIXELS);
        gl.glClear(GL.GL_DEPTH_BUFFER_BIT);
        gl.glEnable(GL.GL_DEPTH_TEST);
        program.use(matrix);
        meshes.draw(casters.stream(), target);
    }

    /** From a place that is given from the target to the map's clip space. */
    Matrix4f matrix() {
        return matrix;
    }
}
