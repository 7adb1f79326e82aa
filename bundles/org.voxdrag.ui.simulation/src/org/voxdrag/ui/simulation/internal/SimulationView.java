package org.voxdrag.ui.simulation.internal;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Widget;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Optionals;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.render.internal.Scene;
import org.voxdrag.ui.internal.DeskView;
import org.voxdrag.ui.internal.LatestJob;
import org.voxdrag.ui.internal.Tasks;
import org.voxdrag.ui.internal.viewport.Overlay;
import org.voxdrag.ui.internal.viewport.VehicleLook;
import org.voxdrag.ui.internal.viewport.Viewport;

/** Drives the design in view. Any edit to the study starts the drive anew. */
public final class SimulationView extends DeskView {
    static final String ID = "org.voxdrag.ui.simulation.view";

    private record Widgets(ControlBar bar, Viewport viewport, Label readout, Font large) {}

    private final Keys keys = new Keys();
    private Recording recording = new Recording();
    private final LatestJob preparation = new LatestJob("Preparing the simulation");
    private @Nullable Widgets widgets;
    private @Nullable SolverThread solver;
    private @Nullable VehicleLook look;
    private @Nullable Frame frame;
    /** The study, its revision and the design that the drive was made from; null where it must be made anew. */
    private @Nullable List<Object> source;

    private String message = "";
    private double cameraHeading;
    private boolean startWanted;

    private Widgets widgets() {
        return Objects.requireNonNull(widgets);
    }

