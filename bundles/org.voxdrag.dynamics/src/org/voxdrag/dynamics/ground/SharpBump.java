package org.voxdrag.dynamics.ground;

import java.util.Optional;
import org.voxdrag.dynamics.Road;
import org.voxdrag.dynamics.Terrain;
import org.voxdrag.geometry.MeshBuilder;
import org.voxdrag.geometry.Vec3;

/** A road's bump as triangles, for one that a single ray would get wrong. */
public final class SharpBump {
    /** A bump is sharp where its crest has a smaller radius than this, in m, or where it rises more steeply than this. */
    private static final double LEAST_RADIUS = 0.5;

    private static final double STEEPEST = 0.5;
    private static final int FACETS = 64;
    /** To each side, in m. */
    private static final double HALF_WIDTH = 2000;

    private SharpBump() {}

    /** @param height of the bump, and below 0 for a dip */
    public static boolean isSharp(double height, double length) {
        double wave = 2 * Math.PI / length;
        double steepest = height / 2 * wave;
        return steepest > STEEPEST || steepest * wave > 1 / LEAST_RADIUS;
    }

    /** Empty for a gentle bump, for a dip, and where there is none. */
    public static Optional<Terrain.Part> of(Road road) {
        if (!isSharp(road.bumpHeight(), road.bumpLength())) {
            return Optional.empty();
        }
        MeshBuilder builder = new MeshBuilder();
        Vec3 left = Vec3.Y.times(HALF_WIDTH);
        for (int i = 0; i < FACETS; i++) {
            Vec3 from = point(road, i);
            Vec3 to = point(road, i + 1);
            builder.quad(from.minus(left), to.minus(left), to.plus(left), from.plus(left));
        }
        return Optional.of(new Terrain.Part("Bump", builder.build(), 1));
    }

    private static Vec3 point(Road road, int facet) {
        double x = road.bumpStart() + road.bumpLength() * facet / FACETS;
        return new Vec3(x, 0, road.height(x));
    }
}
