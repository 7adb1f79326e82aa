package org.voxdrag.ui.simulation.internal.drive;

import java.util.Optional;
import org.voxdrag.dynamics.Gauges;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.geometry.Vec3;

/** Measures the jumps of a drive by hand, each from the last touch of the ground to the next. */
public final class JumpMeter {
    /** A shorter time in the air, in s, is not worth telling. */
    private static final double SHORTEST = 0.3;

    /**
     * @param airtime in s
     * @param range over the ground, in m
     * @param pitch at the landing, in rad, with the nose down above 0
     */
    public record Jump(double airtime, double range, double pitch, boolean onItsBack) {}

    private Optional<Jump> last = Optional.empty();
    private Optional<Jump> underWay = Optional.empty();
    private Vec3 takeOff = Vec3.ZERO;
    private double takeOffTime;

    /** The least air time, in s, that takes the last jump's place. A bounce or a hop after it does not. */
    private double worthTelling = SHORTEST;

    JumpMeter() {}

    /** Call this after each step. */
    void observe(Simulation simulation) {
        Gauges gauges = simulation.gauges();
        if (gauges.groundForce() > 0) {
            underWay.filter(jump -> jump.airtime() >= worthTelling).ifPresent(jump -> {
                last = Optional.of(jump);
                worthTelling = Math.max(SHORTEST, jump.airtime() / 2);
            });
            underWay = Optional.empty();
            takeOff = simulation.position();
            takeOffTime = simulation.time();
        } else {
            Vec3 path = simulation.position().minus(takeOff);
            underWay = Optional.of(new Jump(
                    simulation.time() - takeOffTime,
                    Math.hypot(path.x(), path.y()),
                    gauges.pitch(),
                    Math.abs(gauges.roll()) > Math.PI / 2));
        }
    }

    /** Forgets a jump that will have no landing, and begins a new try. */
    void interrupt() {
        worthTelling = SHORTEST;
        underWay = Optional.empty();
    }

    Optional<Jump> last() {
        return last;
    }
}
