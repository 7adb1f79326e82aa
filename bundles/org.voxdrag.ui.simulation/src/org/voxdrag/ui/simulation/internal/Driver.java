package org.voxdrag.ui.simulation.internal;

import java.util.stream.Collectors;
import org.voxdrag.dynamics.KeyboardAxis;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.scenario.ScenarioRun;

/** Whoever is at the wheel: the keyboard, or a scenario. */
interface Driver {
    Simulation simulation();

    void step();

    /** What to tell the user once the drive is over; empty until then. */
    String outcome();

    /** Driven by keys, which are smoothed as in Unity. */
    final class Keyboard implements Driver {
        private final Simulation simulation;
        private final Keys keys;
        private final KeyboardAxis throttle = new KeyboardAxis();
        private final KeyboardAxis steer = new KeyboardAxis();

        Keyboard(Simulation simulation, Keys keys) {
            this.simulation = simulation;
            this.keys = keys;
        }

        @Override
        public Simulation simulation() {
            return simulation;
        }

        @Override
        public void step() {
            double dt = simulation.conditions().step();
            simulation.step(throttle.follow(keys.throttle(), dt), steer.follow(keys.steer(), dt));
        }

        @Override
        public String outcome() {
            return !simulation.isFinite()
                    ? "The run diverged. Press R to reset."
                    : simulation.isUpright() ? "" : "The vehicle rolled over. Press R to reset.";
        }
    }

    /** Driven by a scenario's own procedure. */
    record Automatic(ScenarioRun run) implements Driver {
        @Override
        public Simulation simulation() {
            return run.simulation();
        }

        @Override
        public void step() {
            run.step();
        }

        @Override
        public String outcome() {
            return !run.isFinished()
                    ? ""
                    : run.result().readings().stream()
                            .map(reading -> reading.metric().label() + ": "
                                    + (reading.value().isPresent()
                                            ? reading.text() + " "
                                                    + reading.metric().unit()
                                            : reading.reason()))
                            .collect(Collectors.joining("\n"));
        }
    }
}
