package org.voxdrag.render;

import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL3;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.FrustumIntersection;
import org.voxdrag.geometry.Bounds;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;

/** Draws a {@link Landscape} and the paint on it: lit by its slopes, with a grid, the vehicle's shadow and haze. */
final class LandscapePass {
    private final GL3 gl;
    private final ShaderProgram program;
    private final ShadowMap shadow;
    private final MeshCache meshes;
    private final int budget;

    /** @param budget about how many of the terrain's triangles a picture may have */
    LandscapePass(GL3 gl, int budget) {
        this.gl = gl;
        this.budget = budget;
        program = new ShaderProgram(gl, "land");
        shadow = new ShadowMap(gl);
        meshes = new MeshCache(gl, Integer.MAX_VALUE);
    }

    /** Frees what the scene does not have, and casts its shadow. Call this for every scene, before its framebuffer is bound. */
    void begin(Scene scene, Vec3 target) {
        Optional<Landscape> land = scene.landscape();
        Set<Mesh> used = new HashSet<>();
        land.ifPresent(shown -> {
            used.add(MeshInstance.SQUARE);
            used.addAll(shown.relief());

            shown.raised().forEach(prop -> used.add(prop.mesh()));
        });
        TerrainTiles terrain = land.map(Landscape::terrain).orElse(TerrainTiles.NONE);
        meshes.keepOnly(mesh -> used.contains(mesh) || terrain.owns(mesh));
        shadow.cast(land.isPresent() ? scene.vehicle() : List.of(), scene, target);
    }

    void draw(Scene scene, Landscape land, List<MeshInstance> props, Perspective view) {
        Vec3 target = view.target();
        Predicate<Bounds> seen = seenIn(view);
        int road = view.backdrop().road();
        view.useWithGrid(program, scene)
                .set("sun", shadow.matrix())
                .set("daylight", view.backdrop().daylight())
                .set("shading", 0);
        gl.glEnable(GL.GL_DEPTH_TEST);
        // The plane gives way to what lies in it, and to the hollows of a relief.
        gl.glEnable(GL.GL_POLYGON_OFFSET_FILL);
        gl.glPolygonOffset(1, 4);
        List<Mesh> shape = land.terrain().parts().isEmpty() ? land.relief() : List.of();
        gl.glDepthMask(shape.isEmpty());
        if (land.endless()) {
            Vec3 under = new Vec3(target.x(), target.y(), 0);
            Vec3 half = Vec3.X.times(view.reach());
            meshes.draw(
                    Stream.of(MeshInstance.stripe(
                            under.minus(half), under.plus(half), 2 * view.reach(), road, MeshInstance.Finish.PAINT)),
                    target);
        }
        gl.glDepthMask(true);
        meshes.draw(placed(shape, seen, road, 0), target);
        gl.glDisable(GL.GL_DEPTH_TEST);
        meshes.draw(props.stream().filter(prop -> prop.finish() == MeshInstance.Finish.PAINT), target);
        gl.glEnable(GL.GL_DEPTH_TEST);
        gl.glPolygonOffset(0, 0);
        List<Mesh> tiles = land.terrain().choose(seen, view.camera().eye(), view.pixels(), budget);
        meshes.draw(
                placed(tiles, seen, Dots.colour(List.of(road, view.backdrop().grid()), 0.12), 1), target);
        gl.glPolygonOffset(-1, -4);
        meshes.draw(land.raised().stream(), target);
        shade(placed(land.relief(), seen, road, 1), target);
        gl.glDisable(GL.GL_POLYGON_OFFSET_FILL);
    }

    /** Multiplies what is there by twice the colour. */
    private void shade(Stream<MeshInstance> shading, Vec3 target) {
        program.set("shading", 1);
        gl.glEnable(GL.GL_BLEND);
        gl.glBlendFunc(GL.GL_DST_COLOR, GL.GL_SRC_COLOR);
        gl.glDepthMask(false);
        meshes.draw(shading, target);
        gl.glDepthMask(true);
        gl.glBlendFunc(GL.GL_SRC_ALPHA, GL.GL_ONE_MINUS_SRC_ALPHA);
        gl.glDisable(GL.GL_BLEND);
    }

    private static Stream<MeshInstance> placed(
            List<Mesh> meshes, Predicate<Bounds> seen, int colour, double ownColours) {
        return meshes.stream()
                .filter(mesh -> mesh.triangleCount() > 0 && seen.test(mesh.bounds()))
                .map(mesh -> new MeshInstance(mesh, Transform.IDENTITY, colour, ownColours, MeshInstance.Finish.LIT));
    }

    private static Predicate<Bounds> seenIn(Perspective view) {
        FrustumIntersection frustum = new FrustumIntersection(view.matrix());
        return box -> {
            Vec3 low = box.min().minus(view.target());
            Vec3 high = box.max().minus(view.target());
            return frustum.testAab(
                    (float) low.x(), (float) low.y(), (float) low.z(), (float) high.x(), (float) high.y(), (float)
                            high.z());
        };
    }
}
