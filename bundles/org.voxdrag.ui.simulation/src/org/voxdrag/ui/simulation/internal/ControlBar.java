package org.voxdrag.ui.simulation.internal;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.voxdrag.model.Design;
import org.voxdrag.model.Named;
import org.voxdrag.model.ScenarioType;
import org.voxdrag.model.Study;
import org.voxdrag.ui.internal.Icons;

/** The buttons and lists above the simulation. */
final class ControlBar {
    static final String KEYBOARD = "Keyboard";

    final ToolItem run;
    final ToolItem step;
    final ToolItem reset;
    final ToolItem save;
    final Button voxels;
    final Button forces;
    final Combo vehicle;
    final Combo driver;

    ControlBar(Composite parent) {
        Composite bar = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(5).margins(4, 2).applyTo(bar);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
        ToolBar buttons = new ToolBar(bar, SWT.FLAT | SWT.RIGHT);
        run = button(buttons, "Pause", "Run or pause (Space)");
        step = button(buttons, "Step", "Take one step of the solver (N)");
        reset = button(buttons, "Reset", "Go back to the start (R)");
        save = button(buttons, "", "Save this drive as a scenario, to run every configuration through it");
        save.setImage(Icons.image("save"));
        run.setImage(Icons.image("pause"));
        step.setImage(Icons.image("step"));
        reset.setImage(Icons.image("reset"));
        // Sized for its longer label, so that the bar keeps still when that changes.
        GridDataFactory.swtDefaults()
                .hint(buttons.computeSize(SWT.DEFAULT, SWT.DEFAULT).x, SWT.DEFAULT)
                .applyTo(buttons);
        vehicle = list(bar, "The vehicle or configuration to drive");
        driver = list(bar, "Drive by keyboard, in the air of the first scenario, or watch a scenario");
        voxels = tick(bar, "Voxels", "Show the voxels");
        forces = tick(bar, "Forces", "Show the forces of the air and the road");
    }

    private static ToolItem button(ToolBar bar, String text, String tip) {
        ToolItem item = new ToolItem(bar, SWT.PUSH);
        item.setText(text);
        item.setToolTipText(tip);
        return item;
    }

    private static Combo list(Composite bar, String tip) {
        Combo combo = new Combo(bar, SWT.READ_ONLY);
        combo.setToolTipText(tip);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(90, SWT.DEFAULT)
                .applyTo(combo);
        return combo;
    }

    void showRunning(boolean running) {
        String text = running ? "Pause" : "Run";
        if (!run.getText().equals(text)) {
            run.setText(text);
            run.setImage(Icons.image(running ? "pause" : "run"));
        }
    }

    /** Lists the study's designs and scenarios. The driver stays the same where the study still has it. */
    void showChoices(Study study, Optional<Design> design) {
        String chosen = driver.getText();
        vehicle.setItems(study.getDesigns().stream().map(Named::getName).toArray(String[]::new));
        design.ifPresent(found -> vehicle.select(study.getDesigns().indexOf(found)));
        driver.setItems(
                Stream.concat(Stream.of(KEYBOARD), study.getScenarios().stream().map(Named::getName))
                        .toArray(String[]::new));
        // A study that only flies has nothing to steer.
        boolean flies = !study.getScenarios().isEmpty()
                && study.getScenarios().stream().allMatch(scenario -> scenario.getKind() == ScenarioType.FLIGHT);
        driver.select(Math.max(flies ? 1 : 0, driver.indexOf(chosen)));
    }

    private static Button tick(Composite bar, String text, String tip) {
        Button box = Icons.tickBox(bar);
        box.setText(text);
        box.setToolTipText(tip);
        box.setSelection(true);
        return box;
    }
}
