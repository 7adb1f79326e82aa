package org.voxdrag.ui.simulation.internal.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.voxdrag.dynamics.Road;
import org.voxdrag.dynamics.scenario.Markings;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.MeshBuilder;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.render.Backdrop;
import org.voxdrag.render.Dots;
import org.voxdrag.render.MeshInstance;
import org.voxdrag.ui.simulation.internal.drive.DrivenVehicle;
import org.voxdrag.ui.simulation.internal.drive.Venue;

/** What lies on the ground: a track or a lane, cones, and the bump. */
final class RoadMarkers {
    private static final int CONE = 0xFF6A1A;
    private static final int BUMP = 0xE0B83C;
    private static final int BUMP_STRIPS = 12;

    /** The bump is drawn in so many pieces to each side, of half the vehicle's size. */
    private static final int BUMP_PIECES = 100;

    /** How many dashes of a straight lane are laid before and behind the vehicle. */
    private static final int DASHES = 70;

    private final Venue venue;
    private final double size;
    private final double width;
    private final int tarmac;
    private final int paint;
    private final boolean straight;
    private final List<MeshInstance> fixed = new ArrayList<>();
    private final List<MeshInstance> bump;

    /** @param lane whether a scenario without markings of its own keeps to a lane along x */
    RoadMarkers(DrivenVehicle vehicle, Markings markings, Venue venue, boolean lane, Backdrop backdrop) {
        this.venue = venue;
        size = vehicle.size();
        width = Math.max(0.7 * size, 1.8 * vehicle.meshes().bounds().size().y());
        tarmac = Dots.colour(List.of(backdrop.road(), 0), 0.2);
        paint = Dots.colour(List.of(backdrop.road(), 0xFFFFFF), 0.8);
        straight = lane
                && venue.isEndless()
                && markings.line().isEmpty()
                && markings.cones().isEmpty();
        List<Vec3> line = markings.line().stream()
                .map(this::onGround)
                .filter(Vec3::isFinite)
                .toList();
        if (venue.hasTerrain()) {
            // Paint would lie under the terrain's own triangles.
            IntStream.range(1, line.size())
                    .forEach(i -> fixed.add(MeshInstance.rod(line.get(i - 1), line.get(i), 0.015 * size, CONE)));
        } else {
            track(line);
        }
        Stream.concat(markings.cones().stream(), venue.cones().stream())
                .distinct()
                .map(this::onGround)
                .filter(Vec3::isFinite)
                .forEach(foot -> fixed.add(MeshInstance.cone(foot, 0.11 * size, CONE)));
        Road road = venue.conditions().road();
        bump = road.bumpHeight() == 0
                ? List.of()
                : List.of(new MeshInstance(bump(road), Transform.IDENTITY, BUMP, MeshInstance.Finish.LIT));
    }

    /** It is not finite beyond the ground's edge. */
    private Vec3 onGround(Vec3 place) {
        return new Vec3(place.x(), place.y(), venue.conditions().ground().height(place.x(), place.y()));
    }

    /** Whether points of the ground are all there, and no step of the given height parts them. */
    static boolean isOneSurface(double step, Vec3... points) {
        DoubleSummaryStatistics heights =
                Arrays.stream(points).mapToDouble(Vec3::z).summaryStatistics();
        return heights.getMax() - heights.getMin() < step;
    }

    private Mesh bump(Road road) {
        MeshBuilder mesh = new MeshBuilder();
        Vec3 along = Vec3.X.times(road.bumpLength() / BUMP_STRIPS);
        Vec3 across = Vec3.Y.times(size / 2);
        for (int piece = -BUMP_PIECES; piece < BUMP_PIECES; piece++) {
            for (int strip = 0; strip < BUMP_STRIPS; strip++) {
                Vec3 corner =
                        Vec3.X.times(road.bumpStart()).plus(along.times(strip)).plus(across.times(piece));
                Vec3[] quad = Stream.of(Vec3.ZERO, along, along.plus(across), across)
                        .map(corner::plus)
                        .map(this::onGround)
                        .toArray(Vec3[]::new);
                if (isOneSurface(size / 2 + Math.abs(road.bumpHeight()), quad)) {
                    mesh.quad(quad[0], quad[1], quad[2], quad[3]);
                }
            }
        }
        return mesh.build();
    }

    /** The road's bump, where it has one. */
    List<MeshInstance> raised() {
        return bump;
    }

    /** Tarmac along a line, with painted edges. */
    private void track(List<Vec3> line) {
        for (int i = 1; i < line.size(); i++) {
            // Each piece overlaps the next, which closes the gaps on the outside of a bend.
            Vec3 overlap = line.get(i).minus(line.get(i - 1)).times(0.15);
            fixed.add(MeshInstance.stripe(
                    line.get(i - 1).minus(overlap),
                    line.get(i).plus(overlap),
                    width,
                    tarmac,
                    MeshInstance.Finish.PAINT));
        }
        for (int i = 1; i < line.size(); i++) {
            for (int side : new int[] {-1, 1}) {
                fixed.add(MeshInstance.stripe(
                        edge(line, i - 1, side), edge(line, i, side), 0.025 * size, paint, MeshInstance.Finish.PAINT));
            }
        }
    }

    private Vec3 edge(List<Vec3> line, int index, int side) {
        Vec3 along = line.get(Math.min(line.size() - 1, index + 1)).minus(line.get(Math.max(0, index - 1)));
        return line.get(index).plus(Vec3.Z.cross(along).unit().times(side * width / 2));
    }

    /** All that can be seen from about a place. */
    List<MeshInstance> near(Vec3 place) {
        if (!straight) {
            return fixed;
        }
        List<MeshInstance> props = new ArrayList<>(fixed);
        double period = 2 * size;
        long middle = Math.round(place.x() / period);
        for (long i = middle - DASHES; i < middle + DASHES; i++) {
            props.add(MeshInstance.stripe(
                    onRelief(i * period, 0), onRelief((i + 1) * period, 0), width, tarmac, MeshInstance.Finish.PAINT));
            for (int side : new int[] {-1, 1}) {
                props.add(MeshInstance.stripe(
                        onRelief(i * period, side * width / 2),
                        onRelief((i + 0.5) * period, side * width / 2),
                        0.025 * size,
                        paint,
                        MeshInstance.Finish.PAINT));
            }
        }
        return props;
    }

    /** On the plane as it is drawn: without the bump, and flat around a terrain. */
    private Vec3 onRelief(double x, double y) {
        return new Vec3(
                x,
                y,
                venue.hasTerrain()
                        ? 0
                        : venue.relief().height(x, y)
                                - venue.conditions().road().height(x));
    }
}
