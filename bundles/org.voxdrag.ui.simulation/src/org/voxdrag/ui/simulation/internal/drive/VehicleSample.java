package org.voxdrag.ui.simulation.internal.drive;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.VehicleState;
import org.voxdrag.dynamics.WheelState;
import org.voxdrag.dynamics.scenario.Channel;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;

/**
 * One vehicle at one moment.
 *
 * @param pose and the wheels, which may lie between two recorded states
 * @param state the recorded state that is nearest
 * @param values of each {@link Channel}, by its ordinal
 * @param putDowns how often it has been put down elsewhere so far
 * @param jump the last one that it has landed from
 */
public record VehicleSample(
        DrivenVehicle vehicle,
        Transform pose,
        List<WheelState> wheels,
        VehicleState state,
        double[] values,
        int putDowns,
        Optional<JumpMeter.Jump> jump) {
    private static final List<Channel> CHANNELS = List.of(Channel.values());

    static VehicleSample of(DrivenVehicle vehicle, Simulation simulation, int putDowns, Optional<JumpMeter.Jump> jump) {
        VehicleState state = simulation.state();
        return new VehicleSample(
                vehicle,
                state.pose(),
                state.wheels(),
                state,
                CHANNELS.stream()
                        .mapToDouble(channel -> channel.read(simulation))
                        .toArray(),
                putDowns,
                jump);
    }

    VehicleSample asLastRun() {
        return new VehicleSample(vehicle.asLastRun(), pose, wheels, state, values, putDowns, jump);
    }

    /** The middle of its box, in the road's axes. */
    public Vec3 centre() {
        return pose.point(vehicle.meshes().bounds().centre());
    }

    /** Whether no wheel bears a load. */
    public boolean isAirborne() {
        return wheels.stream().allMatch(wheel -> wheel.load() == 0);
    }

    public double value(Channel channel) {
        return values[channel.ordinal()];
    }

    /** A share of the way to a later sample. Nothing lies between two vehicles, or on the way to where one was put down. */
    VehicleSample toward(VehicleSample next, double share) {
        if (next.putDowns != putDowns || next.vehicle.meshes() != vehicle.meshes()) {
            return this;
        }
        double elapsed = share * (next.state.time() - state.time());
        return new VehicleSample(
                vehicle,
                new Transform(
                        mix(pose.xAxis(), next.pose.xAxis(), share).unit(),
                        mix(pose.yAxis(), next.pose.yAxis(), share).unit(),
                        mix(pose.zAxis(), next.pose.zAxis(), share).unit(),
                        mix(pose.origin(), next.pose.origin(), share)),
                IntStream.range(0, wheels.size())
                        .mapToObj(i -> toward(wheels.get(i), next.wheels.get(i), share, elapsed))
                        .toList(),
                share < 0.5 ? state : next.state,
                IntStream.range(0, values.length)
                        .mapToDouble(i -> mix(values[i], next.values[i], share))
                        .toArray(),
                putDowns,
                jump);
    }

    private static WheelState toward(WheelState from, WheelState to, double share, double elapsed) {
        return new WheelState(
                mix(from.hub(), to.hub(), share),
                mix(from.steer(), to.steer(), share),
                from.angle() + from.spin() * elapsed,
                mix(from.spin(), to.spin(), share),
                mix(from.force(), to.force(), share),
                mix(from.load(), to.load(), share),
                mix(from.slip(), to.slip(), share),
                mix(from.slipAngle(), to.slipAngle(), share));
    }

    private static double mix(double from, double to, double share) {
        return from + share * (to - from);
    }

    private static Vec3 mix(Vec3 from, Vec3 to, double share) {
        return from.plus(to.minus(from).times(share));
    }
}
