package org.voxdrag.ui.simulation.internal;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.voxdrag.aero.AeroSolver;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.ui.simulation.internal.drive.PlaybackFrame;
import org.voxdrag.ui.widgets.Icons;

/** The buttons and the time slider under the simulation. */
final class PlayBar {
    private static final List<Double> RATES = List.of(0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 20.0);
    private static final int TICKS = 1000;

    final ToolItem run;
    final ToolItem step;
    final ToolItem restart;
    final ToolItem recover;
    final Scale slider;

    private final ToolItem pace;
    private final Label readout;
    private final DoubleConsumer onRate;
    private int rate = RATES.indexOf(1.0);
    private boolean showsRunning;

    /** The time at the slider's right end, in s. */
    private double end;

    private boolean held;

    PlayBar(Composite parent, DoubleConsumer onRate, DoubleConsumer onSeek) {
        this.onRate = onRate;
        Composite bar = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .extendedMargins(4, 8, 0, 0)
                .applyTo(bar);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
        ToolBar buttons = new ToolBar(bar, SWT.FLAT | SWT.RIGHT);
        restart = ControlBar.button(buttons, "reset", "Go back to the start (R)");
        recover = ControlBar.button(buttons, "undo", "Go back to the last safe place (Backspace)");
        run = ControlBar.button(buttons, "run", "Run or pause (Space)");
        step = ControlBar.button(buttons, "step", "Take one step of the solver (N); B goes one back");
        pace = DropDown.on(
                buttons,
                label(0.25),
                "Slow motion and fast forward (- and +)",
                menu -> IntStream.range(0, RATES.size())
                        .forEach(i -> DropDown.entry(
                                menu, SWT.RADIO, label(RATES.get(i)), i == rate, () -> changeRate(i - rate))));
        // Sized for its longest label, so that the bar keeps still when that changes.
        GridDataFactory.swtDefaults()
                .hint(buttons.computeSize(SWT.DEFAULT, SWT.DEFAULT).x, SWT.DEFAULT)
                .applyTo(buttons);
        DropDown.setText(pace, label(rate()));
        slider = new Scale(bar, SWT.HORIZONTAL);
        slider.setMaximum(TICKS);
        slider.setPageIncrement(TICKS / 10);
        slider.setToolTipText("Drag back to replay the drive");
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(60, SWT.DEFAULT)
                .applyTo(slider);
        slider.addListener(SWT.Selection, event -> onSeek.accept(end * slider.getSelection() / TICKS));
        slider.addListener(SWT.MouseDown, event -> held = true);
        slider.addListener(SWT.MouseUp, event -> held = false);
        readout = new Label(bar, SWT.RIGHT);
        readout.setData("key", "readout");
        readout.setToolTipText("Force kernel: " + AeroSolver.kernelName());
        readout.setText("Replaying at 00.000 s, 000 km/h");
        GridDataFactory.swtDefaults()
                .hint(readout.computeSize(SWT.DEFAULT, SWT.DEFAULT).x, SWT.DEFAULT)
                .applyTo(readout);
    }

    private static String label(double rate) {
        return Numbers.plain(rate) + " ×";
    }

    double rate() {
        return RATES.get(rate);
    }

    /** Goes back to real time, for the next drive. */
    void resetRate() {
        rate = RATES.indexOf(1.0);
        DropDown.setText(pace, label(rate()));
    }

    void changeRate(int notches) {
        rate = Math.max(0, Math.min(RATES.size() - 1, rate + notches));
        DropDown.setText(pace, label(rate()));
        onRate.accept(rate());
    }

    void show(Optional<PlaybackFrame> frame, boolean running) {
        if (running != showsRunning) {
            showsRunning = running;
            run.setImage(Icons.image(running ? "pause" : "run"));
        }
        end = frame.map(now -> now.history().end()).orElse(0.0);
        int place = end == 0
                ? 0
                : (int) Math.round(TICKS * frame.orElseThrow().snapshot().time() / end);
        if (!held && place != slider.getSelection()) {
            slider.setSelection(place);
        }
        slider.setEnabled(end > 0);
        readout.setText(frame.map(now -> String.format(
                        Locale.ROOT,
                        now.snapshot().time() < 100 ? "%s at %.3f s, %s" : "%s at %.1f s, %s",
                        running
                                ? (now.replay() ? "Replaying" : "Running")
                                : now.outcome().isPresent() ? "Ended" : "Paused",
                        now.snapshot().time(),
                        DriveOverlay.speed(now.snapshot().own())))
                .orElse(""));
    }
}
