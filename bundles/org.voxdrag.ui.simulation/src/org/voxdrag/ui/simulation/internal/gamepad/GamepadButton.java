package org.voxdrag.ui.simulation.internal.gamepad;

import org.lwjgl.sdl.SDLGamepad;

/** The buttons in use, by their place on the pad. */
public enum GamepadButton {
    SOUTH(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH),
    WEST(SDLGamepad.SDL_GAMEPAD_BUTTON_WEST),
    NORTH(SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH),
    BACK(SDLGamepad.SDL_GAMEPAD_BUTTON_BACK),
    START(SDLGamepad.SDL_GAMEPAD_BUTTON_START),
    LEFT_SHOULDER(SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER),
    RIGHT_SHOULDER(SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER);

    /** SDL's number for it. */
    final int code;

    GamepadButton(int code) {
        this.code = code;
    }
}
