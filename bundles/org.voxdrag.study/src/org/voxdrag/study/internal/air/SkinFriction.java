package org.voxdrag.study.internal.air;

import java.util.Optional;
import org.voxdrag.aero.CrossForce;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.MassMoments;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.model.DragSource;

/** The friction that is added to raw drag. Every other source has its own in it. */
final class SkinFriction {
    private SkinFriction() {}

    /** It acts at the middle of the surface, from whichever side the air comes. Empty where there is none. */
    static Optional<CrossForce.Areas> of(AirInput input) {
        double coefficient = input.aero().getFriction();
        Mesh mesh = input.hull().coveredMesh();
        if (coefficient == 0 || input.aero().getSource() != DragSource.RAW || !(mesh.area() > 0)) {
            return Optional.empty();
        }
        MassMoments surface = new MassMoments();
        surface.addShell(mesh, 1);
        return Optional.of(new CrossForce.Areas(
                surface.centre(), coefficient * input.hull().wettedArea(Progress.NONE), 0));
    }
}
