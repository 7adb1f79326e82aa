package org.voxdrag.model.ground;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.voxdrag.base.Finding;
import org.voxdrag.base.InputException;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.dynamics.Terrain;
import org.voxdrag.dynamics.ground.ProvingGround;
import org.voxdrag.geometry.Bounds;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.data.PackedGround;

/**
 * A ground's parts in the road's axes, which have their origin at the start and x along its heading.
 *
 * @param parts each with its own usual grip
 * @param endless whether the plane z = 0 lies under and around them
 * @param findings what was assumed or is doubtful
 */
record PlacedGround(List<Terrain.Part> parts, boolean endless, List<Vec3> cones, List<Finding> findings) {
    static final PlacedGround PLANE = new PlacedGround(List.of(), true, List.of(), List.of());

    /** This far from a file's origin, in m, its coordinates are rounded to a centimetre. */
    private static final double COARSE = 65_000;
    /** A surface that is farther than this from the plane, in m, does not lie in it. */
    private static final double BURIED = 0.05;
    /** How far before a ground on a plane a start is suggested, in m. */
    private static final double RUN_UP = 30;
    /** A ground that is smaller than this, in m, is likely to be an obstacle that needs a road around it. */
    private static final double PROP = 15;
    /** A start that is steeper than this, in degrees, is likely to be in the wrong place. */
    private static final double STEEP = 30;

    /** @param heading in rad */
    record Start(Vec3 place, double heading, boolean onPlane) {}

    static PlacedGround ofProvingGround(ProvingGround.Start start) {
        Transform move = Transform.translation(start.place().times(-1));
        return new PlacedGround(
                moved(ProvingGround.parts(), move),
                false,
                ProvingGround.cones().stream().map(move::point).toList(),
                List.of());
    }

    static PlacedGround ofFile(PackedGround.Contents file, FileGround reading, Start start) {
        List<Finding> findings = new ArrayList<>();
        List<Terrain.Part> parts = reading.parts(file, start.onPlane(), findings);
        Vec3 place = start.place();
        double z = 0;
        if (start.onPlane()) {
            checkPlane(parts, place, findings);
        } else {
            z = startHeight(parts, place, findings);
        }
        if (!start.onPlane() && file.map().isEmpty()) {
            checkMesh(parts, z - place.z(), findings);
        }
        if (Math.hypot(place.x(), place.y()) > COARSE) {
            findings.add(
                    new Finding(
                            Finding.Kind.INACCURATE,
                            "road.mesh",
                            "so far from its origin, its coordinates are rounded to about a centimetre; move it to the origin before you export it"));
        }
        Transform move = Transform.translation(new Vec3(-place.x(), -place.y(), -z))
                .then(Transform.rotation(0, 0, -start.heading()));
        return new PlacedGround(
                moved(parts, move),
                start.onPlane(),
                List.of(),
                findings.stream()
                        .map(found -> new Finding(
                                found.kind(), found.subject(), "ground '" + file.name() + "': " + found.message()))
                        .toList());
    }

    /** @param rise from the height that the start was given to the surface that it was put on */
    private static void checkMesh(List<Terrain.Part> parts, double rise, List<Finding> findings) {
        if (Math.abs(rise) > Levels.HEADROOM) {
            findings.add(new Finding(
                    Finding.Kind.ASSUMED,
                    "road.start.z",
                    "the vehicle was put on its surface, " + metres(Math.abs(rise)) + " m "
                            + (rise > 0 ? "above" : "below") + " the start"));
        }
        Vec3 size = FileGround.bounds(parts).size();
        if (Math.max(size.x(), size.y()) < PROP) {
            findings.add(new Finding(
                    Finding.Kind.DOUBTFUL,
                    "road.plane",
                    "there is little room to drive on it; to drive up to it on a plane, set road.plane=true and "
                            + before(parts)));
        }
    }

