package org.voxdrag.dynamics;

import java.util.List;

/** What turns the driven wheels. */
public sealed interface Motor {
    /**
     * A motor that is limited by its power.
     *
     * @param power at all driven wheels together, in W; infinite for no limit
     * @param efficiency between the battery and the wheels, either way
     * @param regeneration the share of the braking that it takes over
     * @param battery the usable energy, in J
     * @param charging the share of the energy from the socket that the battery gives out again
     */
    record Electric(
            double power,
            double efficiency,
            double regeneration,
            double battery,
            ElectricMachine machine,
            double charging)
            implements Motor {
        /** With no data sheet, and charged without loss. */
        public Electric(double power, double efficiency, double regeneration, double battery) {
            this(power, efficiency, regeneration, battery, ElectricMachine.PLAIN, 1);
        }
    }

    /**
     * An engine with an automatic gearbox.
     *
     * @param curve speed in rad/s and torque in N·m, from the idle to the limiter
     * @param ratios from first to top, with the final drive
     * @param shiftTime how long an upshift breaks the drive, in s
     * @param efficiency the share of the fuel's energy that reaches the pistons
     * @param friction in N·m
     * @param fuelEnergy in J/l
     */
    record Engine(
            Table curve,
            List<Double> ratios,
            double shiftTime,
            double gearEfficiency,
            double efficiency,
            double friction,
            double fuelEnergy,
            Combustion combustion)
            implements Motor {
        public Engine {
            ratios = List.copyOf(ratios);
        }

        /** A petrol engine with no inertia, which runs all the time. */
        public Engine(
                Table curve,
                List<Double> ratios,
                double shiftTime,
                double gearEfficiency,
                double efficiency,
                double friction,
                double fuelEnergy) {
            this(curve, ratios, shiftTime, gearEfficiency, efficiency, friction, fuelEnergy, Combustion.PLAIN);
        }
    }
}
