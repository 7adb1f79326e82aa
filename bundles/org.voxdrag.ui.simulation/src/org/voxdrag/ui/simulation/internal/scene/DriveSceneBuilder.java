package org.voxdrag.ui.simulation.internal.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.aero.Wrench;
import org.voxdrag.dynamics.scenario.Channel;
import org.voxdrag.dynamics.scenario.ScenarioDefinition;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.render.Backdrop;
import org.voxdrag.render.Landscape;
import org.voxdrag.render.MeshInstance;
import org.voxdrag.render.Scene;
import org.voxdrag.ui.simulation.internal.drive.DriveSnapshot;
import org.voxdrag.ui.simulation.internal.drive.DrivenVehicle;
import org.voxdrag.ui.simulation.internal.drive.PlaybackFrame;
import org.voxdrag.ui.simulation.internal.drive.VehicleSample;
import org.voxdrag.ui.simulation.internal.drive.Venue;
import org.voxdrag.ui.viewport.VehicleMeshes;

/** Makes the scenes of one drive. The work for a scene does not grow with the number of voxels or triangles. */
public final class DriveSceneBuilder {

    private static final int MOST_PATH_STRIDES = 240;
    private static final VoxelLayout NO_VOXELS = VoxelLayout.byHand(List.of());

    /** @param multiplier how many times longer the air's force is drawn than an equal force of the road; 0 for one that fits */
    public record Options(Set<SceneLayer> layers, double multiplier, Backdrop backdrop) {}

    private final ScenarioDefinition kind;
    private @Nullable Scenery scenery;

    /** What the scenery was made from. */
    private List<Object> sceneryInputs = List.of();

    /** @param kind of the test; that of recorded inputs for a drive by hand */
    public DriveSceneBuilder(ScenarioDefinition kind) {
        this.kind = kind;
    }

    /** A flight has no road, and a lap is not found from the wheels' forces. */
    public static boolean hasWheelForces(ScenarioDefinition kind) {
        return kind.channels().contains(Channel.FRONT_LOAD);
    }

    public Scene scene(PlaybackFrame frame, VoxelLoadSampler.Loading air, Options options) {
        DriveSnapshot snapshot = frame.snapshot();
        VehicleSample sample = snapshot.own();
        List<MeshInstance> props = new ArrayList<>();
        Optional<Landscape> land = Optional.empty();
        if (sample.state().onRoad()) {
            Scenery around = scenery(frame, options.backdrop());
            props.addAll(around.props(sample.centre()));
            land = Optional.of(around.landscape(sample.centre()));
        } else if (frame.history().at(0).own().value(Channel.Z) > 0) {
            land = Optional.of(Scenery.below(sample));
        }
        for (int i = snapshot.vehicles().size() - 1; i >= 0; i--) {
            if (options.layers().contains(SceneLayer.PATH)) {
                path(frame, i).forEach(props::add);
            }
            if (i > 0) {
                ghost(snapshot.vehicles().get(i)).forEach(props::add);
            }
        }
        if (options.layers().contains(SceneLayer.WIND)) {
            windArrows(snapshot).forEach(props::add);
        }
        options.layers().stream()
                .flatMap(layer -> onVehicle(layer, sample, air, options))
                .forEach(prop -> props.add(prop.moved(sample.pose())));
        VehicleMeshes meshes = sample.vehicle().meshes();
        Scene scene = new Scene(
                sample.pose(),
                sample.state().onRoad(),
                meshes.bounds(),
                meshes.items(sample.wheels()),
                options.layers().contains(SceneLayer.VOXELS) ? air.voxels() : NO_VOXELS,
                air.state(),
                0,
                List.of(),
                props,
                List.of());
        return land.map(scene::on).orElse(scene);
    }

    private Scenery scenery(PlaybackFrame frame, Backdrop backdrop) {
        Venue venue = frame.snapshot().venue();
        DrivenVehicle own = frame.snapshot().own().vehicle();
        List<Object> inputs = List.of(
                venue.tiles(),
                venue.isEndless(),
                venue.relief(),
                venue.conditions().road(),
                frame.markings(),
                own.size(),
                backdrop);
        Scenery made = scenery;
        if (made == null || !inputs.equals(sceneryInputs)) {
            boolean lane = kind != ScenarioKind.INPUTS && kind != ScenarioKind.STEP_STEER;
            made = new Scenery(own, frame.markings(), venue, lane, backdrop);
            scenery = made;
            sceneryInputs = inputs;
        }
        return made;
    }

