package org.voxdrag.ui.simulation.internal;

import java.util.function.Supplier;
import org.voxdrag.ui.simulation.internal.gamepad.GamepadState;

/** What the user's hands do. Any thread may read both. */
record Controls(HeldKeys keys, Supplier<GamepadState> gamepad) {
    boolean isThrottleHeld() {
        return keys.throttle() != 0 || gamepad.get().throttle() != 0;
    }
}
