package org.voxdrag.ui.simulation.internal;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import org.voxdrag.model.Design;
import org.voxdrag.ui.document.StudyDocument;
import org.voxdrag.ui.settings.WindowPreferences;
import org.voxdrag.ui.simulation.internal.scene.CameraMode;
import org.voxdrag.ui.simulation.internal.scene.DriveSceneBuilder;
import org.voxdrag.ui.simulation.internal.scene.SceneLayer;
import org.voxdrag.ui.viewport.Viewport;

/** How the user has set the view up. All but the ghosts are kept for the next start. */
final class SimulationSettings {
    /** Of the drag arrows; 0 is one that fits. */
    static final List<Integer> MULTIPLIERS = List.of(0, 1, 2, 5, 10, 20, 50, 100);

    /** More could not be told apart by colour. */
    static final int MOST_GHOSTS = 7;

    private static final String KEY_PREFIX = "simulation.";

    private final Set<Design> ghosts = Collections.newSetFromMap(new WeakHashMap<>());

    private boolean flying;

    private static String stored(String key, String usual) {
        return WindowPreferences.get(KEY_PREFIX + key, usual);
    }

    private static void store(String key, Object value) {
        WindowPreferences.put(KEY_PREFIX + key, value.toString());
    }

    void setFlying(boolean flying) {
        this.flying = flying;
    }

    /** Dots would hide a thin wing, so a flight has a switch of its own for them, which starts off. */
    private boolean isOwnInFlight(SceneLayer layer) {
        return flying && layer == SceneLayer.VOXELS;
    }

    private String key(SceneLayer layer) {
        return (isOwnInFlight(layer) ? "flight." : "") + layer.name();
    }

    boolean shows(SceneLayer layer) {
        return Boolean.parseBoolean(stored(key(layer), "" + (layer.isUsual() && !isOwnInFlight(layer))));
    }

    void toggle(SceneLayer layer) {
        store(key(layer), !shows(layer));
    }

    boolean showsLastRun() {
        return Boolean.parseBoolean(stored("lastRun", "true"));
    }

    void toggleLastRun() {
        store("lastRun", !showsLastRun());
    }

    int multiplier() {
        String stored = stored("multiplier", "");
        return MULTIPLIERS.stream()
                .filter(each -> stored.equals("" + each))
                .findFirst()
                .orElse(0);
    }

    void setMultiplier(int multiplier) {
        store("multiplier", multiplier);
    }

    CameraMode camera() {
        String stored = stored("camera", "");
        return Arrays.stream(CameraMode.values())
                .filter(mode -> mode.name().equals(stored))
                .findFirst()
                .orElse(CameraMode.CHASE);
    }

    void setCamera(CameraMode mode) {
        store("camera", mode.name());
    }

    DriveSceneBuilder.Options options() {
        Set<SceneLayer> layers = EnumSet.allOf(SceneLayer.class);
        layers.removeIf(layer -> !shows(layer));
        return new DriveSceneBuilder.Options(layers, multiplier(), Viewport.backdrop());
    }

    /** The designs that may be ghosts: all but the one that is driven. */
    static List<Design> others(StudyDocument document) {
        return document.study().getDesigns().stream()
                .filter(design -> !document.design().equals(Optional.of(design)))
                .toList();
    }

    List<Design> ghosts(StudyDocument document) {
        return others(document).stream()
                .filter(ghosts::contains)
                .limit(MOST_GHOSTS)
                .toList();
    }

    void setGhost(Design design, boolean wanted) {
        if (wanted) {
            ghosts.add(design);
        } else {
            ghosts.remove(design);
        }
    }
}
