package org.voxdrag.dynamics;

import java.util.Optional;

/**
 * The air and the road.
 *
 * @param airDensity in kg/m³
 * @param gravity in m/s²
 * @param step the solver's time step, in s
 * @param road how the road's axes are tilted, and the grip that drivers and the lap count on
 * @param ground what the wheels meet, in those axes
 * @param column how the air changes with height in a flight, which starts in {@code airDensity}; empty where it does not
 */
public record Conditions(
        double airDensity,
        Wind wind,
        double gravity,
        Road road,
        double step,
        Ground ground,
        Optional<AirColumn> column) {
    /** In air that is the same at every height. */
    public Conditions(double airDensity, Wind wind, double gravity, Road road, double step, Ground ground) {
        this(airDensity, wind, gravity, road, step, ground, Optional.empty());
    }

    /** On the road's own surface. */
    public Conditions(double airDensity, Wind wind, double gravity, Road road, double step) {
        this(airDensity, wind, gravity, road, step, road);
    }

    /** The same conditions on another ground. */
    public Conditions on(Ground other) {
        return new Conditions(airDensity, wind, gravity, road, step, other, column);
    }

    /** The same conditions in air that thins with height, for a flight that starts at the given one. */
    public Conditions in(AirColumn air, double height) {
        return new Conditions(air.density(height), wind, gravity, road, step, ground, Optional.of(air));
    }

    /** The air's density at a height. */
    public double densityAt(double height) {
        return column.isPresent() ? column.get().density(height) : airDensity;
    }
}
