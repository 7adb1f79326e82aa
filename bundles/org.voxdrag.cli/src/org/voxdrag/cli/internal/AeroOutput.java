package org.voxdrag.cli.internal;

import com.google.gson.JsonObject;
import java.util.Locale;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.AeroSolver;
import org.voxdrag.aero.AeroState;
import org.voxdrag.aero.DragEstimate;
import org.voxdrag.aero.Flow;
import org.voxdrag.base.Numbers;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.study.Hull;

/** What the aero command prints. */
record AeroOutput(Hull hull, AeroBody body, AeroState state, String source) {
    /** The flow's velocity, or the usual one for a body that only spins. */
    private Vec3 heading() {
        return state.flow().velocity().length() > 0 ? state.flow().velocity() : Flow.AHEAD.velocity();
    }

    private double drag() {
        return state.wrench().dragAgainst(state.flow().velocity());
    }

    JsonObject json() {
        JsonObject json = new JsonObject();
        json.addProperty("triangles", hull.mesh().triangleCount());
        json.addProperty("voxels", body.layout().size());
        json.addProperty("leading_voxels", state.leadingCount());
        json.addProperty("voxel_area_m2", body.layout().area());
        json.addProperty("frontal_area_m2", hull.silhouette(heading()));
        json.add("force_n", Json.of(state.wrench().force()));
        json.add("torque_nm", Json.of(state.wrench().torque()));
        json.addProperty("drag_n", drag());
        json.addProperty("drag_source", source);
        if (!hull.isEmpty()) {
            DragEstimate estimate = hull.estimate(heading(), Progress.NONE);
            JsonObject band = new JsonObject();
            band.addProperty("cd", estimate.cd());
            band.addProperty("low", estimate.low());
            band.addProperty("high", estimate.high());
            json.add("estimate", band);
        }
        json.addProperty("kernel", AeroSolver.kernelName());
        return json;
    }

    TextTable table() {
        TextTable table = new TextTable(column -> false);
        table.add("Triangles", Numbers.count(hull.mesh().triangleCount()));
        table.add(
                "Voxels",
                Numbers.count(body.layout().size()) + ", of which " + Numbers.count(state.leadingCount()) + " lead");
        table.add("Voxel area", Numbers.figure(body.layout().area()) + " m²");
        table.add("Frontal area", Numbers.figure(hull.silhouette(heading())) + " m², along the flow");
        table.add("Drag", Numbers.figure(drag()) + " N (" + source + ")");
        table.add("Force", text(state.wrench().force()) + " N");
        table.add("Torque", text(state.wrench().torque()) + " N·m, about the origin");
        if (!hull.isEmpty()) {
            DragEstimate estimate = hull.estimate(heading(), Progress.NONE);
            table.add(
                    "Estimated Cd",
                    Numbers.rounded(estimate.cd(), 3) + " (" + Numbers.rounded(estimate.low(), 2) + " to "
                            + Numbers.rounded(estimate.high(), 2) + ")");
        }
        table.add("Kernel", AeroSolver.kernelName());
        return table;
    }

    private static String text(Vec3 v) {
        String each = "%." + Math.min(9, Numbers.decimals(v.length())) + "f";
        return String.format(Locale.ROOT, String.join(", ", each, each, each), v.x(), v.y(), v.z())
                .replaceAll("-(0(\\.0*)?)(?=,|$)", "$1");
    }
}
