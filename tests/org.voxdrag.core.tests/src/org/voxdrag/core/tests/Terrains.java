package org.voxdrag.core.tests;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.Ground;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.Terrain;
import org.voxdrag.dynamics.scenario.RunResult;
import org.voxdrag.dynamics.scenario.ScenarioRun;
import org.voxdrag.dynamics.scenario.ScenarioSpec;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.MeshBuilder;
import org.voxdrag.geometry.Primitive;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.study.Plan;
import org.voxdrag.study.Workshop;

/** Grounds of triangles for tests. */
final class Terrains {
    private Terrains() {}

    /** A square around the origin, of cells whose inner corners are moved at random on the map, so that seams run every way. */
    static Mesh sheet(double size, int cells, DoubleBinaryOperator height) {
        Random random = new Random(cells);
        Vec3[][] points = new Vec3[cells + 1][cells + 1];
        for (int i = 0; i <= cells; i++) {
            for (int j = 0; j <= cells; j++) {
                double jitter = i % cells == 0 || j % cells == 0 ? 0 : 0.4;
                double x = (float) (size * ((i + jitter * (random.nextDouble() - 0.5)) / cells - 0.5));
                double y = (float) (size * ((j + jitter * (random.nextDouble() - 0.5)) / cells - 0.5));
                points[i][j] = new Vec3(x, y, height.applyAsDouble(x, y));
            }
        }
        MeshBuilder builder = new MeshBuilder();
        for (int i = 0; i < cells; i++) {
            for (int j = 0; j < cells; j++) {
                builder.quad(points[i][j], points[i + 1][j], points[i + 1][j + 1], points[i][j + 1]);
            }
        }
        return builder.build();
    }

    static Mesh block(Vec3 low, Vec3 high) {
        Vec3 size = high.minus(low);
        Mesh box = new Primitive.Box(size.x(), size.y(), size.z()).mesh();
        return box.transformed(Transform.translation(low.minus(box.bounds().min())));
    }

    /** An upright sheet with no thickness, from one foot to another. */
    static Mesh fence(Vec3 from, Vec3 to, double height) {
        MeshBuilder builder = new MeshBuilder();
        builder.quad(from, to, to.plus(Vec3.Z.times(height)), from.plus(Vec3.Z.times(height)));
        return builder.build();
    }

    static Terrain of(Mesh... meshes) {
        return new Terrain(parts(meshes), false);
    }

    static Terrain onPlane(Mesh... meshes) {
        return new Terrain(parts(meshes), true);
    }

    private static List<Terrain.Part> parts(Mesh... meshes) {
        return Arrays.stream(meshes)
                .map(mesh -> new Terrain.Part("part", mesh, 1))
                .toList();
    }

    /** The vehicle and the conditions of a simulation, on another ground. */
    static Simulation drive(Simulation like, Ground ground, double speed) {
        return new Simulation(like.spec(), like.conditions().on(ground), speed);
    }

    static RunResult run(Plan plan, Ground ground) {
        ScenarioSpec spec = Workshop.scenario(plan.scenarios().get(0));
        ScenarioSpec moved = new ScenarioSpec(
                spec.definition(),
                spec.speed(),
                spec.duration(),
                spec.conditions().on(ground),
                spec.manoeuvre(),
                spec.values());
        return new ScenarioRun(Runs.spec(plan.vehicles().get(0)), moved).finish("", Progress.NONE);
    }
}
