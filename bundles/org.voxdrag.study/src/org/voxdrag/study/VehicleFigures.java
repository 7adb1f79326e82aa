package org.voxdrag.study;

import java.util.List;
import org.voxdrag.geometry.Vec3;

/**
 * What is known of a vehicle without a run.
 *
 * @param mass in kg
 * @param warnings what placing its voxels brought to light
 */
public record VehicleFigures(double mass, Vec3 centre, int voxels, DragFigure drag, List<String> warnings) {
    static VehicleFigures of(Assembly assembly) {
        return new VehicleFigures(
                assembly.spec().mass().mass(), assembly.spec().mass().centre(),
                assembly.spec().aero().layout().size(),
                assembly.drag(),
                assembly.coverage().warnings());
    }

    /** What the voxels are scaled by. Under the estimate that is its Cd, and in any case it leaves the frontal area out. */
    double factor() {
        return (drag.dragArea() - drag.typedArea()) / drag.rawArea();
    }
}
