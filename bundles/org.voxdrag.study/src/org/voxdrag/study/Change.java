package org.voxdrag.study;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.voxdrag.model.Named;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.air.TypedAreas;
import org.voxdrag.model.rules.Configurations;
import org.voxdrag.model.rules.Setting;

/**
 * One value that was changed in some vehicles or scenarios of a plan, with all that it takes to undo that.
 *
 * @param before for each vehicle or scenario that it changed, the values that it replaced there
 */
record Change(String key, Object value, Map<Named, List<Change.Replaced>> before) {
    /** @param owner its place among the owners of the key */
    record Replaced(
            int owner, EStructuralFeature feature, @Nullable Object value) {}

    /** A value that was there already has changed nothing, even where it is calibrated anew. */
    static Change of(Overrides.Assignment assignment, Map<Named, List<Replaced>> before) {
        before.values()
                .removeIf(replaced -> replaced.stream()
                        .allMatch(old ->
                                TypedAreas.areasOf(old.feature()).findAny().isPresent()));
        return new Change(assignment.key(), assignment.value(), before);
    }

    /** Its key in one of those that it changed. */
    Setting example() {
        return setting(before.keySet().iterator().next(), key).orElseThrow();
    }

    /** The key in a vehicle or a scenario, if that has it. */
    static Optional<Setting> setting(Named holder, String key) {
        return settings(holder).stream()
                .filter(setting -> setting.key().equals(key))
                .findFirst();
    }

    static List<Setting> settings(Named holder) {
        return holder instanceof Vehicle vehicle ? Setting.of(vehicle) : Setting.of((Scenario) holder);
    }

    /** A copy of a plan's vehicle or scenario. Reading a model may fill in its lists, so threads take turns. */
    static Named copy(Named holder) {
        synchronized (holder) {
            return holder instanceof Vehicle vehicle ? Configurations.resolveAlone(vehicle) : EcoreUtil.copy(holder);
        }
    }

    /** A copy of a vehicle or a scenario as it would be without this change. */
    Named undoneIn(Named holder) {
        Named copy = copy(holder);
        setting(copy, key)
                .ifPresent(setting -> before.getOrDefault(holder, List.of())
                        .forEach(old -> setting.owners().get(old.owner()).eSet(old.feature(), old.value())));
        return copy;
    }
}
