package org.voxdrag.product.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One change gives one answer, whether it is made by a setting, in the file, by a configuration or as a sweep's point. */
class OneAnswerTest {
    private static final String SCENARIO = "--scenario=top-speed";

    /** Figures by their key, and the findings of their run. */
    private record Answer(Map<String, Double> figures, List<String> findings) {}

    private final Path folder;

    OneAnswerTest(@TempDir Path folder) {
        this.folder = folder;
    }

    private String run(List<String> door, String command, String... more) {
        Outcome outcome = Outcome.ofSmallJob(
                folder,
                Map.of(),
                Stream.of(List.of(command), door, List.of(SCENARIO), List.of(more))
                        .flatMap(List::stream)
                        .toArray(String[]::new));
        assertEquals(0, outcome.status(), outcome.err());
        return outcome.out();
    }

    private String study(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name + ".voxdrag"), text).toString();
    }

    private static JsonObject lastResult(String json) {
        JsonArray results = JsonParser.parseString(json).getAsJsonObject().getAsJsonArray("results");
        return results.get(results.size() - 1).getAsJsonObject();
    }

    private static Answer ofJson(JsonObject result, String part) {
        Map<String, Double> figures = new TreeMap<>();
        result.getAsJsonObject("metrics").asMap().forEach((key, value) -> figures.put(key, value.getAsDouble()));
        return new Answer(
                figures,
                result.getAsJsonArray("findings").asList().stream()
                        .map(finding -> part.isEmpty()
                                ? finding.toString()
                                : finding.getAsJsonObject().get(part).getAsString())
                        .toList());
    }

    private List<List<String>> rows(String sheet) throws IOException {
        try (XSSFWorkbook workbook =
                new XSSFWorkbook(new ByteArrayInputStream(Files.readAllBytes(folder.resolve("out.xlsx"))))) {
            List<List<String>> rows = new ArrayList<>();
            workbook.getSheet(sheet)
                    .forEach(row -> rows.add(IntStream.range(0, row.getLastCellNum())
                            .mapToObj(c -> Objects.toString(row.getCell(c), ""))
                            .toList()));
            return rows;
        }
    }

    /** The figures of a vehicle on the Results sheet, with the findings that their marks point to on the Checks sheet. */
    private Answer ofReport(List<String> door, String vehicle) throws IOException {
        run(door, "report", "-o", "out.xlsx");
        Map<String, Double> figures = new TreeMap<>();
        List<String> findings = new ArrayList<>();
        for (List<String> row : rows("Results")) {
            if (row.size() > 11 && row.subList(0, 2).equals(List.of(vehicle, "top-speed"))) {
                figures.put(row.get(3), Double.valueOf(row.get(4)));
                rows("Checks").stream()
                        .flatMap(List::stream)
                        .filter(line -> !row.get(11).isEmpty() && line.startsWith(row.get(11)))
                        .forEach(line -> findings.add(line.split(": ", 2)[1]));
            }
        }
        return new Answer(figures, findings);
    }

    private Answer ofSweepSheet(List<String> door) throws IOException {
        run(door, "sweep", "-o", "out.xlsx");
        List<List<String>> rows = rows("Sweep");
        List<String> point = rows.get(rows.size() - 1);
        return new Answer(
                Map.of("top_speed_kmh", Double.valueOf(point.get(1))),
                point.get(2).equals("ok") ? List.of() : List.of(point.get(2)));
    }

    /** The base has its limiter at 212 km/h, just above its top speed, and more power meets that. */
    @Test
    @Tag("thorough")
    void morePowerGivesOneAnswerAndOneFinding() throws IOException {
        requireOneAnswer("drive.power", "power", "powertrain-1", "91000.0", "150000", 1);
    }

    @Test
    @Tag("thorough")
    void aWiderBodyGivesOneAnswer() throws IOException {
        requireOneAnswer("part.body.width", "width", "carbodypart-1", "1.72", "2.2", 0);
    }

    private void requireOneAnswer(String key, String feature, String target, String old, String value, int findings)
            throws IOException {
        String text = Files.readString(Outcome.ROOT.resolve("examples/hatchback.voxdrag"))
                .replace("count=\"20000\"", "count=\"500\"")
                .replace("69.44444444444444", "59");
        String plain = study("plain", text);
        List<String> bySetting = List.of(plain, "--vehicle=Base", "--set=" + key + "=" + value);
        List<String> inFile = List.of(
                study("edited", text.replace(feature + "=\"" + old, feature + "=\"" + value)), "--vehicle=Base");
        List<String> byConfiguration = List.of(
                study(
                        "configured",
                        text.replace(
                                "feature=\"mass\" value=\"1200.0\" target=\"massproperties-1\"",
                                "feature=\"%s\" value=\"%s\" target=\"%s\"".formatted(feature, value, target))),
                "--vehicle=Light");
        List<String> bySweep = List.of(plain, "--vary=" + key + "=" + old + ":" + value + ":2");

        JsonObject swept = lastResult(run(bySweep, "sweep", "--json"));
        Answer typed = ofJson(swept, "");
        assertEquals(findings, typed.findings().size());
        assertEquals(typed, ofJson(lastResult(run(bySetting, "run", "--json")), ""));
        assertEquals(typed, ofJson(lastResult(run(inFile, "run", "--json")), ""));
        assertEquals(typed, ofJson(lastResult(run(byConfiguration, "compare", "--json")), ""));

        Answer worded = ofJson(swept, "message");
        assertEquals(worded, ofReport(bySetting, "Base"));
        assertEquals(worded, ofReport(inFile, "Base"));
        assertEquals(worded, ofReport(byConfiguration, "Light"));
        assertEquals(worded, ofSweepSheet(bySweep));
    }
}
