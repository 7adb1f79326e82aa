package org.voxdrag.ui.simulation.internal.drive;

import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Plays one drive in real time on a thread of its own: from its recording as far as that goes, then by stepping the solver.
 * The UI thread only leaves wishes and picks up frames.
 */
public final class SolverThread {
    private static final long FRAME_NANOS = 16_000_000;

    /** A solver that falls further behind than this, in seconds of real time, lets the lost time go. */
    private static final double MOST_LAG = 0.5;

    private final Consumer<PlaybackFrame> show;
    private final Thread thread = new Thread(this::loop, "Voxdrag solver");
    private final Queue<Runnable> wishes = new ConcurrentLinkedQueue<>();
    private volatile boolean running;
    private volatile boolean closed;
    private volatile double rate = 1;

    // These belong to the solver's thread.
    private @Nullable Drive drive;
    private double shown;
    private double pace = 1;

    /** The time up to which the drive is solved as fast as it can be, before anything is played. */
    private double goal;

    /** Both listeners are called on the solver's thread. After a failure, that has ended. */
    public SolverThread(Supplier<Drive> start, Consumer<PlaybackFrame> show, Consumer<Throwable> failed) {

        this.show = show;
        thread.setUncaughtExceptionHandler((dead, fault) -> failed.accept(fault));
        thread.setDaemon(true);
        reset(start);
        thread.start();
    }

    public boolean isRunning() {
        return running;
    }

    public void setRunning(boolean run) {
        running = run;
        LockSupport.unpark(thread);
    }

    /** How many simulated seconds are to pass in a real one. */
    public void setRate(double wanted) {
        rate = wanted;
    }

    /** Pauses, and goes one step of the solver forward or back. */
    public void step(boolean forward) {
        pauseAnd(() -> {
            Drive now = drive();
            long behind = Math.round((now.time() - shown) / now.stepLength()) + (forward ? -1 : 1);
            shown = Math.max(0, now.time() - behind * now.stepLength());
            if (shown > now.time() + now.stepLength() / 2 && !now.isOver()) {
                now.step();
            }
            shown = Math.min(shown, now.time());
        });
    }

    /** Pauses, and shows a time of the recording; past its end, the present. */
    public void seek(double time) {
        pauseAnd(() -> shown = Math.max(0, Math.min(time, drive().time())));
    }

    /** Pauses, and takes another drive from its start. */
    public void reset(Supplier<Drive> start) {
        pauseAnd(() -> {
            drive = start.get();
            shown = 0;
        });
    }

    /** Takes another drive, and brings it to the moment in view; to its own end, where that was the end. */
    public void replace(Supplier<Drive> other) {
        wish(() -> {
            goal = drive().isOver() && shown == drive().time() ? Double.POSITIVE_INFINITY : Math.max(goal, shown);
            drive = other.get();
            shown = 0;
        });
    }

    /** Changes the drive at its present, and shows that. */
    public void alter(Consumer<Drive> change) {
        wish(() -> {
            change.accept(drive());
            shown = drive().time();
        });
    }

    private void pauseAnd(Runnable action) {
        running = false;
        wish(() -> {
            goal = 0;
            action.run();
        });
    }

    private void wish(Runnable wish) {
        wishes.add(wish);
        LockSupport.unpark(thread);
    }

    public void close() {
        closed = true;
        LockSupport.unpark(thread);
    }

    private Drive drive() {
        return Objects.requireNonNull(drive);
    }

    private void loop() {
        while (!closed) {
            if (!wishes.isEmpty()) {
                wishes.remove().run();
                if (goal == 0) {
                    publish();
                }
            } else if (goal > 0) {
                catchUp(drive());
            } else if (running) {
                play(drive());
            } else {
                LockSupport.park();
            }
        }
    }

    private void catchUp(Drive late) {
        long start = System.nanoTime();
        while (late.time() < goal && !late.isOver() && System.nanoTime() - start < 10 * FRAME_NANOS) {
            late.step();
        }
        shown = Math.min(goal, late.time());
        if (shown == goal || late.isOver()) {
            goal = 0;
        }
        publish();
    }

    private void play(Drive played) {
        double chosen = rate;
        double target = shown;
        long last = System.nanoTime();
        pace = chosen;
        while (running && !closed && wishes.isEmpty() && rate == chosen) {
            LockSupport.parkNanos(last + FRAME_NANOS - System.nanoTime());
            long now = System.nanoTime();
            double elapsed = (now - last) * 1e-9;
            last = now;
            double before = shown;
            target = Math.min(target + chosen * elapsed, before + chosen * MOST_LAG);
            while (played.time() < target && !played.isOver() && System.nanoTime() - now < 3 * FRAME_NANOS) {
                played.step();
            }
            shown = Math.min(target, played.time());
            if (played.isOver() && shown == played.time()) {
                running = false;
            } else {
                pace += (shown - before - pace * elapsed) / (1 + elapsed);
            }
            publish();
        }
    }

    private void publish() {
        show.accept(drive().frame(shown, pace));
    }
}
