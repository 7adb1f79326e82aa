package org.voxdrag.exchange;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Limit;
import org.voxdrag.base.Numbers;
import org.voxdrag.base.Progress;
import org.voxdrag.base.TextFile;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.exchange.internal.unity.VehicleReader;
import org.voxdrag.model.Study;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.rules.Elements;
import org.voxdrag.model.rules.Parameter;
import org.voxdrag.study.Templates;

/**
 * A study made from a Unity prefab or scene.
 *
 * @param assumptions what was found, and then what had to be assumed or left out, a line each
 */
public record UnityImport(Study study, List<String> assumptions) {
    public static final List<String> EXTENSIONS = List.of("prefab", "unity");

    public static boolean isUnity(Path file) {
        return EXTENSIONS.stream()
                .anyMatch(extension -> String.valueOf(file.getFileName())
                        .toLowerCase(Locale.ROOT)
                        .endsWith("." + extension));
    }

    public static UnityImport of(String name, Path file, Progress progress) {
        Study study = Templates.study(Parameter.storable(name));
        study.getShapes().clear();
        study.getLayouts().clear();
        study.getDesigns().clear();
        List<String> assumed;
        try {
            assumed = VehicleReader.read(TextFile.read(file, Limit.LARGE_TEXT), study, progress);
        } catch (IOException e) {
            throw InputException.of(file, "read", e);
        } catch (InputException e) {
            throw e.in(file.toString());
        }
        List<Vehicle> vehicles =
                study.getDesigns().stream().map(Vehicle.class::cast).toList();
        study.setBaseline(vehicles.get(0));
        if (vehicles.stream().anyMatch(vehicle -> vehicle.getAxles().isEmpty())) {
            study.getScenarios().clear();
            study.getScenarios().add(Templates.scenario(ScenarioKind.FLIGHT));
        }
        Elements.assignIds(study);
        study.setNotes(Parameter.storable("Assumed on import from " + file.getFileName() + ", before any edit:\n"
                + String.join(".\n", assumed) + "."));
        String found = vehicles.stream()
                .map(vehicle -> "'" + vehicle.getName() + "' of "
                        + Numbers.plain(vehicle.getBody().getMass()) + " kg, with "
                        + count(vehicle.getShape().getParts().size(), "part") + " and "
                        + count(
                                vehicle.getAxles().stream()
                                        .mapToInt(axle -> axle.isSingle() ? 1 : 2)
                                        .sum(),
                                "wheel"))
                .collect(Collectors.joining("; "));
        return new UnityImport(
                study, Stream.concat(Stream.of(found), assumed.stream()).toList());
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
