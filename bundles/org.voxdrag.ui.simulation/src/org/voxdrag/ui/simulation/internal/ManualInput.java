package org.voxdrag.ui.simulation.internal;

import org.voxdrag.dynamics.input.KeyboardAxis;
import org.voxdrag.ui.simulation.internal.drive.DriverInput;
import org.voxdrag.ui.simulation.internal.gamepad.GamepadButton;
import org.voxdrag.ui.simulation.internal.gamepad.GamepadState;

/** Turns the held keys, smoothed as in Unity, and the gamepad into axes, and records them. Of the two, the one that asks for more counts. */
final class ManualInput implements DriverInput {
    private final Controls controls;
    private final InputRecording recording;
    private KeyboardAxis throttle = new KeyboardAxis();
    private KeyboardAxis steer = new KeyboardAxis();

    ManualInput(Controls controls, InputRecording recording) {
        this.controls = controls;
        this.recording = recording;
    }

    @Override
    public Axes next(double time, double step) {
        HeldKeys keys = controls.keys();
        GamepadState pad = controls.gamepad().get();
        Axes axes = new Axes(
                larger(throttle.follow(keys.throttle(), step), pad.throttle()),
                larger(steer.follow(keys.steer(), step), pad.steer()),
                keys.parking() || pad.held().contains(GamepadButton.SOUTH));
        recording.add(time, time + step, axes);
        return axes;
    }

    @Override
    public void letGo() {
        throttle = new KeyboardAxis();
        steer = new KeyboardAxis();
    }

    private static double larger(double one, double other) {
        return Math.abs(one) >= Math.abs(other) ? one : other;
    }
}
