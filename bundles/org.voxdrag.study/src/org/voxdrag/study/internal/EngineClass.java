package org.voxdrag.study.internal;

import org.voxdrag.dynamics.Combustion;
import org.voxdrag.dynamics.LossMap;
import org.voxdrag.dynamics.Table;
import org.voxdrag.model.Fuel;

/**
 * What is usual for the engines of one fuel. The friction and the accessories were fitted to the US EPA's test cars, as the manual's page on validation tells.
 *
 * @param litreEnergy in kWh
 * @param density in kg/l
 * @param carbonDioxide in kg/l
 * @param litreTorque the most torque for a litre of displacement, in N·m
 * @param efficiency the share of each further watt of fuel that becomes work, at a light load
 * @param fullLoad the share by which more is burnt at full load
 * @param inner multiplies the friction and the accessories; a diesel has no throttle to pump against
 */
record EngineClass(
        double litreEnergy,
        double density,
        double carbonDioxide,
        double litreTorque,
        double efficiency,
        double fullLoad,
        double inner) {
    private static final EngineClass PETROL = new EngineClass(8.9, 0.745, Combustion.PETROL_CO2, 130, 0.47, 0.15, 1);
    private static final EngineClass DIESEL = new EngineClass(9.9, 0.835, Combustion.DIESEL_CO2, 170, 0.49, 0.08, 0.62);

    /** The friction and the pumping of each litre at a low speed, in N·m, and the speed at which they double, in rad/s. */
    private static final double FRICTION = 8.1;

    private static final double DOUBLING = 650;
    /** What the pumps and the electrics of each litre take, in W. */
    private static final double ACCESSORIES = 1150;
    /** The weight of a given displacement in the size, against that which the torque suggests. */
    private static final double BY_DISPLACEMENT = 0.35;

    static EngineClass of(Fuel fuel) {
        return fuel == Fuel.DIESEL ? DIESEL : PETROL;
    }

    /** A Willans line, bent up toward full load. The displacement is in l, or 0 where it is not known. */
    LossMap losses(Table curve, double displacement) {
        double mostTorque = Math.max(1e-6, curve.largest(1));
        double suggested = mostTorque / litreTorque;
        double size = displacement > 0 ? suggested * Math.pow(displacement / suggested, BY_DISPLACEMENT) : suggested;
        // An engine that revs higher has a shorter stroke.
        double doubling = Math.max(DOUBLING, curve.end());
        return LossMap.of(curve.end(), mostTorque, (speed, torque) -> {
            double lost = inner * size * (FRICTION * (1 + Math.pow(speed / doubling, 2)) * speed + ACCESSORIES);
            return (torque * speed + lost) / efficiency * (1 + fullLoad * Math.pow(torque / mostTorque, 2))
                    - torque * speed;
        });
    }
}
