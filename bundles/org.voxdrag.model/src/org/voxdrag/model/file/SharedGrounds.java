package org.voxdrag.model.file;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.voxdrag.base.InputException;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.Study;
import org.voxdrag.model.data.PackedGround;
import org.voxdrag.model.rules.Elements;

/** A file holds a ground once, in the first scenario that has it. The others link to it. */
final class SharedGrounds {
    private SharedGrounds() {}

    /** For the copy that is saved. */
    static void link(Study copy) {
        Set<PackedGround> written = new HashSet<>();
        for (Scenario scenario : copy.getScenarios()) {
            PackedGround ground = scenario.getGroundFile();
            if (!ground.isEmpty() && !written.add(ground)) {
                scenario.setGroundFile(ground.link());
            }
        }
    }

    static void resolve(Study loaded) {
        List<PackedGround> whole = loaded.getScenarios().stream()
                .map(Scenario::getGroundFile)
                .filter(ground -> !ground.isLink())
                .toList();
        for (Scenario scenario : loaded.getScenarios()) {
            int place = whole.indexOf(scenario.getGroundFile());
            if (place < 0) {
                throw new InputException(Elements.place(scenario)
                        + ": its ground is that of another scenario, which the file no longer holds");
            }
            scenario.setGroundFile(whole.get(place));
        }
    }
}
