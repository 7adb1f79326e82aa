package org.voxdrag.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLJoystick;
import org.voxdrag.ui.simulation.internal.gamepad.Gamepad;
import org.voxdrag.ui.simulation.internal.gamepad.GamepadButton;
import org.voxdrag.ui.simulation.internal.gamepad.GamepadState;

/** The reading of gamepads, through SDL's virtual joysticks and without the window. */
class GamepadTest {
    private final AtomicReference<GamepadState> newest = new AtomicReference<>(GamepadState.absent(""));
    private final Gamepad gamepad = new Gamepad(newest::set);

    @BeforeEach
    void start() {
        await("SDL to start", state -> !state.status().isEmpty());
    }

    @AfterEach
    void close() {
        gamepad.close();
    }

    private void await(String what, Predicate<GamepadState> wanted) {
        Screen.poll(what, () -> wanted.test(newest.get()));
    }

    @Test
    void theStickAndTheTriggersActInProportionBeyondTheirDeadZones() {
        try (VirtualGamepad pad = new VirtualGamepad("Test pad")) {
            // SDL puts the triggers at rest when it opens a pad.
            await("the pad", state -> state.status().equals("Gamepad: Test pad"));
            pad.stick(0.2);
            pad.triggers(0.03, 0.52);
            await("half throttle", state -> state.throttle() == 0.5);

            assertEquals(0, newest.get().steer());
            pad.stick(0.625);
            await("half lock to the right", state -> state.steer() == -0.5);
            pad.stick(-1);
            pad.triggers(1, 0);
            pad.button(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, true);
            await(
                    "full lock, brake and button",
                    state -> state.steer() == 1
                            && state.throttle() == -1
                            && state.held().equals(Set.of(GamepadButton.SOUTH)));
        }
        await(
                "a pulled pad to let go",
                state -> state.isAtRest() && !state.status().contains("Test pad"));
    }

    @Test
    void ofTwoPadsTheOneThatIsUsedCounts() {
        try (VirtualGamepad first = new VirtualGamepad("First")) {
            try (VirtualGamepad second = new VirtualGamepad("Second")) {
                first.stick(1);
                await("the first", state -> state.status().endsWith("First") && state.steer() == -1);
                first.stick(0);
                second.stick(-1);
                await("the second", state -> state.status().endsWith("Second") && state.steer() == 1);
            }
            await("the one that is left", state -> state.connected() && state.isAtRest());
        }
    }

    @Test
    void aJoystickThatIsNoGamepadIsNamedAndUnused() {
        try (VirtualGamepad yoke = new VirtualGamepad("Yoke", SDLJoystick.SDL_JOYSTICK_TYPE_FLIGHT_STICK)) {
            yoke.stick(1);
            await("its name", state -> state.status().equals("Yoke is not a known gamepad") && state.isAtRest());
        }
    }
}
