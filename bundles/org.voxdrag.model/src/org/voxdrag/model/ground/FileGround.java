package org.voxdrag.model.ground;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.voxdrag.base.Finding;
import org.voxdrag.base.InputException;
import org.voxdrag.base.io.Limit;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.dynamics.Terrain;
import org.voxdrag.geometry.Bounds;
import org.voxdrag.geometry.HeightMap;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.geometry.io.MeshAxes;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.data.PackedGround;

/**
 * How a file's contents become a ground in metres, about the file's own origin.
 *
 * @param unit as the user gives it; it and the two axes are empty where they are left to the file
 * @param mapSize the length, the width and the height of a height map, each 0 where it is left to the file
 */
record FileGround(String unit, String forward, String up, Vec3 mapSize) {
    /** A ground that is larger or smaller than this across, in m, is likely to have the wrong unit. */
    private static final double LARGE = 10_000;

    private static final double SMALL = 5;
    /** An image whose height is not given takes this share of its length. */
    private static final double USUAL_HEIGHT = 0.05;
    /** Steps between shades of grey that are higher than this, in m, shake a vehicle. */
    private static final double ROUGH_STEP = 0.02;

    static FileGround of(Scenario scenario) {
        return scenario.getGroundFile().contents().map().isPresent()
                ? new FileGround(
                        "", "", "", new Vec3(scenario.getMapLength(), scenario.getMapWidth(), scenario.getMapHeight()))
                : new FileGround(
                        scenario.getGroundUnit(), scenario.getGroundForward(), scenario.getGroundUp(), Vec3.ZERO);
    }

    /** @param findings takes what was assumed or is doubtful */
    List<Terrain.Part> parts(PackedGround.Contents file, boolean onPlane, List<Finding> findings) {
        findings.addAll(file.findings());
        List<Terrain.Part> parts = file.map()
                .map(map -> List.of(new Terrain.Part("Map", mesh(map, findings), 1)))
                .orElseGet(() -> placed(file, findings));
        Vec3 size = bounds(parts).size();
        double across = Math.max(size.x(), Math.max(size.y(), size.z()));
        String cure = file.map().isPresent()
                ? "; road.map.length and road.map.height give its size"
                : "; if its unit is wrong, set road.mesh.unit to m, cm, mm or in";
        if (!(across <= 1000.0 * Limit.GROUND_SIZE.most())) {
            throw new InputException("it is " + Numbers.rounded(across / 1000, 4) + " km across, and the limit is "
                    + Limit.GROUND_SIZE.most() + " km" + cure);
        }
        boolean certain =
                file.map().filter(map -> map.isSized() || mapSize.x() > 0).isPresent();
        if (!certain && (across > LARGE || across < (onPlane ? SMALL / 10 : SMALL))) {
            findings.add(new Finding(
                    Finding.Kind.DOUBTFUL,
                    "road.mesh.unit",
                    "it is " + Numbers.rounded(across, 4) + " m across" + cure));
        }
        return parts;
    }

    static Bounds bounds(List<Terrain.Part> parts) {
        return parts.stream().map(part -> part.mesh().bounds()).reduce(Bounds.EMPTY, Bounds::with);
    }

    private List<Terrain.Part> placed(PackedGround.Contents file, List<Finding> findings) {
        MeshAxes axes = MeshAxes.of(unit, forward, up, false)
                .filledFrom(
                        file.axes().metresPerUnit(),
                        file.axes().forward(),
                        file.axes().up());
        Transform change = file.axes().transform().inverse().then(axes.transform());
        List<Terrain.Part> parts = file.parts().stream()
                .map(part -> new Terrain.Part(
                        part.name(),
                        axes.equals(file.axes()) ? part.mesh() : part.mesh().transformed(change),
                        1))
                .toList();
        Vec3 size = bounds(parts).size();
        if (unit.isEmpty() || up.isEmpty()) {
            findings.add(new Finding(
                    Finding.Kind.ASSUMED,
                    "road.mesh.unit",
                    "one unit was taken as " + Numbers.plain(axes.metresPerUnit()) + " m, with "
                            + MeshAxes.name(axes.up()) + " up and " + MeshAxes.name(axes.forward())
                            + " along the road, which makes it " + Numbers.rounded(size.x(), 4) + " m long, "
                            + Numbers.rounded(size.y(), 4) + " m wide and " + Numbers.rounded(size.z(), 4)
                            + " m high"));
        }
        Vec3 facing = Levels.facing(parts);
        if (up.isEmpty()
                && Math.max(facing.x(), facing.y()) > 2 * facing.z()
                && size.z() > Math.min(size.x(), size.y())) {
            Vec3 likely = facing.x() > facing.y() ? axes.forward() : axes.up().cross(axes.forward());
            findings.add(new Finding(
                    Finding.Kind.DOUBTFUL,
                    "road.mesh.up",
                    "it seems to stand on its edge; try road.mesh.up="
                            + MeshAxes.name(likely).replace("-", "")));
        }
        return parts;
    }

    private Mesh mesh(HeightMap map, List<Finding> findings) {
        double length = mapSize.x() > 0
                ? mapSize.x()
                : mapSize.y() > 0 ? mapSize.y() * map.length() / map.width() : map.length();
        double width = mapSize.y() > 0 ? mapSize.y() : length * map.width() / map.length();
        if (mapSize.x() == 0 && mapSize.y() == 0 && !map.isSized()) {
            findings.add(new Finding(
                    Finding.Kind.ASSUMED,
                    "road.map.length",
                    "its points were taken to be 1 m apart, which makes it " + Numbers.plain(length) + " by "
                            + Numbers.plain(width) + " m; road.map.length gives its size"));
        }
        return map.mesh(length, width, map.white() > 0 ? perShade(map, length, findings) : perNumber(map, findings));
    }

    private double perShade(HeightMap map, double length, List<Finding> findings) {
        double height = mapSize.z() > 0 ? mapSize.z() : USUAL_HEIGHT * length;
        if (mapSize.z() == 0) {
            findings.add(new Finding(
                    Finding.Kind.ASSUMED,
                    "road.map.height",
                    "white was taken to lie " + Numbers.rounded(height, 4)
                            + " m above black; road.map.height gives that"));
        }
        double step = height / map.white();
        if (step > ROUGH_STEP) {
            findings.add(new Finding(
                    Finding.Kind.DOUBTFUL,
                    "road.mesh",
                    "its " + Numbers.count(map.white() + 1) + " shades make steps of " + Numbers.rounded(step, 2)
                            + " m, which shake the vehicle"
                            + (map.white() < 256 ? "; a map of 16 bits is smoother" : "")));
        }
        return step;
    }

    private double perNumber(HeightMap map, List<Finding> findings) {
        DoubleSummaryStatistics range = map.range();
        double span = range.getMax() - range.getMin();
        if (mapSize.z() == 0) {
            findings.add(new Finding(
                    Finding.Kind.ASSUMED,
                    "road.map.height",
                    "its numbers were taken as metres, which makes it " + Numbers.rounded(span, 4) + " m high"));
        }
        return mapSize.z() > 0 && span > 0 ? mapSize.z() / span : 1;
    }
}
