package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.voxdrag.base.Finding;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.scenario.ScenarioDefinition;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.geometry.Primitive;
import org.voxdrag.model.CarBodyPart;
import org.voxdrag.model.EvenGroup;
import org.voxdrag.model.HandGroup;
import org.voxdrag.model.MeshPart;
import org.voxdrag.model.Part;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.Study;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.VoxdragPackage;
import org.voxdrag.model.VoxelGroup;
import org.voxdrag.model.data.PackedMesh;
import org.voxdrag.model.kinds.ScenarioKinds;
import org.voxdrag.model.rules.Elements;
import org.voxdrag.model.rules.Parameter;
import org.voxdrag.model.rules.Setting;
import org.voxdrag.study.Comparison;
import org.voxdrag.study.Evaluator;
import org.voxdrag.study.Remark;
import org.voxdrag.study.Request;
import org.voxdrag.study.Templates;
import org.voxdrag.study.internal.ParallelJobs;

/**
 * Changes every key that the parameters command lists. The keys, the parts and the groups come from the model, and the
 * kinds of scenario from their extension point, so that a new one is walked too.
 */
class EveryKeyTest {

    /** The hatchback with one part and one group of every class, and one short scenario. */
    private static Study study(ScenarioDefinition kind) {
        Study study = ComparisonTest.small();
        ((EvenGroup) study.getLayouts().get(0).getGroups().get(0)).setCount(60);
        study.getShapes().get(0).getParts().subList(1, 8).clear();
        for (EClassifier classifier : VoxdragPackage.eINSTANCE.getEClassifiers()) {
            if (classifier instanceof EClass type && !type.isAbstract()) {
                add(study, EcoreUtil.create(type));
            }
        }
        Scenario scenario = Templates.scenario(kind);
        scenario.setStep(0.02);
        if (kind == ScenarioKind.CYCLE) {
            scenario.setTable("time,speed\n0,0\n10,15\n20,0\n");
        }
        if (kind == ScenarioKind.ENDURANCE) {
            scenario.setTable("length,radius\n30,0\n31.416,10\n30,0\n31.416,10\n");
        }
        study.getScenarios().clear();
        study.getScenarios().add(scenario);
        Elements.assignIds(study);
        ((Vehicle) study.getDesigns().get(0)).getAero().setCalibratedArea(2);
        return study;
    }

    private static void add(Study study, EObject made) {
        if (made instanceof MeshPart mesh) {
            mesh.setMesh(PackedMesh.of(new Primitive.Box(0.5, 0.4, 0.3).mesh()));
        }
        if (made instanceof Part part && !(part instanceof CarBodyPart)) {
            List<Part> parts = study.getShapes().get(0).getParts();
            part.setName(part.eClass().getName());
            part.setX(parts.size() - 3);
            part.setZ(2.5);
            parts.add(part);
        } else if (made instanceof VoxelGroup group && !(group instanceof EvenGroup || group instanceof HandGroup)) {
            group.setName(group.eClass().getName());
            study.getLayouts().get(0).getGroups().add(group);
        }
    }

    /** Other values for a key, as users would type them. */
    private static List<String> others(Setting setting) {
        Parameter parameter = setting.parameter();
        if (setting.value() instanceof Number number) {
            double now = number.doubleValue();
            double step = now != 0 ? 0.1 * Math.abs(now) : Math.min(0.3, (parameter.max() - parameter.min()) / 10);
            step = number instanceof Integer ? Math.ceil(step) : step;
            return List.of(Double.toString(now + step <= parameter.max() ? now + step : now - step));
        }
        String now = setting.value().toString();
        List<String> choices = parameter.isSwitch() ? List.of("true", "false") : parameter.choices();
        return choices.isEmpty()
                ? List.of(now + " 0.7")
                : choices.stream().filter(choice -> !choice.equals(now)).toList();
    }

    private static List<Double> figures(Comparison answer) {
        return answer.rows().stream()
                .map(row -> row.readings().get(0).value().orElse(Double.NaN))
                .toList();
    }

