package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.voxdrag.core.tests.Fixtures.assertRefused;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.voxdrag.base.Finding;
import org.voxdrag.model.Study;
import org.voxdrag.model.file.StudyFile;
import org.voxdrag.model.rules.Problem;
import org.voxdrag.model.rules.Validation;
import org.voxdrag.study.Comparison;

/** Studies as an edit by hand or a merge leaves them. */
class MergedFilesTest {
    private static final String LIGHT = "<differences feature=\"mass\" value=\"1200.0\" target=\"massproperties-1\"/>";
    private final Path file;

    MergedFilesTest(@TempDir Path folder) {
        file = folder.resolve("merged.voxdrag");
    }

    private Study edited(String example, String from, String to) throws IOException {
        String text = Files.readString(Fixtures.ROOT.resolve("examples/" + example + ".voxdrag"))
                .replaceAll("count=\"\\d+\"", "count=\"200\"");
        assertTrue(text.contains(from), from);
        return StudyFile.load(Files.writeString(file, text.replace(from, to)));
    }

    @Test
    void aMissingValueTakesItsDefaultAndIsNamedBesideTheFigures() throws IOException {
        Study study = edited("van", " mass=\"2250.0\"", "");
        Comparison answer = Answers.run(study, "brake");
        assertEquals(1300, Answers.value(answer, "mass_kg", 0));
        assertEquals(List.of("assumed mass"), Answers.beside(answer, "stop_distance_m", 0));
        assertEquals(List.of("assumed mass"), Answers.beside(answer, "mass_kg", 0));
        assertEquals(List.of(), Answers.beside(answer, "frontal_area_m2", 0));
        assertTrue(answer.remarks().get(0).contains("mass (1300 kg)"), answer.remarks()::toString);
        assertEquals(List.of(), Answers.run(study, "brake", "mass=2250").findings());
    }

    @Test
    void everyNumberThatAFileLeavesOutIsNamed() throws IOException {
        String text = Files.readString(Fixtures.ROOT.resolve("examples/classic.voxdrag"));
        List<MatchResult> numbers = Pattern.compile(
                        "\\s(?!version|formatVersion|calibratedArea|roadLoadMass|roadLoadRolling)(\\w+)=\"-?\\d[\\d.E-]*\"")
                .matcher(text)
                .results()
                .filter(found -> text.indexOf(" " + found.group(1) + "=") == found.start())
                .toList();
        assertTrue(numbers.size() > 80);
        for (MatchResult number : numbers) {
            Study study = StudyFile.load(
                    Files.writeString(file, text.substring(0, number.start()) + text.substring(number.end())));
            assertTrue(
                    Validation.of(study).stream().anyMatch(problem -> problem.kind() == Finding.Kind.ASSUMED),
                    number.group(1));
        }
    }

    @Test
    void ofTwoValuesTheLastIsUsedAndNamed() throws IOException {
        Comparison answer = Answers.compare(edited("hatchback", LIGHT, LIGHT + LIGHT.replace("1200", "1100")), "brake");
        assertEquals(1100, Answers.value(answer, "mass_kg", 2));
        assertEquals(List.of("left-out mass"), Answers.beside(answer, "mass_kg", 2));
        assertEquals(List.of(), Answers.beside(answer, "mass_kg", 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void conflictMarkersAreNamedAsTheCause(String end) {
        assertRefused(
                () -> edited(
                        "hatchback",
                        LIGHT,
                        String.join(end, "", "<<<<<<< HEAD", LIGHT, "=======", LIGHT, ">>>>>>> other", "")),
                "merged.voxdrag",
                "line ",
                "merge");
    }

    @Test
    void conflictMarkersWithinATagAreNamedToo() {
        assertRefused(
                () -> edited(
                        "hatchback",
                        " mass=\"1300.0\"",
                        "\n<<<<<<< HEAD\n mass=\"1\"\n=======\n mass=\"2\"\n>>>>>>> other\n"),
                "merge");
    }

    @Test
    void aMissingTableIsNamedWhereItIsFollowed() throws IOException {
        List<Problem> problems = Validation.of(edited("hatchback", "<table></table>", ""));
        assertEquals(
                List.of("scenario.file"), problems.stream().map(Problem::topic).toList());
        assertTrue(problems.get(0).text().startsWith("scenario 'cycle'"));
    }
}
