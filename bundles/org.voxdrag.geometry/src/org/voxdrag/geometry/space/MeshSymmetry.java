package org.voxdrag.geometry.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.RayTree;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;

/**
 * The maps that take a surface exactly onto itself: mirrors across the three axes, and turns about a line along x, as
 * three or five fins have.
 */
public final class MeshSymmetry {
    /** An image may miss the surface by this share of the mesh's distance from the origin, which is rounding. */
    private static final double ROUNDING = 2e-6;

    /** So many triangles, at most, are tried for each map. */
    private static final int PROBES = 2000;

    /** A direction that no map leaves alone. The side of the body that lies toward it stands for the others. */
    private static final Vec3 TOWARD = new Vec3(0.31, 0.17, 0.93);

    private final Mesh mesh;
    private final Vec3 centre;
    private final double tolerance;
    private final List<Transform> maps = new ArrayList<>(List.of(Transform.IDENTITY));

    /** @param foreAndAft whether the mirror that swaps the front and the back is wanted too */
    public MeshSymmetry(Mesh mesh, boolean foreAndAft) {
        this.mesh = mesh;
        centre = centroid(mesh);
        tolerance = ROUNDING
                * (mesh.bounds().centre().length() + mesh.bounds().size().length());
        if (!centre.isFinite()) {
            return;
        }
        Vec3 offCentre = centre.minus(mesh.bounds().centre());
        boolean sideways = Math.abs(offCentre.y()) < tolerance && add(Transform.scaling(1, -1, 1), 2);
        boolean upright = Math.abs(offCentre.z()) < tolerance && add(Transform.scaling(1, 1, -1), 2);
        if (!(sideways && upright) && !addTurns(3) && !addTurns(5) && maps.size() == 1) {
            addTurns(2);
        }
        if (foreAndAft && Math.abs(offCentre.x()) < tolerance) {
            add(Transform.scaling(-1, 1, 1), 2);
        }
    }

    private static Vec3 centroid(Mesh mesh) {
        Vec3 sum = Vec3.ZERO;
        double area = 0;
        for (int t = 0; t < mesh.triangleCount(); t++) {
            double own = mesh.areaVector(t).length();
            sum = sum.plus(mesh.centroid(t).times(own));
            area += own;
        }
        return sum.times(1 / area);
    }

    private boolean addTurns(int count) {
        Transform turn = Transform.rotation(2 * Math.PI / count, 0, 0);
        // Comparing two extents is far quicker than the search for nearest points, and rules out most shapes.
        return Math.abs(reach(Vec3.Z) - reach(turn.zAxis())) < tolerance && add(turn, count);
    }

    private double reach(Vec3 direction) {
        return Arrays.stream(mesh.project(direction)).max().orElse(0) - centre.dot(direction);
    }

    /** Adds a map about the centre, which repeats after so many times, if the surface has it. */
    private boolean add(Transform about, int period) {
        Transform map = Transform.translation(centre.times(-1)).then(about).then(Transform.translation(centre));
        boolean holds = IntStream.iterate(0, t -> t < mesh.triangleCount(), t -> t + 1 + mesh.triangleCount() / PROBES)
                .allMatch(t -> mesh.rays().isNear(map.point(mesh.centroid(t)), tolerance));
        int known = maps.size();
        for (int i = 0; holds && i < (period - 1) * known; i++) {
            maps.add(maps.get(i).then(map));
        }
        return holds;
    }

    /** All of them; the first leaves everything where it is. */
    public List<Transform> maps() {
        return List.copyOf(maps);
    }

    /** The map that takes a point of the surface, with the normal of its side, to the one that stands for all its images. */
    public Transform fold(Vec3 point, Vec3 normal) {
        // The normal tells the two sides of a sheet apart that lies in a mirror.
        Vec3 outside = point.minus(centre).plus(normal.times(10 * tolerance));
        Transform best = Transform.IDENTITY;
        for (Transform map : maps) {
            if (map.direction(outside).dot(TOWARD) > best.direction(outside).dot(TOWARD)) {
                best = map;
            }
        }
        return best;
    }

    /** The place on the mesh where a point's image lies; empty where a detail of the mesh is not symmetric after all. */
    public Optional<RayTree.Hit> image(Transform map, Vec3 point) {
        return mesh.rays().nearest(map.point(point), 2 * tolerance);
    }

    /** The mean of a point's images, which lies in every mirror and on the axis of every turn. */
    public Vec3 centred(Vec3 point) {
        return maps.stream()
                .map(map -> map.point(point))
                .reduce(Vec3.ZERO, Vec3::plus)
                .times(1.0 / maps.size());
    }
}
