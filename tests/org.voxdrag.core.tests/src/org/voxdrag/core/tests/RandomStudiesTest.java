package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Progress;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.dynamics.EnergyAccount;
import org.voxdrag.dynamics.EnergyCause;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.scenario.Channel;
import org.voxdrag.dynamics.scenario.RunResult;
import org.voxdrag.dynamics.scenario.ScenarioRun;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.ScenarioType;
import org.voxdrag.model.Study;
import org.voxdrag.model.file.StudyFile;
import org.voxdrag.study.Workshop;

/** What must hold for any valid study. {@code ./fuzz studies} runs many more of them than this does. */
public final class RandomStudiesTest {
    private static final int CASES = 100;

    /** The share of a run's energy that the solver's error may add. */
    private static final double SLACK = 0.02;

    private final Workshop workshop = new Workshop();
    private final Map<String, Integer> outcomes = new TreeMap<>();

    /** Takes a folder to write in, the first seed and the number of cases. */
    public static void main(String[] arguments) {
        RandomStudiesTest test = new RandomStudiesTest();
        long first = Long.parseLong(arguments[1]);
        long failed = LongStream.range(first, first + Long.parseLong(arguments[2]))
                .mapToObj(seed -> test.fault(seed, Path.of(arguments[0])))
                .flatMap(Optional::stream)
                .peek(System.out::println)
                .count();
        System.out.println(arguments[2] + " studies, " + failed + " at fault: " + test.outcomes);
        System.exit(failed == 0 ? 0 : 1);
    }

    @Slow
    @Test
    void anyValidStudyRunsSoundlyAndSavesToTheSameBytes(@TempDir Path folder) {
        assertEquals(
                List.of(),
                LongStream.range(0, CASES)
                        .mapToObj(seed -> fault(seed, folder))
                        .flatMap(Optional::stream)
                        .toList());
        assertTrue(outcomes.getOrDefault("ordinary: " + RunResult.OK, 0) > CASES / 2, outcomes.toString());
        assertFalse(outcomes.containsKey("ordinary: the run diverged"), outcomes.toString());
    }

    /** A study at fault stays in the folder, named by its seed. */
    private Optional<String> fault(long seed, Path folder) {
        RandomStudy drawn = new RandomStudy(seed);
        Path file = folder.resolve("seed-" + seed + ".voxdrag");
        try {
            StudyFile.save(drawn.study(), file);
            byte[] saved = Files.readAllBytes(file);
            Study loaded = StudyFile.load(file);
            StudyFile.save(loaded, file);
            assertArrayEquals(saved, Files.readAllBytes(file), "saved again");
            assertEquals(drawn.vehicle().getName(), loaded.getDesigns().get(0).getName());
            String outcome = run(drawn).replaceFirst("(?s) at \\d.*", "");
            outcomes.merge((drawn.isWild() ? "wild: " : "ordinary: ") + outcome, 1, Integer::sum);
            Files.delete(file);
            return Optional.empty();
        } catch (AssertionError | IOException | RuntimeException e) {
            return Optional.of("seed " + seed + ": " + e + ": " + drawn);
        }
    }

    private String run(RandomStudy drawn) {
        Scenario scenario = drawn.scenario();
        ScenarioRun run;
        try {
            run = new ScenarioRun(
                    workshop.assemble(drawn.vehicle(), Progress.NONE).spec(), Workshop.scenario(scenario));
        } catch (InputException e) {
            return "refused";
        }
        // Wind does work on the vehicle, and on a lap it is carried.
        boolean closed = scenario.getHeadwind() == 0
                && scenario.getSideWind() == 0
                && scenario.getGust() == 0
                && !List.of(ScenarioType.LAP, ScenarioType.SKIDPAD, ScenarioType.ENDURANCE)
                        .contains(scenario.getKind());
        double mass = run.simulation().spec().mass().mass();
        // Its energy at the start, and that of a fall of a decimetre.
        double scale = mass * (Math.pow(run.simulation().speed(), 2) / 2 + 0.1 * Math.max(1, scenario.getGravity()));
        String gain = "";
        while (!run.isFinished()) {
            run.step();
            if (closed && gain.isEmpty()) {
                gain = gain(run.simulation(), scale);
            }
        }
        RunResult result = run.result();
        requireNumbers(result);
        if (!result.status().contains("diverged")) {
            assertTrue(run.simulation().isFinite(), result.status());
            assertTrue(gain.isEmpty(), gain + ", with the status '" + result.status() + "' and " + result.warnings());
        }
        return result.status();
    }

    /** Speed, height and springs can hold no more than they did at the start, and what the drive has supplied since. */
    private static String gain(Simulation simulation, double scale) {
        EnergyAccount account = simulation.energy();
        double[] stores = Stream.of(EnergyCause.KINETIC, EnergyCause.POTENTIAL, EnergyCause.SPRINGS)
                .mapToDouble(account::spent)
                .toArray();
        double gained = Arrays.stream(stores).sum() - account.supplied();
        return gained <= SLACK * (scale + Arrays.stream(stores).map(Math::abs).sum())
                ? ""
                : Numbers.figure(gained) + " J from nowhere by " + Numbers.figure(simulation.time()) + " s, beside "
                        + Numbers.figure(scale) + " J";
    }

    private static void requireNumbers(RunResult result) {
        result.readings()
                .forEach(reading -> reading.value()
                        .ifPresent(value -> assertTrue(
                                Double.isFinite(value), reading.metric().key() + " is " + value)));
        assertTrue(Double.isFinite(result.energy().residual()), "the energy account is not finite");
        assertFalse(
                (result.status() + result.warnings()).matches("(?s).*(NaN|Infinity).*"),
                result.status() + result.warnings());
        for (Channel channel : result.trace().channels()) {
            assertTrue(
                    Arrays.stream(Runs.column(result, channel)).allMatch(Double::isFinite),
                    "the trace of " + channel + " is not finite");
        }
    }
}
