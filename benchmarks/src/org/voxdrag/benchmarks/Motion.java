package org.voxdrag.benchmarks;

import org.voxdrag.dynamics.Launch;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.geometry.Vec3;

/** Ten seconds in which the flow never stays the same for two steps. */
enum Motion {
    /** A slalom at 20 m/s. */
    TURNING,

    /** A throw at 30 m/s, with a spin about all three axes. */
    TUMBLING;

    static final int STEPS = 2000;

    Simulation start(VehicleSpec vehicle) {
        return this == TURNING
                ? new Simulation(vehicle, Examples.STILL_AIR, 20)
                : new Simulation(
                        vehicle, Examples.STILL_AIR, 30, new Launch(1000, Vec3.ZERO, Vec3.X, new Vec3(2, 3, 1.5)));
    }

    void step(Simulation simulation, int step) {
        simulation.drive(0.1, 0, 4 * (PeerBenchmark.WEAVE[step] - PeerBenchmark.WEAVE[0]));
    }

    void finish(Simulation simulation) {
        for (int step = 0; step < STEPS; step++) {
            step(simulation, step);
        }
    }

    String label() {
        return this == TURNING ? "Turning car" : "Tumbling body";
    }
}
