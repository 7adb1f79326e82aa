package org.voxdrag.ui.simulation.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.voxdrag.model.Design;
import org.voxdrag.model.Named;
import org.voxdrag.model.Study;
import org.voxdrag.ui.dialogs.ErrorReporter;
import org.voxdrag.ui.document.StudyDocument;
import org.voxdrag.ui.parts.StudyEditors;
import org.voxdrag.ui.simulation.internal.scene.CameraMode;
import org.voxdrag.ui.simulation.internal.scene.SceneLayer;
import org.voxdrag.ui.widgets.Icons;

/** The lists and menus above the simulation: what is driven, and how it is shown. */
final class ControlBar {

    /** The last entry of the list of drives. It is no drive, but asks for one. */
    private static final String NEW_GROUND = "Drive: a mesh or height map…";

    final Combo vehicle;
    final Combo driver;
    final ToolItem picture;
    final ToolItem save;

    private final SimulationSettings settings;
    private List<DriveChoice> choices = List.of();
    private Optional<DriveChoice> chosen = Optional.empty();

    /**
     * @param redraw is run after a change to what is shown
     * @param restart is run after a change of ghosts
     */
    ControlBar(
            Composite parent,
            SimulationSettings settings,
            Consumer<CameraMode> camera,
            Runnable redraw,
            Runnable restart) {
        this.settings = settings;
        Composite bar = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).margins(4, 2).applyTo(bar);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
        vehicle = list(bar, 70);
        vehicle.setToolTipText("The vehicle or configuration to drive");
        driver = list(bar, 120);
        driver.setData("key", "driver");
        ToolBar menus = new ToolBar(bar, SWT.FLAT | SWT.RIGHT);
        DropDown.on(
                menus,
                "Ghosts",
                "Run the last run and other configurations alongside",
                menu -> fillGhosts(menu, restart));
        DropDown.on(
                menus,
                "Camera",
                "How the camera follows the vehicle (C)",
                menu -> Arrays.stream(CameraMode.values())
                        .forEach(mode -> DropDown.entry(
                                menu, SWT.RADIO, mode.label(), mode == settings.camera(), () -> camera.accept(mode))));
        DropDown.on(menus, "Show", "What the picture shows", menu -> fillLayers(menu, redraw));
        picture = button(menus, "camera", "Save a picture");
        save = button(menus, "save", "Save this drive as a scenario, to run every configuration through it");
    }

    static ToolItem button(ToolBar bar, String icon, String tip) {
        ToolItem item = new ToolItem(bar, SWT.PUSH);
        item.setImage(Icons.image(icon));
        item.setToolTipText(tip);
        return item;
    }

    private static Combo list(Composite bar, int width) {
        Combo combo = new Combo(bar, SWT.READ_ONLY);

        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(width, SWT.DEFAULT)
                .applyTo(combo);
        return combo;
    }

    private void fillGhosts(Menu menu, Runnable restart) {
        List<Design> others =
                StudyEditors.activeStudy().map(SimulationSettings::others).orElse(List.of());
        List<Design> ghosts = StudyEditors.activeStudy().map(settings::ghosts).orElse(List.of());
        DropDown.entry(menu, SWT.CHECK, "Last run", settings.showsLastRun(), () -> {
            settings.toggleLastRun();
            restart.run();
        });
        new MenuItem(menu, SWT.SEPARATOR);
        if (others.isEmpty()) {
            DropDown.entry(menu, SWT.PUSH, "The study has no other configuration", false, restart)
                    .setEnabled(false);
            return;
        }
        for (boolean all : new boolean[] {true, false}) {
            DropDown.entry(menu, SWT.PUSH, all ? "All" : "None", false, () -> {
                others.forEach(design -> settings.setGhost(design, all));
                restart.run();
            });
        }
        new MenuItem(menu, SWT.SEPARATOR);
        for (Design design : others) {
            boolean ticked = ghosts.contains(design);
            DropDown.entry(menu, SWT.CHECK, design.getName(), ticked, () -> {
                        settings.setGhost(design, !ticked);
                        restart.run();
                    })
                    .setEnabled(ticked || ghosts.size() < SimulationSettings.MOST_GHOSTS);
        }
    }

    private void fillLayers(Menu menu, Runnable redraw) {
        for (SceneLayer layer : SceneLayer.values()) {
            DropDown.entry(menu, SWT.CHECK, layer.label(), settings.shows(layer), () -> {
                settings.toggle(layer);
                redraw.run();
            });
        }
        new MenuItem(menu, SWT.SEPARATOR);
        MenuItem scale = new MenuItem(menu, SWT.CASCADE);
        scale.setText("Scale of the drag arrows");
        scale.setMenu(new Menu(scale));
        for (int multiplier : SimulationSettings.MULTIPLIERS) {
            DropDown.entry(
                    scale.getMenu(),
                    SWT.RADIO,
                    multiplier == 0 ? "To fit" : multiplier + " ×",
                    multiplier == settings.multiplier(),
                    () -> {
                        settings.setMultiplier(multiplier);
                        redraw.run();
                    });
        }
    }

    /** Empty while there is no study. */
    Optional<DriveChoice> choice() {
        return chosen;
    }

    /** Takes the entry that the user has picked. The lists must be filled afterwards. */
    void takePick(StudyDocument document) {
        int index = driver.getSelectionIndex();
        if (index == choices.size()) {
            ErrorReporter.get()
                    .attempt(
                            GroundImport.TITLE,
                            () -> GroundImport.ask(document)
                                    .ifPresent(
                                            added -> chosen = Optional.of(DriveChoice.onRoadOf(Optional.of(added)))));
        } else if (index >= 0) {
            chosen = Optional.of(choices.get(index));
        }
    }

    void clear() {
        vehicle.removeAll();
        driver.removeAll();
        chosen = Optional.empty();
        choices = List.of();
    }

    /** Lists the study's designs and scenarios. The driver stays the same where the study still has it. */
    void fillLists(Study study, Optional<Design> design) {

        String[] names = study.getDesigns().stream().map(Named::getName).toArray(String[]::new);
        // Filling a long list is slow.
        if (!Arrays.equals(names, vehicle.getItems())) {
            vehicle.setItems(names);
        }
        design.ifPresent(found -> vehicle.select(study.getDesigns().indexOf(found)));
        choices = DriveChoice.allIn(study);
        String[] labels = Stream.concat(choices.stream().map(DriveChoice::label), Stream.of(NEW_GROUND))
                .toArray(String[]::new);
        if (!Arrays.equals(labels, driver.getItems())) {
            driver.setItems(labels);
        }
        chosen = chosen.filter(choices::contains).or(() -> Optional.of(DriveChoice.usualIn(study)));
        driver.select(choices.indexOf(chosen.orElseThrow()));
    }
}
