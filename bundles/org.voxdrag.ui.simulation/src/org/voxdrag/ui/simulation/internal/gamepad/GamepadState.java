package org.voxdrag.ui.simulation.internal.gamepad;

import java.util.Set;

/**
 * The gamepad in use, at one moment.
 *
 * @param status its name, or why there is none, for the user to read
 * @param throttle the right trigger less the left one, from -1 to 1
 * @param steer from -1 to 1, to the left
 */
public record GamepadState(boolean connected, String status, double throttle, double steer, Set<GamepadButton> held) {
    public static GamepadState absent(String status) {
        return new GamepadState(false, status, 0, 0, Set.of());
    }

    /** The same pad with nothing pressed. */
    public GamepadState released() {
        return new GamepadState(connected, status, 0, 0, Set.of());
    }

    public boolean isAtRest() {
        return throttle == 0 && steer == 0 && held.isEmpty();
    }
}
