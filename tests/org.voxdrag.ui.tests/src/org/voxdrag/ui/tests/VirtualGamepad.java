package org.voxdrag.ui.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.MemoryStack;

/** One of SDL's virtual joysticks, which is plugged in until it is closed. SDL must have started. */
final class VirtualGamepad implements AutoCloseable {
    private final int id;
    private final long joystick;

    VirtualGamepad(String name) {
        this(name, SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD);
    }

    VirtualGamepad(String name, int type) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            id = SDLJoystick.SDL_AttachVirtualJoystick(SDL_VirtualJoystickDesc.calloc(stack)
                    .version(SDL_VirtualJoystickDesc.SIZEOF)
                    .type((short) type)
                    .naxes((short) SDLGamepad.SDL_GAMEPAD_AXIS_COUNT)
                    .nbuttons((short) SDLGamepad.SDL_GAMEPAD_BUTTON_COUNT)
                    .name(stack.UTF8(name)));
        }
        joystick = SDLJoystick.SDL_OpenJoystick(id);
        assertTrue(joystick != 0, "SDL has no virtual joystick");
    }

    /** From -1 to 1, to the right. */
    void stick(double travel) {
        SDLJoystick.SDL_SetJoystickVirtualAxis(
                joystick, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, (short) (travel * Short.MAX_VALUE));
    }

    /** Each from 0 to 1. A joystick's own axis runs over the whole range. */
    void triggers(double left, double right) {
        SDLJoystick.SDL_SetJoystickVirtualAxis(
                joystick, SDLGamepad.SDL_GAMEPAD_AXIS_LEFT_TRIGGER, (short) ((2 * left - 1) * Short.MAX_VALUE));
        SDLJoystick.SDL_SetJoystickVirtualAxis(
                joystick, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, (short) ((2 * right - 1) * Short.MAX_VALUE));
    }

    void button(int button, boolean down) {
        SDLJoystick.SDL_SetJoystickVirtualButton(joystick, button, down);
    }

    @Override
    public void close() {
        SDLJoystick.SDL_CloseJoystick(joystick);
        SDLJoystick.SDL_DetachVirtualJoystick(id);
    }
}
