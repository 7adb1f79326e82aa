package org.voxdrag.dynamics;

/**
 * The drive and the brakes. Torques are in N·m, on a wheel whose share is 1.
 *
 * @param auxiliary the power that is drawn all the time, in W
 */
public record PowertrainSpec(
        double driveTorque, Motor motor, double auxiliary, double brakeTorque, double parkingTorque) {}
