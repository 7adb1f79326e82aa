package org.voxdrag.ui.simulation.internal.gamepad;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.lwjgl.sdl.SDLError;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDLStdinc;
import org.voxdrag.base.lang.Optionals;

/** Every call to SDL. It belongs to the thread that made it. Of several pads, the one that was used last counts. */
final class SdlGamepads implements AutoCloseable {
    /** SDL says that a stick at rest lies within about 8,000 of 32,767. */
    private static final double STICK_DEAD_ZONE = 0.25;

    private static final double TRIGGER_DEAD_ZONE = 0.04;

    /** An axis moves in so many steps, so that a trembling thumb does not fill the recording. */
    private static final double STEPS = 200;

    /** SDL's handle for each pad that is open, by its id. */
    private final Map<Integer, Long> open = new LinkedHashMap<>();

    private int inUse;

    /** Loads the native library. That fails with a {@link LinkageError} or an {@link IllegalStateException}. */
    SdlGamepads() {
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        // The window is not SDL's, so SDL never has the focus.
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        if (!SDLInit.SDL_InitSubSystem(SDLInit.SDL_INIT_GAMEPAD)) {
            throw new IllegalStateException(SDLError.SDL_GetError());
        }
    }

    GamepadState read() {
        SDLGamepad.SDL_UpdateGamepads();
        // Only the state is read, so the events would pile up.
        SDLEvents.SDL_FlushEvents(SDLEvents.SDL_EVENT_FIRST, SDLEvents.SDL_EVENT_LAST);
        List<Integer> joysticks = joysticks();
        closeAllBut(joysticks);
        for (int id : joysticks) {
            if (!open.containsKey(id) && SDLGamepad.SDL_IsGamepad(id)) {
                long pad = SDLGamepad.SDL_OpenGamepad(id);
                if (pad != 0) {
                    open.put(id, pad);
                }
            }
        }
        if (open.isEmpty()) {
            return GamepadState.absent(joysticks.isEmpty() ? "No gamepad" : whyUnused(joysticks.get(0)));
        }
        if (!open.containsKey(inUse) || state(inUse).isAtRest()) {
            inUse = open.keySet().stream()
                    .filter(id -> !state(id).isAtRest())
                    .findFirst()
                    .orElse(
                            open.containsKey(inUse)
                                    ? inUse
                                    : open.keySet().iterator().next());
        }
        return state(inUse);
    }

    private static List<Integer> joysticks() {
        List<Integer> found = new ArrayList<>();
        IntBuffer ids = SDLJoystick.SDL_GetJoysticks();
        if (ids != null) {
            for (int i = 0; i < ids.limit(); i++) {
                found.add(ids.get(i));
            }
            SDLStdinc.SDL_free(ids);
        }
        return found;
    }

    private static String name(int id) {
        return Optionals.of(SDLJoystick.SDL_GetJoystickNameForID(id)).orElse("A nameless device");
    }

    private static String whyUnused(int id) {
        return name(id) + (SDLGamepad.SDL_IsGamepad(id) ? " cannot be opened" : " is not a known gamepad");
    }

    private GamepadState state(int id) {
        long pad = Objects.requireNonNull(open.get(id));
        return new GamepadState(
                true,
                "Gamepad: " + name(id),
                axis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, TRIGGER_DEAD_ZONE)
                        - axis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFT_TRIGGER, TRIGGER_DEAD_ZONE),
                0 - axis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, STICK_DEAD_ZONE),
                Arrays.stream(GamepadButton.values())
                        .filter(button -> SDLGamepad.SDL_GetGamepadButton(pad, button.code))
                        .collect(Collectors.toSet()));
    }

    /** It starts from 0 at the edge of the dead zone, and reaches 1 at the end of the travel. */
    private static double axis(long pad, int axis, double deadZone) {
        double travel = SDLGamepad.SDL_GetGamepadAxis(pad, axis) / (double) Short.MAX_VALUE;
        double beyond = Math.max(0, Math.min(1, (Math.abs(travel) - deadZone) / (1 - deadZone)));
        return Math.round(Math.copySign(beyond, travel) * STEPS) / STEPS;
    }

    private void closeAllBut(List<Integer> kept) {
        for (int id : List.copyOf(open.keySet())) {
            if (!kept.contains(id)) {
                SDLGamepad.SDL_CloseGamepad(Objects.requireNonNull(open.remove(id)));
            }
        }
    }

    @Override
    public void close() {
        closeAllBut(List.of());
        SDLInit.SDL_QuitSubSystem(SDLInit.SDL_INIT_GAMEPAD);
    }
}
