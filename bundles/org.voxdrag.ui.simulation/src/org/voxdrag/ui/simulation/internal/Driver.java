package org.voxdrag.ui.simulation.internal;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.voxdrag.dynamics.KeyboardAxis;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.scenario.RunResult;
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
        private final Recording recording;
        private final KeyboardAxis throttle = new KeyboardAxis();
        private final KeyboardAxis steer = new KeyboardAxis();

        Keyboard(Simulation simulation, Keys keys, Recording recording) {
            this.recording = recording;
            recording.clear();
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
            double forward = throttle.follow(keys.throttle(), dt);
            double left = steer.follow(keys.steer(), dt);
            boolean parking = keys.parking();
            recording.add(simulation.time(), simulation.time() + dt, forward, left, parking);
            simulation.step(forward, left, parking);
        }

        @Override
        public String outcome() {
            return !simulation.isFinite()
                    ? "The run diverged. Press R to reset."
                    : simulation.isUpright() || simulation.speed() > 0.05
                            ? ""
                            : "The vehicle rolled over. Press R to reset.";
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
            if (!run.isFinished()) {
                return "";
            }
            RunResult result = run.result();
            Stream<String> figures = result.readings().stream()
                    .filter(reading -> reading.value().isPresent())
                    .map(reading -> reading.metric().label() + ": " + reading.text() + " "
                            + reading.metric().unit());
            return Stream.concat(result.isOk() ? figures : Stream.of(result.status()), result.warnings().stream())
                    .collect(Collectors.joining("\n"));
        }
    }
}
