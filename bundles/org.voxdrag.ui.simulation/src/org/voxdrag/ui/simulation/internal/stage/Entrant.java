package org.voxdrag.ui.simulation.internal.stage;

import java.util.List;
import org.voxdrag.study.Assembly;
import org.voxdrag.ui.internal.viewport.VehicleLook;

/** A vehicle in a drive, under its design's name and colour. Making one can be slow. */
public record Entrant(String name, int colour, Assembly assembly, VehicleLook look) {
    public Entrant(String name, int colour, Assembly assembly) {
        this(
                name,
                colour,
                assembly,
                new VehicleLook(assembly.coverage().hull(), assembly.spec().wheels(), colour, List.of()));
    }

    /** The diagonal of its box, in m. */
    double size() {
        return Math.max(1e-3, look.bounds().size().length());
    }
}
