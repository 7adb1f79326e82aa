package org.voxdrag.ui.simulation.internal;

import java.util.Locale;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Font;
import org.voxdrag.aero.AeroSolver;
import org.voxdrag.base.Numbers;
import org.voxdrag.dynamics.VehicleState;
import org.voxdrag.render.internal.Scene;
import org.voxdrag.study.Assembly;
import org.voxdrag.ui.internal.Icons;
import org.voxdrag.ui.internal.viewport.Overlay;
import org.voxdrag.ui.internal.viewport.VehicleLook;

/**
 * One moment of a drive, for the view to show.
 *
 * @param pace simulated time over real time, lately
 * @param outcome empty until the drive is over
 */
record Frame(Assembly assembly, VehicleLook look, VehicleState state, double pace, String outcome) {
    private long kmh() {
        return Math.round(state.speed() * 3.6);
    }

    /** One line for under the picture. */
    String summary(boolean running) {
        String lag = running && pace < 0.9 ? String.format(Locale.ROOT, ", at %.1f times real time", pace) : "";
        return String.format(
                Locale.ROOT,
                "%s at %.3f s%s  ·  %d km/h  ·  %s of %s voxels lead  ·  %s kernel",
                running ? "Running" : "Paused",
                state.time(),
                lag,
                kmh(),
                Numbers.count(state.aero().leadingCount()),
                Numbers.count(assembly.spec().aero().layout().size()),
                AeroSolver.kernelName());
    }

    void caption(Overlay overlay, Font large, boolean forces) {
        overlay.line(kmh() + " km/h", large);
        double drag = state.aero().wrench().dragAgainst(state.aero().flow().velocity());
        overlay.line(
                "Drag " + (drag < 0.001 ? "0" : Numbers.rounded(drag, 3)) + " N ("
                        + assembly.drag().sourceLabel() + ")",
                JFaceResources.getDefaultFont());
        if (state.braking()) {
            overlay.line("Braking", Icons.bold());
        }
        overlay.legend(Scene.LEADING, "Leading voxel");
        if (forces && !state.onRoad()) {
            overlay.legend(VehicleLook.AIR_FORCE, "Air force");
        } else if (forces) {
            overlay.legend(VehicleLook.AIR_FORCE, "Air force, enlarged " + VehicleLook.AIR_ENLARGEMENT + " times");
            overlay.legend(VehicleLook.TYRE_FORCE, "Road force");
        }
        if (!outcome.isEmpty()) {
            overlay.notice(outcome);
        }
    }
}
