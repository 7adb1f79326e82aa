package org.voxdrag.cli.internal;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.PrintWriter;
import java.util.List;
import org.voxdrag.aero.Wing;
import org.voxdrag.aero.Wings;
import org.voxdrag.base.text.Numbers;

/** What the aero command prints of a body's wings. */
final class WingOutput {
    private static final int MOST_PRINTED = 12;

    private WingOutput() {}

    static JsonArray json(Wings wings) {
        JsonArray array = new JsonArray();
        for (Wing wing : wings.surfaces()) {
            JsonObject json = new JsonObject();
            json.add("centre_m", Json.of(wing.centre()));
            json.add("normal", Json.of(wing.normal()));
            json.addProperty("area_m2", wing.area());
            json.addProperty("span_m", wing.span());
            json.addProperty("aspect_ratio", wing.aspect());
            json.addProperty("aspect_ratio_typed", wing.typed());
            json.addProperty("lift_slope", wing.law().slope());
            json.addProperty("stall_deg", Math.toDegrees(wing.law().stallAngle()));
            json.addProperty("voxels", wing.voxels());
            array.add(json);
        }
        return array;
    }

    static void print(PrintWriter out, Wings wings) {
        List<Wing> surfaces = wings.surfaces();
        if (surfaces.isEmpty()) {
            return;
        }
        TextTable table = new TextTable(column -> column > 0);
        table.add("Lift acts at (m)", "Normal", "Area (m²)", "Aspect ratio", "Slope (1/rad)", "Stall (deg)", "Voxels");
        for (Wing wing : surfaces.subList(0, Math.min(MOST_PRINTED, surfaces.size()))) {
            table.add(
                    TextTable.vector(wing.centre()),
                    TextTable.vector(wing.normal()),
                    Numbers.figure(wing.area()),
                    Numbers.rounded(wing.aspect(), 3) + (wing.typed() ? ", typed" : ""),
                    Numbers.rounded(wing.law().slope(), 3),
                    Numbers.rounded(Math.toDegrees(wing.law().stallAngle()), 3),
                    Numbers.count(wing.voxels()));
        }
        out.println();
        table.print(out);
        if (surfaces.size() > MOST_PRINTED) {
            out.println("These are the largest of " + Numbers.count(surfaces.size())
                    + " lifting surfaces; --json lists them all.");
        }
    }
}
