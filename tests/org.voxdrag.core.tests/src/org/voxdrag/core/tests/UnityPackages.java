package org.voxdrag.core.tests;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.dynamics.scenario.ScenarioRun;
import org.voxdrag.exchange.UnityExport;
import org.voxdrag.model.EvenGroup;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.rules.Configurations;
import org.voxdrag.study.Templates;
import org.voxdrag.study.Workshop;

/** Vehicles as Unity packages, and the scripts that all packages share, compiled once for the editor. */
final class UnityPackages {
    private static final Workshop WORKSHOP = new Workshop();
    private static final MonoBuild EDITOR = build();

    private UnityPackages() {}

    private static MonoBuild build() {
        try {
            Path folder = Files.createTempDirectory(
                    Files.createDirectories(Fixtures.ROOT.resolve("tests/org.voxdrag.core.tests/target")), "unity");
            UnityExport.write(List.of(), folder.resolve("package"));
            return new MonoBuild(folder.resolve("built"), false, "UNITY_EDITOR", "ENABLE_LEGACY_INPUT_MANAGER")
                    .withHarness(folder.resolve("package"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static MonoBuild editor() {
        return EDITOR;
    }

    /** An example's first vehicle, with few enough voxels for a game. */
    static Vehicle vehicle(String example) {
        Vehicle vehicle =
                Configurations.resolve(Fixtures.example(example).getDesigns().get(0));
        vehicle.getLayout().getGroups().stream()
                .filter(EvenGroup.class::isInstance)
                .forEach(group -> ((EvenGroup) group).setCount(300));
        // The weathervane stands for a body of plain voxels.
        vehicle.getShape().getParts().forEach(part -> part.setLifting(false));
        return vehicle;
    }

    /** The vehicle as it runs here, with its shadows. */
    static VehicleSpec here(Vehicle vehicle) {
        return WORKSHOP.assemble(vehicle, Progress.NONE).spec();
    }

    static UnityExport export(Vehicle vehicle) {
        return UnityExport.of(vehicle, WORKSHOP, Progress.NONE);
    }

    /** Gives the vehicle's own file. */
    static Path write(Vehicle vehicle, Path folder) {
        return UnityExport.write(List.of(export(vehicle)), folder).get(0);
    }

    static JsonObject json(Path file) throws IOException {
        return JsonParser.parseString(Files.readString(file)).getAsJsonObject();
    }

    /** A figure of a scenario with its usual settings. */
    static double figure(VehicleSpec spec, ScenarioKind kind, String key) {
        return new ScenarioRun(spec, Workshop.scenario(Templates.scenario(kind)))
                .finish("", Progress.NONE)
                .reading(key)
                .value()
                .orElseThrow();
    }
}
