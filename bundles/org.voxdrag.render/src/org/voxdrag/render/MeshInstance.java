package org.voxdrag.render;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.MeshBuilder;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;

/**
 * A mesh that is placed in the road's axes. Those that share a mesh are drawn in one go, as instances of it.
 *
 * @param ownColours as for a {@link Scene.Item}
 */
public record MeshInstance(Mesh mesh, Transform pose, int colour, double ownColours, MeshInstance.Finish finish) {
    /** How a prop is drawn. */
    public enum Finish {
        /** Flat on the road, each over those before it. */
        PAINT,
        LIT,
        /** Lit, and mostly transparent. */
        GHOST,
        /** Lit, and never hidden by the body. */
        THROUGH
    }

    private static final Mesh SHAFT = turned(List.of(new Vec3(0, 0.5, 0), new Vec3(1, 0.5, 0)));
    private static final Mesh POINT = turned(List.of(new Vec3(0, 0.5, 0), new Vec3(1, 0, 0)));
    private static final Mesh BALL = turned(IntStream.rangeClosed(0, 10)
            .mapToObj(i -> new Vec3(-Math.cos(Math.PI * i / 10), Math.sin(Math.PI * i / 10), 0))
            .toList());
    static final Mesh SQUARE = square();

    /** An instance of one colour, whatever its mesh's are. */
    public MeshInstance(Mesh mesh, Transform pose, int colour, Finish finish) {
        this(mesh, pose, colour, 0, finish);
    }

    /** An outline in x and y, turned about x. It has few sides, as there may be hundreds of it. */
    private static Mesh turned(List<Vec3> outline) {
        int sides = 14;
        return new MeshBuilder()
                .loft(outline.stream()
                        .map(point -> IntStream.range(0, sides)
                                .mapToObj(i -> Transform.rotation(2 * Math.PI * i / sides, 0, 0)
                                        .point(point))
                                .toList())
                        .toList())
                .build();
    }

    private static Mesh square() {
        MeshBuilder square = new MeshBuilder();
        square.quad(new Vec3(0, -0.5, 0), new Vec3(1, -0.5, 0), new Vec3(1, 0.5, 0), new Vec3(0, 0.5, 0));
        return square.build();
    }

    /** A shaft and a head; nothing where the arrow would be shorter than it is thick. */
    public static Stream<MeshInstance> arrow(Vec3 tail, Vec3 tip, double thickness, int colour, Finish finish) {
        Vec3 whole = tip.minus(tail);
        if (!(whole.length() > thickness / 2)) {
            return Stream.empty();
        }
        Vec3 head = whole.unit().times(Math.min(whole.length(), 4.5 * thickness));
        return Stream.of(
                new MeshInstance(
                        SHAFT, along(tail, whole.unit(), whole.minus(head).length(), thickness), colour, finish),
                new MeshInstance(
                        POINT, along(tip.minus(head), whole.unit(), head.length(), 2.6 * thickness), colour, finish));
    }

    private static Transform along(Vec3 start, Vec3 direction, double length, double thickness) {
        Vec3 side = direction.perpendicular().times(thickness);
        return new Transform(direction.times(length), side, direction.cross(side), start);
    }

    public static MeshInstance rod(Vec3 from, Vec3 to, double thickness, int colour) {
        Vec3 run = to.minus(from);
        return new MeshInstance(SHAFT, along(from, run.unit(), run.length(), thickness), colour, Finish.LIT);
    }

    /** A cone that stands on a point. */
    public static MeshInstance cone(Vec3 foot, double height, int colour) {
        return new MeshInstance(POINT, along(foot, Vec3.Z, height, 0.6 * height), colour, Finish.LIT);
    }

    /** A ball that shows through the body. */
    public static MeshInstance pin(Vec3 centre, double radius, int colour) {
        return new MeshInstance(
                BALL,
                Transform.scaling(radius, radius, radius).then(Transform.translation(centre)),
                colour,
                Finish.THROUGH);
    }

    /** A flat band from one point to another. */
    public static MeshInstance stripe(Vec3 from, Vec3 to, double width, int colour, Finish finish) {
        Vec3 run = to.minus(from);
        Vec3 level = Vec3.Z.cross(run);
        Vec3 side = level.length() > 1e-3 * run.length() ? level.unit() : Vec3.Y;
        return new MeshInstance(
                SQUARE, new Transform(run, side.times(width), run.cross(side).unit(), from), colour, finish);
    }

    /** Two bands that cross, which look like a thin rod from any side and take far fewer triangles. */
    public static Stream<MeshInstance> ribbon(Vec3 from, Vec3 to, double width, int colour) {
        MeshInstance flat = stripe(from, to, width, colour, Finish.LIT);
        Transform pose = flat.pose();
        Transform upright = new Transform(
                pose.xAxis(), pose.zAxis().times(width), pose.yAxis().unit(), from);
        return Stream.of(flat, new MeshInstance(SQUARE, upright, colour, Finish.LIT));
    }

    public MeshInstance moved(Transform by) {
        return new MeshInstance(mesh, pose.then(by), colour, ownColours, finish);
    }
}