    private Stream<MeshInstance> onVehicle(
            SceneLayer layer, VehicleSample sample, VoxelLoadSampler.Loading air, Options options) {
        DrivenVehicle own = sample.vehicle();
        ForceArrows arrows = new ForceArrows(own);
        Wrench whole = sample.state().air();
        double multiplier = multiplier(sample, options);
        return switch (layer) {
            case DRAG ->
                Stream.concat(
                        arrows.air(whole, multiplier),
                        options.layers().contains(SceneLayer.VOXELS)
                                ? arrows.voxels(air.loads(), whole, multiplier)
                                : Stream.empty());
            case TYRES, SUSPENSION ->
                hasWheelForces(kind) ? arrows.wheels(sample, layer == SceneLayer.TYRES) : Stream.empty();
            case CENTRE_OF_MASS -> Stream.of(pin(own, own.spec().mass().centre(), layer));
            case CENTRE_OF_PRESSURE ->
                air.state().leadingCount() > 0 ? Stream.of(pin(own, air.centreOfPressure(), layer)) : Stream.empty();
            case VOXELS, WIND, PATH -> Stream.empty();
        };
    }

    /** The multiplier that the air's force is drawn with. */
    public static double multiplier(VehicleSample sample, Options options) {
        return options.multiplier() > 0
                ? options.multiplier()
                : new ForceArrows(sample.vehicle())
                        .fittingMultiplier(sample.state().air());
    }

    private static MeshInstance pin(DrivenVehicle own, Vec3 place, SceneLayer layer) {
        return MeshInstance.pin(place, 0.02 * own.size(), layer.colour());
    }

    private static Stream<MeshInstance> ghost(VehicleSample sample) {
        DrivenVehicle vehicle = sample.vehicle();
        return vehicle.meshes().items(sample.wheels()).stream()
                .map(item -> new MeshInstance(
                        item.mesh(), item.pose().then(sample.pose()), vehicle.colour(), MeshInstance.Finish.GHOST));
    }

    /** The track of the centre of mass, or on the road that of the point of the vehicle's floor under it, which leaves the ground in a jump. */
    private static Stream<MeshInstance> path(PlaybackFrame frame, int index) {
        VehicleSample sample = frame.snapshot().vehicles().get(index);
        DrivenVehicle vehicle = sample.vehicle();
        double size = frame.snapshot().own().vehicle().size();
        Vec3 centre = vehicle.spec().mass().centre();
        Vec3 point = sample.state().onRoad() ? new Vec3(centre.x(), centre.y(), 0.012 * size) : centre;
        List<Vec3> points = frame.history().path(index, point, frame.snapshot(), size / 3, MOST_PATH_STRIDES);
        return IntStream.range(1, points.size())
                .boxed()
                .flatMap(i -> MeshInstance.ribbon(points.get(i - 1), points.get(i), 0.008 * size, vehicle.colour()));
    }

    /** A row of arrows upwind of the vehicle. At 20 m/s they are half its size long. A gust adds a second row, above the first. */
    private static Stream<MeshInstance> windArrows(DriveSnapshot snapshot) {
        Vec3 wind = snapshot.venue().wind(snapshot.time());
        double size = snapshot.own().vehicle().size();
        Vec3 middle = snapshot.own().centre().minus(wind.unit().times(0.52 * size));
        Vec3 level = Vec3.Z.cross(wind).unit();
        Vec3 across = (level.length() == 0 ? Vec3.Y : level).times(0.2 * size);
        Vec3 length = wind.times(size / Math.max(40, wind.length()));
        return IntStream.range(0, snapshot.venue().isGusting(snapshot.time()) ? 10 : 5)
                .mapToObj(i -> middle.plus(across.times(i % 5 - 2)).plus(Vec3.Z.times(i < 5 ? 0 : 0.12 * size)))
                .flatMap(tip -> MeshInstance.arrow(
                        tip.minus(length), tip, 0.007 * size, SceneLayer.WIND.colour(), MeshInstance.Finish.LIT));
    }
}
