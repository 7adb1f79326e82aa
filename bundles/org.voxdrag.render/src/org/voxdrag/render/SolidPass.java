package org.voxdrag.render;

import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL3;
import java.util.List;

/** Draws shaded meshes. */
final class SolidPass {
    private static final double GHOST_OPACITY = 0.2;

    private final GL3 gl;
    private final ShaderProgram program;
    private final MeshCache meshes;

    /** A scene of more triangles than the budget is drawn coarser. */
    SolidPass(GL3 gl, int budget) {
        this.gl = gl;
        meshes = new MeshCache(gl, budget);
        program = new ShaderProgram(gl, "solid");
    }

    /** @param all that this picture has */
    void begin(List<MeshInstance> all, Perspective view) {
        meshes.begin(all);
        view.use(program);
    }

    /**
     * Draws the props that have one finish.
     *
     * @param fading whether they fade into the sky with the road
     */
    void draw(List<MeshInstance> props, MeshInstance.Finish finish, boolean fading, Perspective view) {
        boolean ghost = finish == MeshInstance.Finish.GHOST;
        program.use(view.matrix())
                .set("lit", finish == MeshInstance.Finish.PAINT ? 0 : 1)
                .set("fading", fading ? 1 : 0)
                .set("opacity", ghost ? GHOST_OPACITY : 1);
        if (ghost) {
            gl.glEnable(GL.GL_BLEND);
        }
        gl.glDepthMask(!ghost);
        meshes.draw(props.stream().filter(prop -> prop.finish() == finish), view.target());
        gl.glDepthMask(true);
        gl.glDisable(GL.GL_BLEND);
    }
}
