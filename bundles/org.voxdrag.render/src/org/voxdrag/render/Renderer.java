package org.voxdrag.render;

import com.jogamp.common.util.JarUtil;
import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL3;
import com.jogamp.opengl.GLCapabilities;
import com.jogamp.opengl.GLDrawableFactory;
import com.jogamp.opengl.GLOffscreenAutoDrawable;
import com.jogamp.opengl.GLProfile;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.FileLocator;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;

/** Draws scenes with OpenGL 3.3. It belongs to the thread that made it, and that is where it must be closed. */
public final class Renderer {

    private final GLOffscreenAutoDrawable drawable;
    private final GL3 gl;
    private final Framebuffer smooth;
    private final Framebuffer quick;
    private final GroundPass ground;
    private final LandscapePass land;
    private final SolidPass solids;
    private final VoxelPass voxels;

    /** @throws NoOpenGl where there is none */
    public Renderer() {
        drawable = connect();
        gl = drawable.getGL().getGL3();
        boolean software = !drawable.getContext().isHardwareRasterizer();
        smooth = new Framebuffer(gl, 4);
        quick = software ? new Framebuffer(gl, 0) : smooth;
        ground = new GroundPass(gl);
        land = new LandscapePass(gl, software ? 40_000 : 2_000_000);
        solids = new SolidPass(gl, software ? 80_000 : 4_000_000);
        voxels = new VoxelPass(gl, software ? 25_000 : 250_000);
        gl.glEnable(GL3.GL_PROGRAM_POINT_SIZE);
        gl.glBlendFunc(GL.GL_SRC_ALPHA, GL.GL_ONE_MINUS_SRC_ALPHA);
    }

    private static GLOffscreenAutoDrawable connect() {
        try {
            findNativesInBundle();
            GLProfile profile = GLProfile.get(GLProfile.GL3);
            GLCapabilities capabilities = new GLCapabilities(profile);
            capabilities.setOnscreen(false);
            capabilities.setDoubleBuffered(false);
            GLOffscreenAutoDrawable made =
                    GLDrawableFactory.getFactory(profile).createOffscreenAutoDrawable(null, capabilities, null, 16, 16);
            made.display();
            made.getContext().makeCurrent();
            return made;
        } catch (RuntimeException | LinkageError e) {
            throw new NoOpenGl(e);
        }
    }

    /** JOGL looks for its native libraries beside its jar, which OSGi hides behind an address of its own. */
    private static void findNativesInBundle() {
        JarUtil.setResolver(address -> {
            try {
                // Equinox leaves the path unescaped, and JOGL refuses an address with a space.
                String found = FileLocator.resolve(address).toExternalForm();
                int entry = found.lastIndexOf("!/");
                File jar = new File(found.substring("jar:file:".length(), entry));
                return URI.create("jar:" + jar.toURI().toASCIIString() + found.substring(entry))
                        .toURL();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** @param rough whether a software renderer may leave edges jagged, to save time */
    public Picture draw(Scene scene, Camera camera, Backdrop backdrop, PictureSize sheet, boolean rough) {
        int width = sheet.width() * sheet.density();
        int height = sheet.height() * sheet.density();
        voxels.setDensity(sheet.density());
        Framebuffer target = rough ? quick : smooth;
        land.begin(scene, camera.target());
        target.bind(width, height);
        paint(scene, Perspective.of(scene, camera, backdrop, width, height));
        return target.read();
    }

    private void paint(Scene scene, Perspective view) {
        Transform pose = scene.pose().then(Transform.translation(view.target().times(-1)));
        List<MeshInstance> vehicle = scene.vehicle();
        List<MeshInstance> props = scene.props().stream()
                .filter(prop -> prop.finish() != MeshInstance.Finish.PAINT
                        || prop.pose().origin().minus(view.target()).length() < 1.2 * view.reach())
                .toList();
        Vec3 sky = ShaderProgram.shares(view.backdrop().sky());
        gl.glClearColor((float) sky.x(), (float) sky.y(), (float) sky.z(), 1);
        gl.glClear(GL.GL_COLOR_BUFFER_BIT | GL.GL_DEPTH_BUFFER_BIT);
        gl.glDisable(GL.GL_DEPTH_TEST);
        solids.begin(Stream.concat(vehicle.stream(), props.stream()).toList(), view);
        if (scene.landscape().isPresent()) {
            land.draw(scene, scene.landscape().get(), props, view);
        } else if (!scene.footprint().isEmpty() && scene.grounded()) {
            ground.drawRoad(scene, view);
            solids.draw(props, MeshInstance.Finish.PAINT, true, view);
            ground.drawShadow(scene, view);
        }
        gl.glEnable(GL.GL_DEPTH_TEST);
        solids.draw(vehicle, MeshInstance.Finish.LIT, false, view);
        solids.draw(props, MeshInstance.Finish.LIT, true, view);
        voxels.draw(scene, view.matrix(), view.camera(), pose, view.pixels());
        solids.draw(props, MeshInstance.Finish.GHOST, false, view);
        gl.glClear(GL.GL_DEPTH_BUFFER_BIT);
        solids.draw(vehicle, MeshInstance.Finish.THROUGH, false, view);
        solids.draw(props, MeshInstance.Finish.THROUGH, false, view);
        gl.glClear(GL.GL_DEPTH_BUFFER_BIT);
        voxels.drawMarks(scene, view.matrix(), pose);
    }

    /** The graphics card or software that draws. */
    public String name() {
        return gl.glGetString(GL.GL_RENDERER);
    }

    /** How many buffers, vertex arrays, framebuffers and programs exist, by asking OpenGL for each number in use. */
    public long objectCount() {
        int[] next = new int[1];
        gl.glGenBuffers(1, next, 0);
        gl.glDeleteBuffers(1, next, 0);
        return Stream.<IntPredicate>of(
                        gl::glIsBuffer, gl::glIsVertexArray, gl::glIsFramebuffer, gl::glIsRenderbuffer, gl::glIsProgram)
                .mapToLong(exists ->
                        IntStream.range(1, next[0] + 10_000).filter(exists).count())
                .sum();
    }

    /** Frees the context, and with it all that was sent to the graphics card. */
    public void close() {
        drawable.getContext().release();
        drawable.destroy();
    }
}
