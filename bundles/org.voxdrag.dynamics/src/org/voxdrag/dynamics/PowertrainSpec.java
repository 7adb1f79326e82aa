package org.voxdrag.dynamics;

/**
 * The motor and the brakes.
 *
 * @param driveTorque the most on each driven wheel, in N·m
 * @param power the most at all driven wheels together, in W; infinite for no limit
 * @param brakeTorque the most on each wheel before its brake factor, in N·m
 */
public record PowertrainSpec(double driveTorque, double power, double brakeTorque) {}