    @Override
    protected void create(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        ControlBar bar = new ControlBar(parent);
        Viewport viewport = new Viewport(parent, desk.renderThread(), Math.toRadians(140), 1.75, this::caption);
        Canvas canvas = viewport.canvas();
        GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
        Label readout = new Label(parent, SWT.NONE);
        readout.setData("key", "readout");
        GridDataFactory.fillDefaults().indent(8, 3).hint(100, SWT.DEFAULT).applyTo(readout);
        Font large = JFaceResources.getDefaultFontDescriptor()
                .setStyle(SWT.BOLD)
                .increaseHeight(11)
                .createFont(parent.getDisplay());
        widgets = new Widgets(bar, viewport, readout, large);

        on(bar.run, this::toggle);
        on(bar.step, () -> withSolver(SolverThread::step));
        on(bar.reset, () -> withSolver(SolverThread::reset));
        on(bar.save, () -> desk.attempt("Save Drive", () -> desk.document().ifPresent(recording::saveIn)));
        on(bar.voxels, this::draw);
        on(bar.forces, this::draw);
        on(bar.driver, this::restart);
        on(
                bar.vehicle,
                () -> desk.document()
                        .ifPresent(document ->
                                document.select(document.study().getDesigns().get(bar.vehicle.getSelectionIndex()))));
        canvas.addListener(SWT.KeyDown, this::keyDown);
        canvas.addListener(SWT.KeyUp, event -> keys.release(event.keyCode));
        canvas.addListener(SWT.FocusOut, event -> keys.releaseAll());
        canvas.addListener(
                SWT.Traverse,
                event -> event.doit =
                        event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
        canvas.addListener(SWT.Paint, event -> refresh());
        canvas.addListener(SWT.Dispose, event -> {
            stop();
            large.dispose();
        });
    }

    /** The keys go back to the canvas after any button, so that driving goes on. */
    private void on(Widget widget, Runnable action) {
        widget.addListener(SWT.Selection, event -> {
            action.run();
            setFocus();
        });
    }

    private void keyDown(Event event) {
        if ((event.stateMask & (SWT.MOD1 | SWT.ALT)) != 0) {
            return;
        }
        event.doit = false;
        if (keys.press(event.keyCode)) {
            start();
        } else if (event.keyCode == ' ') {
            toggle();
        } else if (event.keyCode == 'r') {
            withSolver(SolverThread::reset);
        } else if (event.keyCode == 'n') {
            withSolver(SolverThread::step);
        }
    }

    private void start() {
        startWanted = solver == null;
        withSolver(thread -> thread.setRunning(true));
    }

    private void toggle() {
        SolverThread thread = solver;
        Frame last = frame;
        if (thread != null && thread.isRunning()) {
            withSolver(running -> running.setRunning(false));
            return;
        }
        if (last != null && !last.outcome().isEmpty()) {
            withSolver(SolverThread::reset);
        }
        start();
    }

    private void withSolver(Consumer<SolverThread> action) {
        Optionals.of(solver).ifPresent(action);
        describe();
    }

    @Override
    protected void refresh() {
        List<Object> now = desk.document()
                .map(document -> List.<Object>of(document, document.revision(), document.design()))
                .orElse(List.of());
        if (now.equals(source)) {
            return;
        }
        if (widgets().viewport().canvas().isVisible()) {
            source = now;
            restart();
        } else {
            // It starts again when it is next painted.
            stop();
            source = null;
        }
    }

    private void stop() {
        preparation.cancel();
        Optionals.of(solver).ifPresent(SolverThread::close);
        solver = null;
        frame = null;
        recording = new Recording();
    }

    private void restart() {
        stop();
        message = "Open a study to drive.";
        widgets().bar().vehicle.removeAll();
        desk.document().ifPresent(document -> {
            widgets().bar().showChoices(document.study(), document.design());
            try {
                DriveOrder order =
                        DriveOrder.of(document, widgets().bar().driver.getSelectionIndex() - 1);
                message = "Preparing…";
                preparation.submit(
                        progress -> order.prepare(document.workshop(), progress), prepared -> begin(order, prepared));
            } catch (InputException e) {
                message = "This cannot run: " + e.getMessage() + ".";
            }
        });
        draw();
    }

    private void begin(DriveOrder order, DriveOrder.Prepared prepared) {
        if (prepared instanceof DriveOrder.Ready ready) {
            Display display = Display.getCurrent();
            Recording taken = recording;
            AtomicReference<@Nullable Frame> waiting = new AtomicReference<>();
            SolverThread thread = new SolverThread(
                    ready.assembly(), ready.look(), () -> order.driver(ready.assembly(), keys, taken), next -> {
                        if (waiting.getAndSet(next) == null) {
                            Tasks.later(display, () -> receive(waiting.getAndSet(null), ready.look()));
                        }
                    });
            look = ready.look();
            solver = thread;
            thread.setRunning(startWanted);
            startWanted = false;
        } else if (prepared instanceof DriveOrder.Refused refused) {
            message = "This cannot run: " + refused.reason() + ".";
            draw();
        }
    }

    private void receive(@Nullable Frame next, VehicleLook of) {
        if (next == null || solver == null || of != look) {
            return;
        }
        Frame last = frame;
        Vec3 ahead = next.state().pose().xAxis();
        double turn = Math.IEEEremainder(Math.atan2(ahead.y(), ahead.x()) - cameraHeading, 2 * Math.PI);
        double elapsed = last == null ? -1 : next.state().time() - last.state().time();
        // The camera swings after the vehicle with a lag, which shows the turn.
        turn = next.state().onRoad() ? turn : -cameraHeading;
        cameraHeading += elapsed < 0 ? turn : turn * (1 - Math.exp(-elapsed / 0.4));
        frame = next;
        message = "";
        if (!widgets().viewport().canvas().isVisible()) {
            withSolver(thread -> thread.setRunning(false));
        }
        draw();
    }

    private boolean isRunning() {
        SolverThread thread = solver;
        return thread != null && thread.isRunning();
    }

    private void draw() {
        Frame now = frame;
        ControlBar bar = widgets().bar();
        Scene scene = now == null
                ? null
                : now.look()
                        .inMotion(
                                now.assembly().spec(),
                                now.state(),
                                bar.voxels.getSelection(),
                                bar.forces.getSelection());
        widgets().viewport().show(scene, cameraHeading, isRunning());
        describe();
    }

    private void describe() {
        widgets().bar().showRunning(isRunning());
        widgets().bar().save.setEnabled(widgets().bar().driver.getSelectionIndex() == 0);
        Frame now = frame;
        widgets().readout().setText(now == null ? "" : now.summary(isRunning()));
    }

    private void caption(Overlay overlay) {
        Frame now = frame;
        if (now == null) {
            overlay.notice(message);
        } else {
            now.caption(overlay, widgets().large(), widgets().bar().forces.getSelection());
            overlay.hint(
                    widgets().bar().driver.getSelectionIndex() == 0
                            ? "Arrow keys drive, P is the parking brake, Space pauses, R resets"
                            : "Space runs or pauses, R resets");
        }
    }

    @Override
    public void setFocus() {
        widgets().viewport().canvas().forceFocus();
    }
}
