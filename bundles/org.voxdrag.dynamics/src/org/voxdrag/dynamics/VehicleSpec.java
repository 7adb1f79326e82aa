package org.voxdrag.dynamics;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.voxdrag.aero.AeroBody;

/** All that the solver knows of a vehicle. */
public record VehicleSpec(
        MassSpec mass, AeroBody aero, List<WheelSpec> wheels, PowertrainSpec powertrain, ControllerSpec controller) {
    public VehicleSpec {
        wheels = List.copyOf(wheels);
    }

    /** The mass plus the wheels' spin inertia, as felt when they roll, in kg. */
    public double effectiveMass() {
        return mass.mass()
                + wheels.stream().mapToDouble(wheel -> wheel.tyre().mass() / 2).sum();
    }

    /** From the foremost wheel to the hindmost, in m. */
    public double wheelbase() {
        DoubleSummaryStatistics x = wheels.stream().mapToDouble(WheelSpec::x).summaryStatistics();
        return wheels.isEmpty() ? 0 : x.getMax() - x.getMin();
    }
}
