package org.voxdrag.dynamics;

import java.util.List;
import org.voxdrag.aero.Flow;
import org.voxdrag.aero.Wrench;
import org.voxdrag.geometry.Transform;

/**
 * A lasting copy of a simulation at one moment, for another thread to show.
 *
 * @param pose from vehicle axes to the road's, in which the road is z = 0
 * @param speed what the speedometer reads, in m/s; below zero in reverse
 * @param flow that of the last step
 * @param air the force and torque that the air gave in the last step, in vehicle axes
 */
public record VehicleState(
        double time,
        Transform pose,
        double speed,
        boolean onRoad,
        boolean braking,
        List<WheelState> wheels,
        Flow flow,
        Wrench air) {}