    private static boolean differ(List<Double> one, List<Double> other, double share) {
        return one.size() != other.size()
                || IntStream.range(0, one.size())
                        .anyMatch(i -> !one.get(i).equals(other.get(i))
                                && !(Math.abs(one.get(i) - other.get(i)) <= share * Math.abs(one.get(i)) + 1e-9));
    }

    /** Gives the settings that changed nothing and did not say why, and those that said so wrongly. */
    private static List<String> walk(Study study, List<Setting> settings, Path folder) throws IOException {
        Evaluator evaluator = new Evaluator();
        Comparison plain = evaluator.compare(study, Request.EVERYTHING, Progress.NONE);
        Path nonsense = Files.writeString(folder.resolve("nonsense.txt"), "nothing that any reader takes");
        Queue<String> faults = new ConcurrentLinkedQueue<>();
        ParallelJobs.run(settings.size(), job -> {
            Setting setting = settings.get(job);
            Study own;
            synchronized (study) {
                own = EcoreUtil.copy(study);
            }
            for (String value : setting.parameter().isFile() ? List.of(nonsense.toString()) : others(setting)) {
                String text = setting.key() + "=" + value;
                try {
                    Comparison answer =
                            evaluator.compare(own, new Request(List.of(), List.of(), List.of(text)), Progress.NONE);
                    fault(setting, plain, answer).ifPresent(fault -> faults.add(text + ": " + fault));
                } catch (InputException e) {
                    // A refusal is not silent, but a number that is changed by a tenth must not need one.
                    if (setting.parameter().isNumber()) {
                        faults.add(text + ": " + e.getMessage());
                    }
                }
            }
        });
        return List.copyOf(faults);
    }

    private static Optional<String> fault(Setting setting, Comparison plain, Comparison answer) {
        Optional<String> idle = answer.findings().stream()
                .map(Remark::finding)
                .filter(finding -> finding.kind() == Finding.Kind.NO_EFFECT
                        && finding.subject().equals(setting.key()))
                .map(Finding::message)
                .findFirst();
        if (idle.isEmpty()) {
            // A lap, for one, says that it has left the wind out.
            return differ(figures(plain), figures(answer), 0)
                            || answer.findings().size() > plain.findings().size()
                    ? Optional.empty()
                    : Optional.of("silent");
        }
        if (differ(figures(plain), figures(answer), 1e-4)) {
            return Optional.of("it acts, but " + idle.get());
        }
        return idle.get().contains(": ") ? Optional.empty() : Optional.of("no reason is given");
    }

    static List<ScenarioDefinition> kinds() {
        return ScenarioKinds.installed().instances();
    }

    @Slow
    @ParameterizedTest
    @ValueSource(strings = {"BRAKE", "CROSSWIND", "FLIGHT"})
    @Tag("thorough")
    void everyKeyOfAVehicleChangesAFigureOrSaysWhyNot(ScenarioKind kind, @TempDir Path folder) throws IOException {
        Study study = study(kind);
        // Each change of a part places the voxels anew, so those keys are walked in one scenario.
        List<Setting> settings = Setting.of((Vehicle) study.getDesigns().get(0)).stream()
                .filter(setting -> kind == ScenarioKind.BRAKE || !(setting.owner() instanceof Part))
                .toList();
        assertTrue(settings.size() > 150);
        assertEquals(List.of(), walk(study, settings, folder));
    }

    @Slow
    @ParameterizedTest
    @MethodSource("kinds")
    @Tag("thorough")
    void everyKeyOfAScenarioChangesAFigureOrSaysWhyNot(ScenarioDefinition kind, @TempDir Path folder)
            throws IOException {
        Study study = study(kind);
        List<Setting> settings = Setting.of(study.getScenarios().get(0));
        assertTrue(settings.size() > 40);
        assertEquals(List.of(), walk(study, settings, folder));
    }
}
