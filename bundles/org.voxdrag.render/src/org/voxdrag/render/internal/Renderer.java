package org.voxdrag.render.internal;

import com.jogamp.common.util.JarUtil;
import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL3;
import com.jogamp.opengl.GLCapabilities;
import com.jogamp.opengl.GLDrawableFactory;
import com.jogamp.opengl.GLOffscreenAutoDrawable;
import com.jogamp.opengl.GLProfile;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.eclipse.core.runtime.FileLocator;
import org.joml.Matrix4f;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;

/** Draws scenes with OpenGL 3.3. It belongs to the thread that made it, and that is where it must be closed. */
public final class Renderer {
    private final GLOffscreenAutoDrawable drawable;
    private final GL3 gl;
    private final Framebuffer smooth;
    private final Framebuffer quick;
    private final GroundPass ground;
    private final SolidPass solids;
    private final VoxelPass voxels;

    /** Fails with a runtime exception or a linkage error where there is no OpenGL. */
    public Renderer() {
        findNativesInBundle();
        GLProfile profile = GLProfile.get(GLProfile.GL3);
        GLCapabilities capabilities = new GLCapabilities(profile);
        capabilities.setOnscreen(false);
        capabilities.setDoubleBuffered(false);
        drawable = GLDrawableFactory.getFactory(profile).createOffscreenAutoDrawable(null, capabilities, null, 16, 16);
        drawable.display();
        drawable.getContext().makeCurrent();
        gl = drawable.getGL().getGL3();
        boolean software = !drawable.getContext().isHardwareRasterizer();
        smooth = new Framebuffer(gl, 4);
        quick = software ? new Framebuffer(gl, 0) : smooth;
        ground = new GroundPass(gl);
        solids = new SolidPass(gl, software ? 80_000 : 4_000_000);
        voxels = new VoxelPass(gl, software ? 25_000 : 250_000);
        gl.glEnable(GL3.GL_PROGRAM_POINT_SIZE);
    }

    /** JOGL looks for its native libraries beside its jar, which OSGi hides behind an address of its own. */
    private static void findNativesInBundle() {
        JarUtil.setResolver(address -> {
            try {
                return FileLocator.resolve(address);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** @param moving whether another picture follows at once, so that a slow renderer may leave edges jagged */
    public Picture draw(Scene scene, Camera camera, int width, int height, boolean moving) {
        Framebuffer target = moving ? quick : smooth;
        target.bind(width, height);
        // OpenGL's rows run upward, so the picture is drawn upside down.
        Matrix4f matrix = new Matrix4f().scaling(1, -1, 1).mul(camera.matrix(width, height));
        Vec3 eye = camera.eye().minus(camera.target());
        Transform pose = scene.pose().then(Transform.translation(camera.target().times(-1)));
        int sky = GroundPass.SKY;
        gl.glClearColor((sky >> 16) / 255f, (sky >> 8 & 255) / 255f, (sky & 255) / 255f, 1);
        gl.glClear(GL.GL_COLOR_BUFFER_BIT | GL.GL_DEPTH_BUFFER_BIT);
        gl.glDisable(GL.GL_DEPTH_TEST);
        if (!scene.footprint().isEmpty() && scene.grounded()) {
            ground.draw(scene, matrix, camera);
        }
        gl.glEnable(GL.GL_DEPTH_TEST);
        solids.drawItems(scene, matrix, eye, pose);
        voxels.draw(scene, matrix, camera, pose, camera.pixels(width, height));
        if (scene.peakPressure() > 0) {
            gl.glClear(GL.GL_DEPTH_BUFFER_BIT);
        }
        solids.drawArrows(scene, matrix, eye, pose);
        gl.glClear(GL.GL_DEPTH_BUFFER_BIT);
        voxels.drawMarks(scene, matrix, pose);
        return target.read();
    }

    /** Frees the context, and with it all that was sent to the graphics card. */
    public void close() {
        drawable.getContext().release();
        drawable.destroy();
    }
}
