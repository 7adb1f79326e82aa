package org.voxdrag.ui.simulation.internal;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.study.Assembly;
import org.voxdrag.ui.internal.viewport.VehicleLook;

/** Steps one drive in real time on a thread of its own. The UI thread only leaves wishes and picks up frames. */
final class SolverThread {
    private static final long FRAME_NANOS = 16_000_000;
    /** A solver that falls further behind than this, in seconds, lets the lost time go. */
    private static final double MOST_LAG = 0.5;

    private final Assembly assembly;
    private final VehicleLook look;
    private final Supplier<Driver> start;
    private final Consumer<Frame> show;
    private final Thread thread = new Thread(this::loop, "Voxdrag solver");
    private final AtomicInteger singleSteps = new AtomicInteger();
    private final AtomicBoolean resetWanted = new AtomicBoolean();
    private volatile boolean running;
    private volatile boolean closed;

    /** @param show is called on the solver's thread */
    SolverThread(Assembly assembly, VehicleLook look, Supplier<Driver> start, Consumer<Frame> show) {
        this.assembly = assembly;
        this.look = look;
        this.start = start;
        this.show = show;
        thread.setDaemon(true);
        thread.start();
    }

    boolean isRunning() {
        return running;
    }

    void setRunning(boolean run) {
        running = run;
        LockSupport.unpark(thread);
    }

    void step() {
        singleSteps.incrementAndGet();
        setRunning(false);
    }

    void reset() {
        resetWanted.set(true);
        setRunning(false);
    }

    void close() {
        closed = true;
        LockSupport.unpark(thread);
    }

    private void loop() {
        Driver driver = start.get();
        publish(driver, 1);
        while (!closed) {
            if (resetWanted.getAndSet(false)) {
                driver = start.get();
                publish(driver, 1);
            } else if (running) {
                run(driver);
            } else if (singleSteps.get() > 0) {
                singleSteps.decrementAndGet();
                if (driver.outcome().isEmpty()) {
                    driver.step();
                }
                publish(driver, 1);
            } else {
                LockSupport.park();
            }
        }
    }

    private void run(Driver driver) {
        Simulation simulation = driver.simulation();
        double target = simulation.time();
        double pace = 1;
        long last = System.nanoTime();
        while (running && !closed && !resetWanted.get()) {
            LockSupport.parkNanos(last + FRAME_NANOS - System.nanoTime());
            long now = System.nanoTime();
            double elapsed = (now - last) * 1e-9;
            last = now;
            double before = simulation.time();
            target = Math.min(target + elapsed, before + MOST_LAG);
            while (simulation.time() < target
                    && driver.outcome().isEmpty()
                    && System.nanoTime() - now < 3 * FRAME_NANOS) {
                driver.step();
            }
            if (!driver.outcome().isEmpty()) {
                running = false;
            }
            pace += (simulation.time() - before - pace * elapsed) / (2 + elapsed);
            publish(driver, pace);
        }
    }

    private void publish(Driver driver, double pace) {
        show.accept(new Frame(assembly, look, driver.simulation().state(), pace, driver.outcome()));
    }
}
