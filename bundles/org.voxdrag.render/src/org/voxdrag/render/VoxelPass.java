package org.voxdrag.render;

import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4f;
import org.voxdrag.aero.AeroState;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.base.lang.Optionals;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;

/** Draws voxels as dots, and the lines and marks that go with them. */
final class VoxelPass {
    private final GL3 gl;
    private final Map<Dots, Vertices> layers = new IdentityHashMap<>();
    private final ShaderProgram dots;
    private final ShaderProgram lines;
    private final Vertices voxels;
    private final Vertices marks;
    private final Vertices strokes;
    private final int budget;
    private @Nullable VoxelLayout uploaded;
    private int[] drawn = new int[0];
    private int density = 1;

    /** What the voxels' states on the graphics card were made from. */
    private List<Object> coloured = List.of();

    /** Of more voxels than the budget, an even share is drawn, with all that were placed by hand if they are few. */
    VoxelPass(GL3 gl, int budget) {
        this.gl = gl;
        this.budget = budget;
        dots = new ShaderProgram(gl, "voxel");
        lines = new ShaderProgram(gl, "line");
        voxels = new Vertices(gl);
        marks = new Vertices(gl);
        strokes = new Vertices(gl);
    }

    /** How many pixels make a point, in which the least and the greatest dots are measured. */
    void setDensity(int pixels) {
        density = pixels;
    }

    /** @param pixels how many pixels a metre covers at a distance of one metre */
    void draw(Scene scene, Matrix4f matrix, Camera camera, Transform pose, double pixels) {
        dots.use(matrix)
                .set("model", pose)
                .set("eye", camera.eye().minus(camera.target()))
                .set("pixels", pixels)
                .set("density", density)
                .set("bias", 0.002 / camera.setback())
                .set("ring", 0)
                .set("chosen", scene.dots().isEmpty() ? 0 : 1);
        if (scene.dots().isEmpty()) {
            drawVoxels(scene);
        }
        layers.entrySet().removeIf(layer -> {
            boolean stale = !scene.dots().contains(layer.getKey());
            if (stale) {
                layer.getValue().delete();
            }
            return stale;
        });
        for (Dots layer : scene.dots()) {
            layers.computeIfAbsent(
                            layer,
                            absent -> new Vertices(gl)
                                    .attribute(0, 3, layer.places())
                                    .attribute(1, 1, layer.sizes())
                                    .attribute(2, 1, layer.colours()))
                    .draw(GL.GL_POINTS);
        }
        lines.use(matrix).set("model", pose).colour("colour", Scene.SHADOWED);
        scene.dots().forEach(layer -> strokes.attribute(0, 3, layer.lines()).draw(GL.GL_LINES));
    }

    private void drawVoxels(Scene scene) {
        boolean byForce = scene.peakPressure() > 0;
        List<Object> source = List.of(scene.voxels(), Optionals.of(scene.air()), scene.peakPressure());
        if (!source.equals(coloured)) {
            if (scene.voxels() != uploaded) {
                upload(scene.voxels());
            }
            voxels.attribute(2, 1, states(scene, byForce));
            coloured = source;
        }
        colours(
                Scene.SHADOWED,
                byForce ? Scene.TRAILING : Scene.IDLE,
                byForce ? Scene.RAMP : Collections.nCopies(3, Scene.LEADING));
        voxels.draw(GL.GL_POINTS);
    }

    private float[] states(Scene scene, boolean byForce) {
        AeroState air = scene.air();
        float[] states = new float[drawn.length];
        for (int i = 0; i < drawn.length; i++) {
            if (air != null && air.isLeading(drawn[i])) {
                states[i] = 1 + (byForce ? (float) (air.pressure(drawn[i]) / scene.peakPressure()) : 0);
            } else if (air != null && byForce && air.isShadowed(drawn[i])) {
                states[i] = -1;
            }
        }
        return states;
    }

    /** Call this with a cleared depth buffer, so that a mark shows through the body. */
    void drawMarks(Scene scene, Matrix4f camera, Transform pose) {
        dots.use(camera).set("model", pose).set("ring", 1).set("chosen", 0);
        colours(Scene.MARK, Scene.MARK, Collections.nCopies(3, Scene.MARK));
        marks.attribute(0, scene.marks()).draw(GL.GL_POINTS);
    }

    private void upload(VoxelLayout layout) {
        int stride = Dots.stride(layout.size(), budget);
        boolean few = IntStream.range(0, layout.size()).filter(layout::isByHand).count() <= Dots.MOST_OUTLINED;
        drawn = IntStream.range(0, layout.size())
                .filter(i -> i % stride == 0 || few && layout.isByHand(i))
                .toArray();
        List<Vec3> places = new ArrayList<>();
        float[] sizes = new float[drawn.length];
        for (int i = 0; i < drawn.length; i++) {
            Voxel voxel = layout.voxel(drawn[i]);
            places.add(voxel.position());
            // The sign tells the shader that the voxel was placed by hand.
            sizes[i] = (float)
                    (few && layout.isByHand(drawn[i])
                            ? -Math.sqrt(voxel.area()) - 1e-6
                            : Math.sqrt(stride * voxel.area()));
        }
        voxels.attribute(0, places).attribute(1, 1, sizes);
        uploaded = layout;
    }

    private void colours(int shadowed, int trailing, List<Integer> ramp) {
        dots.colour("shadowed", shadowed).colour("trailing", trailing);
        dots.colour("low", ramp.get(0)).colour("middle", ramp.get(1)).colour("high", ramp.get(2));
    }
}
