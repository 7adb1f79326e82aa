package org.voxdrag.dynamics;

import java.util.ArrayList;
import java.util.List;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.MeshBuilder;
import org.voxdrag.geometry.Vec3;

/**
 * A ramp along x. It curves up from its foot along a circle over half of its height, so that a nose does not dig in, and is straight from there to its lip.
 *
 * @param angle of its straight part, in rad
 * @param height of its lip above its foot, in m
 * @param foot the middle of its lowest edge
 * @param width in m
 */
public record Ramp(double angle, double height, Vec3 foot, double width) {
    private static final int CURVED_FACETS = 40;
    private static final int DECK = 0xD98E32;
    private static final int LIP = 0xF4F1E8;
    private static final int SIDES = 0x8A5A22;

    /** Of the curved part, in m. */
    public double radius() {
        return height / 4 / Math.pow(Math.sin(angle / 2), 2);
    }

    /** The middle of its highest edge. */
    public Vec3 lip() {
        return foot.plus(new Vec3(radius() * Math.sin(angle) + height / 2 / Math.tan(angle), 0, height));
    }

    /** Its deck, its sides and its back, with a pale band along the lip. */
    public Mesh mesh() {
        List<Vec3> line = new ArrayList<>();
        for (int i = 0; i <= CURVED_FACETS; i++) {
            double turn = angle * i / CURVED_FACETS;
            line.add(foot.plus(new Vec3(Math.sin(turn), 0, 1 - Math.cos(turn)).times(radius())));
        }
        line.add(lip().times(0.85).plus(line.get(CURVED_FACETS).times(0.15)));
        line.add(lip());
        Vec3 left = Vec3.Y.times(width / 2);
        MeshBuilder builder = new MeshBuilder();
        for (int i = 1; i < line.size(); i++) {
            Vec3 from = line.get(i - 1);
            Vec3 to = line.get(i);
            builder.colour(i == line.size() - 1 ? LIP : DECK)
                    .quad(from.minus(left), to.minus(left), to.plus(left), from.plus(left));
            wall(builder, from.minus(left), to.minus(left));
            wall(builder, to.plus(left), from.plus(left));
        }
        wall(builder, lip().minus(left), lip().plus(left));
        return builder.build();
    }

    private void wall(MeshBuilder builder, Vec3 from, Vec3 to) {
        builder.colour(SIDES)
                .quad(new Vec3(from.x(), from.y(), foot.z()), new Vec3(to.x(), to.y(), foot.z()), to, from);
    }
}
