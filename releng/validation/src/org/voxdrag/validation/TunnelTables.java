package org.voxdrag.validation;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Makes the wind tunnel's part of the validation page. The arguments are the folder of finished runs, and the file to write. */
public final class TunnelTables {
    /** Ahmed, Ramm and Faltin, SAE 840300. */
    private static final Map<String, Double> AHMED =
            new TreeMap<>(Map.of("0", 0.250, "12.5", 0.230, "25", 0.285, "30", 0.378, "35", 0.260));

    private static final String HEADER =
            "| Run | Measured Cd | Tunnel Cd | Scatter | Error (%) | Cells | Iterations | CPU (min) |\n| --- | --- | --- | --- | --- | --- | --- | --- |\n";

    private final Path folder;
    private final StringBuilder page = new StringBuilder();

    private TunnelTables(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] args) throws IOException {
        TunnelTables tables = new TunnelTables(Path.of(args[0]));
        tables.page.append("""
                ## The wind tunnel

                `./validate-tunnel FOLDER` makes these runs, each on one core, with the same settings for every shape. The Ahmed body
                stands 50 mm above a fixed floor, without its stilts, at 60 m/s. [wind-tunnel.md](wind-tunnel.md) says what follows from them.
                """);
        tables.ahmed("draft", "Ahmed body, draft");
        tables.ahmed("standard", "Ahmed body, standard");
        tables.page.append("\n### Meshes as they come, draft\n\n").append(HEADER);
        tables.row("drivaer", "DrivAer fastback", 0.243);
        tables.row("truck", "Kenney's red toy truck", Double.NaN);
        Files.writeString(Path.of(args[1]), tables.page);
    }

    private void ahmed(String prefix, String title) throws IOException {
        page.append("\n### ").append(title).append("\n\n").append(HEADER);
        Map<String, Double> found = new TreeMap<>();
        for (Map.Entry<String, Double> slant : AHMED.entrySet()) {
            found.put(
                    slant.getKey(),
                    row(prefix + "-" + slant.getKey(), "Slant " + slant.getKey() + "°", slant.getValue()));
        }
        List<String> run = found.keySet().stream()
                .filter(slant -> !found.get(slant).isNaN())
                .toList();
        if (run.size() > 1) {
            page.append("\nFrom least drag to most: ")
                    .append(order(run, found))
                    .append(". Measured: ")
                    .append(order(run, AHMED))
                    .append(".\n");
        }
    }

    private static String order(List<String> slants, Map<String, Double> drags) {
        return slants.stream()
                .sorted(Comparator.comparing(drags::get))
                .map(slant -> slant + "°")
                .collect(Collectors.joining(", "));
    }

    /** Adds a run's row, and gives its Cd; NaN stands for none, here as in the measurement. */
    private double row(String name, String label, double measured) throws IOException {
        Path result = folder.resolve(name + ".json");
        Path timing = folder.resolve(name + ".time");
        String time = Files.exists(timing) ? Files.readString(timing).strip() : "";
        page.append("| ")
                .append(label)
                .append(" | ")
                .append(Double.isNaN(measured) ? "none" : String.format(Locale.ROOT, "%.3f", measured));
        if (!Files.exists(result)) {
            page.append(time.equals("failed") ? " | failed" : " | not run").append(" | | | | | |\n");
            return Double.NaN;
        }
        JsonObject run = JsonParser.parseString(Files.readString(result)).getAsJsonObject();
        double cd = run.get("cd").getAsDouble();
        page.append(String.format(
                Locale.ROOT,
                " | %.3f | %.4f | %s | %,d | %d%s | %.1f |\n",
                cd,
                run.getAsJsonObject("scatter").get("cd").getAsDouble(),
                Double.isNaN(measured) ? "" : String.format(Locale.ROOT, "%+.1f", 100 * (cd / measured - 1)),
                run.get("cells").getAsInt(),
                run.get("iterations").getAsInt(),
                run.get("converged").getAsBoolean() ? "" : ", not settled",
                Arrays.stream(time.split(" ")).mapToDouble(Double::parseDouble).sum() / 60));
        return cd;
    }
}
