package org.voxdrag.ui.simulation.internal;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Display;
import org.voxdrag.aero.Flow;
import org.voxdrag.base.lang.Optionals;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.scenario.Channel;
import org.voxdrag.ui.jobs.BackgroundWork;
import org.voxdrag.ui.simulation.internal.drive.Drive;
import org.voxdrag.ui.simulation.internal.drive.DriverInput;
import org.voxdrag.ui.simulation.internal.drive.PlaybackFrame;
import org.voxdrag.ui.simulation.internal.drive.SolverThread;
import org.voxdrag.ui.simulation.internal.drive.VehicleSample;
import org.voxdrag.ui.simulation.internal.scene.DriveSceneBuilder;
import org.voxdrag.ui.simulation.internal.scene.VoxelLoadSampler;

/** One drive as the UI thread sees it: its solver, its newest frame, the air on its voxels, and the run before it. */
final class LiveDrive {
    final SolverThread solver;

    private final Display display = Display.getCurrent();
    private final AtomicReference<@Nullable PlaybackFrame> waiting = new AtomicReference<>();
    private final Controls controls;
    private final Runnable changed;
    private final boolean showsLastRun;
    private PreparedDrive prepared;
    private DriveSceneBuilder scenes;
    private Optional<PreparedDrive.LastRun> lastRun;
    private InputRecording recording = new InputRecording();
    private VoxelLoadSampler.Loading loading;
    private Optional<VoxelLoadSampler> sampler = Optional.empty();
    private Optional<PlaybackFrame> frame = Optional.empty();
    private Optional<Flow> coloured = Optional.empty();
    private boolean colouring;
    private boolean closed;

    /**
     * @param changed is run on the UI thread when there is something new to show
     * @param failed likewise, when the solver has stopped at a fault
     */
    LiveDrive(
            PreparedDrive prepared,
            Optional<PreparedDrive.LastRun> lastRun,
            boolean showsLastRun,
            Controls controls,
            Runnable changed,
            Consumer<Throwable> failed) {
        this.prepared = prepared;
        this.lastRun = lastRun;
        this.showsLastRun = showsLastRun;
        this.controls = controls;
        this.changed = changed;
        scenes = new DriveSceneBuilder(prepared.kind());
        loading = prepared.loading();
        solver = new SolverThread(
                starter(),
                next -> {
                    if (waiting.getAndSet(next) == null) {
                        later(this::receive);
                    }
                },
                fault -> later(() -> failed.accept(fault)));
    }

    /** What starts a drive with the present values, on the solver's thread. */
    private Supplier<Drive> starter() {
        recording = new InputRecording();
        DriverInput input = new ManualInput(controls, recording);
        PreparedDrive values = prepared;
        Optional<PreparedDrive.LastRun> ghost = lastRun.filter(any -> showsLastRun);
        return () -> values.start(input, ghost);
    }

    /** The run that is to be the next one's ghost: this one, unless it has hardly begun. */
    Optional<PreparedDrive.LastRun> leave() {
        return frame.map(PlaybackFrame::history)
                .filter(history -> prepared.watched()
                        ? history.end() > 0
                        : history.at(history.end()).own().value(Channel.DISTANCE)
                                > prepared.vehicles().get(0).size())
                .map(history -> new PreparedDrive.LastRun(prepared, history))
                .or(() -> lastRun);
    }

    /** Goes back to the start. A scenario would only repeat itself, so it keeps the ghost that it has. */
    void restart() {
        lastRun = prepared.watched() ? lastRun : leave();
        solver.reset(starter());
        waitForThrottle();
    }

    /** Goes back to the last safe place. */
    void recover() {
        if (!prepared.watched()) {
            solver.alter(Drive::recover);
            waitForThrottle();
        }
    }

    /** A vehicle that was put down stands paused, so that it does not roll away before the user is ready. */
    private void waitForThrottle() {
        solver.setRunning(!prepared.watched() && controls.isThrottleHeld());
    }

    /** A drive by hand goes on with the new values. A scenario's figures must be those of one vehicle, so it is solved anew up to the moment in view. */
    void apply(PreparedDrive next) {
        if (next.watched()) {
            lastRun = leave();
            prepared = next;
            scenes = new DriveSceneBuilder(next.kind());
            solver.replace(starter());
        } else {
            prepared = next;
            solver.alter(drive -> drive.retune(next.vehicles(), next.venue()));
        }
    }

    PreparedDrive prepared() {
        return prepared;
    }

    DriveSceneBuilder scenes() {
        return scenes;
    }

    InputRecording recording() {
        return recording;
    }

    private void later(Runnable action) {
        BackgroundWork.later(display, () -> {
            if (!closed) {
                action.run();
            }
        });
    }

    private void receive() {
        frame = Optionals.of(waiting.getAndSet(null));
        colour();
        changed.run();
    }

    /** A new direction of the flow may have its shadows cast first, so this is done on neither the UI's thread nor the solver's. */
    private void colour() {
        if (colouring || frame.isEmpty()) {
            return;
        }
        VehicleSample own = frame.get().snapshot().own();
        VehicleSpec spec = own.vehicle().spec();
        Flow flow = own.state().flow();
        Optional<VoxelLoadSampler> fitting = sampler.filter(old -> old.isOf(spec));
        if (fitting.isPresent() && coloured.equals(Optional.of(flow))) {
            return;
        }
        colouring = true;
        coloured = Optional.of(flow);
        Job.createSystem("Colouring the voxels", (ICoreRunnable) monitor -> {
                    VoxelLoadSampler used = fitting.orElseGet(() -> new VoxelLoadSampler(spec));
                    VoxelLoadSampler.Loading found = used.in(flow);
                    later(() -> {
                        sampler = Optional.of(used);
                        loading = found;
                        colouring = false;
                        colour();
                        if (!solver.isRunning()) {
                            changed.run();
                        }
                    });
                })
                .schedule(solver.isRunning() ? VoxelLoadSampler.PAUSE_MILLIS : 0);
    }

    Optional<PlaybackFrame> frame() {
        return frame;
    }

    VoxelLoadSampler.Loading loading() {
        return loading;
    }

    /** Runs on; from the start where the drive has ended. */
    void run() {
        if (frame.flatMap(PlaybackFrame::outcome).isPresent()) {
            solver.seek(0);
        }
        solver.setRunning(true);
    }

    /** Runs on from the present, as the user has taken the wheel. A scenario only runs. */
    void drive() {
        if (prepared.watched()) {
            run();
            return;
        }
        if (frame.filter(PlaybackFrame::replay).isPresent()) {
            solver.seek(Double.POSITIVE_INFINITY);
        }
        solver.setRunning(true);
    }

    void close() {
        closed = true;
        solver.close();
    }
}
