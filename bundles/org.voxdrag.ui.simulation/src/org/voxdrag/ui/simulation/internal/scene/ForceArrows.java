package org.voxdrag.ui.simulation.internal.scene;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.voxdrag.aero.Wrench;
import org.voxdrag.dynamics.WheelSpec;
import org.voxdrag.dynamics.WheelState;
import org.voxdrag.geometry.Bounds;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.render.MeshInstance;
import org.voxdrag.ui.simulation.internal.drive.DrivenVehicle;
import org.voxdrag.ui.simulation.internal.drive.VehicleSample;

/** The arrows on a vehicle, in its own axes. The vehicle's weight would be drawn as long as the vehicle. */
final class ForceArrows {
    private final DrivenVehicle vehicle;
    private final double size;

    /** In m for each N. */
    private final double scale;

    ForceArrows(DrivenVehicle vehicle) {
        this.vehicle = vehicle;
        size = vehicle.size();
        scale = size / (9.81 * vehicle.spec().mass().mass());
    }

    /** The largest of 20, 10, 5, 2, 1 and so on down that keeps the air's arrow within half the vehicle's size. */
    double fittingMultiplier(Wrench air) {
        double most = Math.min(20, size / 2 / (scale * air.force().length()));
        double decade = Math.pow(10, Math.floor(Math.log10(most)));
        return decade * (most >= 5 * decade ? 5 : most >= 2 * decade ? 2 : 1);
    }

    /** The whole force of the air on its line of action, from where that leaves the body. */
    Stream<MeshInstance> air(Wrench air, double multiplier) {
        Bounds bounds = vehicle.meshes().bounds();
        Vec3 along = air.force().unit();
        Vec3 half = bounds.size().times(0.5);
        Vec3 near = air.actsNear(bounds.centre()).minus(bounds.centre());
        // Where the air mostly turns the body, the line lies far outside it.
        Vec3 at = bounds.centre()
                .plus(near.unit().times(Math.min(near.length(), size / 2)))
                .plus(along.times(new Vec3(along.x() * half.x(), along.y() * half.y(), along.z() * half.z()).length()));
        return MeshInstance.arrow(
                at,
                at.plus(air.force().times(multiplier * scale)),
                0.011 * size,
                SceneLayer.DRAG.colour(),
                MeshInstance.Finish.LIT);
    }

    /** Arrows onto some of the voxels, in proportion to each other. The longest is a third of the whole force's. */
    Stream<MeshInstance> voxels(List<VoxelLoadSampler.Load> loads, Wrench air, double multiplier) {
        double largest =
                loads.stream().mapToDouble(load -> load.force().length()).max().orElse(0);
        double each = largest > 0 ? multiplier * scale * air.force().length() / (3 * largest) : 0;
        return loads.stream()
                .flatMap(load -> MeshInstance.arrow(
                        load.place().minus(load.force().times(each)),
                        load.place(),
                        0.0022 * size,
                        SceneLayer.DRAG.colour(),
                        MeshInstance.Finish.LIT));
    }

    /** What each tyre's grip gives along the road, or else what the road bears of each wheel. */
    Stream<MeshInstance> wheels(VehicleSample sample, boolean grip) {
        Transform pose = sample.pose();
        Vec3 up = new Vec3(pose.xAxis().z(), pose.yAxis().z(), pose.zAxis().z());
        List<WheelSpec> specs = vehicle.spec().wheels();
        return IntStream.range(0, specs.size()).boxed().flatMap(i -> {
            WheelState wheel = sample.wheels().get(i);
            // Beside the wheel, where it does not hide the arrow.
            Vec3 foot = wheel.hub()
                    .plus(new Vec3(0, Math.copySign(0.55, wheel.hub().y()), -0.9)
                            .times(specs.get(i).tyre().radius()));
            Vec3 force = grip ? wheel.force().minus(up.times(wheel.force().dot(up))) : up.times(wheel.load());
            return MeshInstance.arrow(
                    foot,
                    foot.plus(force.times(scale)),
                    0.008 * size,
                    (grip ? SceneLayer.TYRES : SceneLayer.SUSPENSION).colour(),
                    MeshInstance.Finish.LIT);
        });
    }
}
