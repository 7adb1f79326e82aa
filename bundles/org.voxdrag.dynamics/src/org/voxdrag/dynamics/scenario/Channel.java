package org.voxdrag.dynamics.scenario;

import java.util.function.ToDoubleFunction;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;

/** A quantity that a trace records. */
public enum Channel {
    TIME("time_s", Simulation::time),
    /** Horizontal, so shorter than the road where that slopes. */
    X("x_m", simulation -> level(simulation).x()),
    Y("y_m", simulation -> level(simulation).y()),
    Z("z_m", simulation -> level(simulation).z()),
    SPEED("speed_m_s", Simulation::speed),
    YAW_RATE("yaw_rate_rad_s", Simulation::yawRate),
    DISTANCE("distance_m", Simulation::distance),
    DRAG("drag_n", Simulation::drag),
    HEADING("heading_rad", Simulation::heading),
    PITCH("pitch_rad", Simulation::pitch),
    FLOW_ANGLE("flow_angle_rad", Simulation::flowAngle);

    private final String key;
    private final ToDoubleFunction<Simulation> reader;

    Channel(String key, ToDoubleFunction<Simulation> reader) {
        this.key = key;
        this.reader = reader;
    }

    /** The centre of mass in level axes, with the road's origin. */
    private static Vec3 level(Simulation simulation) {
        double grade = simulation.conditions().grade();
        return grade == 0
                ? simulation.position()
                : Transform.rotation(0, -grade, 0).point(simulation.position());
    }

    /** Its column's name in a trace file, which never changes. */
    public String key() {
        return key;
    }

    double read(Simulation simulation) {
        return reader.applyAsDouble(simulation);
    }
}
