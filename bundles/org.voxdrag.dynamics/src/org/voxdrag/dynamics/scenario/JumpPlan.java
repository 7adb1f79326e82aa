package org.voxdrag.dynamics.scenario;

import java.util.Optional;
import org.voxdrag.dynamics.Ramp;

/**
 * How a jump is driven.
 *
 * @param ramp the one on the ground whose lip is to be passed at the scenario's speed; without one, that speed is held over whatever lies ahead
 * @param throttle in the air, from -1 for full brakes to 1
 */
public record JumpPlan(Optional<Ramp> ramp, double throttle) {
    public static final JumpPlan NONE = new JumpPlan(Optional.empty(), 0);
}
