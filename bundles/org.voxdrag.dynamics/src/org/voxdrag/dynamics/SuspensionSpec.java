package org.voxdrag.dynamics;

/**
 * A spring and a damper, preloaded so that the wheel rests at its target.
 *
 * @param travel from full droop to the bump stop, in m
 * @param target the place of rest: 0 at full droop, 1 at the bump stop
 * @param spring in N/m
 * @param damper in N·s/m
 * @param antiRoll force against the difference from the travel of the axle's other wheel, in N/m
 * @param forceHeight how far above the contact the tyre forces act, in m
 */
public record SuspensionSpec(
        double travel, double target, double spring, double damper, double antiRoll, double forceHeight) {}
