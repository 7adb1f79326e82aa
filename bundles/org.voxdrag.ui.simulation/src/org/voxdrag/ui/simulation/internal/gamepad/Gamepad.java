package org.voxdrag.ui.simulation.internal.gamepad;

import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;

/** Watches for a gamepad on a thread of its own, which is the only one that loads or calls SDL.  */
public final class Gamepad implements AutoCloseable {
    private static final long READING_NANOS = 8_000_000;
    private static final long WAITING_NANOS = 250_000_000;

    /** SDL is one for the process, so a new watcher waits until an old one has shut it down. */
    private static final Object SDL = new Object();

    private final Consumer<GamepadState> changed;
    private final Thread thread = new Thread(this::watch, "Voxdrag gamepad");
    private GamepadState state = GamepadState.absent("");
    private volatile boolean closed;

    /** @param changed is given each new state, on the watching thread */
    public Gamepad(Consumer<GamepadState> changed) {
        this.changed = changed;
        thread.setDaemon(true);
        thread.start();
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
        if (!next.equals(state)) {
            state = next;
            changed.accept(next);
        }
    }

    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(thread);
    }
}
