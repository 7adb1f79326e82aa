package org.voxdrag.ui.simulation.internal;

import java.util.List;

/**
 * The words that tell the user which keys or buttons do what.
 *
 * @param gamepad whether one is connected
 * @param watched whether a scenario drives
 */
record ControlHints(boolean gamepad, boolean watched) {
    /** For a paused picture, from the lowest line up. */
    List<String> lines() {
        if (watched) {
            return List.of("Space runs or pauses, R restarts, C changes the camera");
        }
        return gamepad
                ? List.of(
                        "Y: last safe place. Back: restart. X: camera. Start: pause",
                        "The triggers and the left stick drive; A is the parking brake")
                : List.of(
                        "Backspace: last safe place. R: restart. C: camera. Space: pause",
                        "Arrow keys or W, A, S, D drive; P is the parking brake");
    }

    /** What follows the reason why a drive has ended badly. */
    String wayOut() {
        return watched
                ? ""
                : "\nPress Backspace" + (gamepad ? " or Y" : "") + " for the last safe place, or R for the start.";
    }
}