    private static void checkPlane(List<Terrain.Part> parts, Vec3 start, List<Finding> findings) {
        if (Levels.at(parts, start.x(), start.y()).stream()
                .anyMatch(level -> level.z() > BURIED && level.z() < Levels.HEADROOM)) {
            throw new InputException("the vehicle would start on the plane, inside it; start before it, as with "
                    + before(parts) + ", or on top of it with road.plane=false");
        }
        double lowest = FileGround.bounds(parts).min().z();
        if (lowest < -BURIED) {
            findings.add(new Finding(
                    Finding.Kind.LEFT_OUT,
                    "road.plane",
                    "it reaches down to z = " + metres(lowest) + " m, and the plane covers what lies below 0"));
        }
    }

    private static double startHeight(List<Terrain.Part> parts, Vec3 start, List<Finding> findings) {
        List<Levels.Level> levels = Levels.at(parts, start.x(), start.y());
        Levels.Level chosen = levels.stream()
                .min(Comparator.comparingDouble(level -> Math.abs(level.z() - start.z())))
                .orElseThrow(() -> new InputException(notUnder(parts, start, findings)));
        if (levels.size() > 1) {
            findings.add(new Finding(
                    Finding.Kind.ASSUMED,
                    "road.start.z",
                    "it has " + levels.size() + " levels at the start, from z = "
                            + metres(levels.get(0).z()) + " to "
                            + metres(levels.get(levels.size() - 1).z()) + " m, and the vehicle starts at "
                            + metres(chosen.z()) + " m; road.start.z chooses another"));
        }
        if (chosen.slope() > STEEP) {
            findings.add(new Finding(
                    Finding.Kind.DOUBTFUL,
                    "road.start.x",
                    "it slopes by " + Math.round(chosen.slope()) + "° at the start"
                            + elsewhere(parts).map(cure -> "; " + cure).orElse("")));
        }
        return chosen.z();
    }

    private static Optional<String> elsewhere(List<Terrain.Part> parts) {
        return Levels.roomyPlace(parts, FileGround.bounds(parts))
                .map(place -> "start elsewhere, as with road.start.x=" + metres(place.x()) + " and road.start.y="
                        + metres(place.y()));
    }

    private static String notUnder(List<Terrain.Part> parts, Vec3 start, List<Finding> findings) {
        Bounds bounds = FileGround.bounds(parts);
        String cure = findings.stream()
                .filter(found ->
                        found.kind() == Finding.Kind.DOUBTFUL && found.subject().startsWith("road.mesh."))
                .map(Finding::message)
                .findFirst()
                .or(() -> elsewhere(parts).map(other -> other + ", or put a plane around it with road.plane=true"))
                .orElse("none of it is level enough to stand on");
        return "it is not under the vehicle, which starts at x = " + metres(start.x()) + " and y = " + metres(start.y())
                + " m. It reaches from x = " + metres(bounds.min().x()) + " to "
                + metres(bounds.max().x()) + " m and from y = "
                + metres(bounds.min().y()) + " to " + metres(bounds.max().y()) + " m; " + cure;
    }

    /** The setting for a start that has the parts ahead of it. */
    private static String before(List<Terrain.Part> parts) {
        return "road.start.x="
                + Numbers.plain(Math.floor(FileGround.bounds(parts).min().x() - RUN_UP));
    }

    private static String metres(double value) {
        return Numbers.plain(Math.rint(100 * value) / 100);
    }

    private static List<Terrain.Part> moved(List<Terrain.Part> parts, Transform move) {
        return parts.stream()
                .map(part -> new Terrain.Part(part.name(), part.mesh().transformed(move), part.grip()))
                .toList();
    }

    /** The height of the ground on the road's x axis, on the level that is nearest to that of the start. */
    OptionalDouble heightAt(double x) {
        List<Double> levels =
                Levels.at(parts, x, 0).stream().map(Levels.Level::z).toList();
        return endless
                ? OptionalDouble.of(
                        levels.stream().filter(z -> z >= 0).findFirst().orElse(0.0))
                : levels.stream()
                        .sorted(Comparator.comparingDouble(Math::abs))
                        .mapToDouble(z -> z)
                        .findFirst();
    }
}
