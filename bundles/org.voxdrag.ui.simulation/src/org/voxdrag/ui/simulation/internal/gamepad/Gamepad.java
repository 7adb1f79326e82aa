package org.voxdrag.ui.simulation.internal.gamepad;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;

/** Watches for a gamepad on a thread of its own, which is the only one that loads or calls SDL. Any thread may read the state. */
public final class Gamepad implements AutoCloseable {
    private static final long READING_NANOS = 8_000_000;
    private static final long WAITING_NANOS = 250_000_000;

    /** SDL is one for the process, so a new watcher waits until an old one has shut it down. */
    private static final Object SDL = new Object();

    private final BiConsumer<GamepadState, GamepadState> changed;
    private final Thread thread = new Thread(this::watch, "Voxdrag gamepad");
    private volatile GamepadState state = GamepadState.absent("");
    private volatile boolean closed;

    /** @param changed is given the state before and after each change, on the watching thread */
    public Gamepad(BiConsumer<GamepadState, GamepadState> changed) {
        this.changed = changed;
        thread.setDaemon(true);
        thread.start();
    }

    public GamepadState state() {
        return state;
    }

    private void watch() {
        synchronized (SDL) {
            try (SdlGamepads pads = new SdlGamepads()) {
                while (!closed) {
                    publish(pads.read());
                    LockSupport.parkNanos(state.connected() ? READING_NANOS : WAITING_NANOS);
                }
            } catch (LinkageError | IllegalStateException e) {
                ILog.of(Gamepad.class).log(new Status(IStatus.INFO, Gamepad.class, "SDL could not be loaded", e));
                publish(GamepadState.absent("No gamepad, as SDL cannot load here"));
            }
        }
    }

    private void publish(GamepadState next) {
        GamepadState before = state;
        if (!next.equals(before)) {
            state = next;
            changed.accept(before, next);
        }
    }

    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(thread);
    }
}
