package org.voxdrag.ui.simulation.internal.drive;

import java.util.List;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.study.Assembly;
import org.voxdrag.ui.viewport.VehicleMeshes;

/** A vehicle in a drive, under its design's name and colour. Making one can be slow. */
public record DrivenVehicle(String name, int colour, Assembly assembly, VehicleMeshes meshes) {
    /** Apart from the colours of configurations. */
    private static final int LAST_RUN = 0x9B4FD6;

    public DrivenVehicle(String name, int colour, Assembly assembly) {
        this(
                name,
                colour,
                assembly,
                new VehicleMeshes(assembly.coverage().hull(), assembly.spec().wheels(), colour, List.of()));
    }

    public VehicleSpec spec() {
        return assembly.spec();
    }

    /** The diagonal of its box, in m. */
    public double size() {
        return Math.max(1e-3, meshes.bounds().size().length());
    }

    public DrivenVehicle asLastRun() {
        return new DrivenVehicle("Last run", LAST_RUN, assembly, meshes);
    }
}
