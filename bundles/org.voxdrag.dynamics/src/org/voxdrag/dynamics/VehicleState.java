package org.voxdrag.dynamics;

import java.util.List;
import org.voxdrag.aero.AeroState;
import org.voxdrag.geometry.Transform;

/**
 * A lasting copy of a simulation at one moment, for another thread to show.
 *
 * @param pose from vehicle axes to the road's, in which the road is z = 0
 * @param speed what the speedometer reads, in m/s; below zero in reverse
 */
public record VehicleState(
        double time,
        Transform pose,
        double speed,
        boolean onRoad,
        boolean braking,
        List<WheelState> wheels,
        AeroState aero) {}
