package org.voxdrag.dynamics;

import java.util.Optional;

/**
 * What a data sheet adds to an electric drive. Speeds, torques and losses are at one motor's shaft, and a limit that is not given is infinite.
 *
 * @param ratio the motor's turns for each of a wheel's
 * @param count how many like motors share the drive
 * @param curve the torque at full load against the speed in rad/s; it may have no rows
 * @param regenerationLimit at all driven wheels together, in W
 * @param losses where there are any, the drive's efficiency is that of its gears alone
 */
public record ElectricMachine(
        double ratio,
        int count,
        double mostTorque,
        double mostSpeed,
        Table curve,
        double regenerationLimit,
        Optional<LossMap> losses) {
    /** It adds nothing. */
    public static final ElectricMachine PLAIN = new ElectricMachine(
            1,
            1,
            Double.POSITIVE_INFINITY,
            Double.POSITIVE_INFINITY,
            Table.EMPTY,
            Double.POSITIVE_INFINITY,
            Optional.empty());

    /** The driven wheels' spin at which the motor reaches its speed limit or the end of its curve, in rad/s. */
    public double topSpin() {
        return (curve.rows() == 0 ? mostSpeed : Math.min(mostSpeed, curve.end())) / ratio;
    }
}
