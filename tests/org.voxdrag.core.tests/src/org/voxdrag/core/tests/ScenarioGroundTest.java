package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.voxdrag.core.tests.Fixtures.assertRefused;
import static org.voxdrag.core.tests.Fixtures.assertWithin;
import static org.voxdrag.core.tests.Runs.metric;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.Road;
import org.voxdrag.dynamics.Terrain;
import org.voxdrag.dynamics.ground.ProvingGround;
import org.voxdrag.dynamics.ground.Roughness;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.StartArea;
import org.voxdrag.model.Study;
import org.voxdrag.model.file.StudyFile;
import org.voxdrag.model.rules.Problem;
import org.voxdrag.model.rules.Validation;
import org.voxdrag.study.Evaluator;
import org.voxdrag.study.Plan;
import org.voxdrag.study.Request;
import org.voxdrag.study.Workshop;
import org.voxdrag.study.analysis.InputRow;
import org.voxdrag.study.calibration.StoredSettings;

class ScenarioGroundTest {
    /** A road from x = -20 to 100 that is level, and then ice that rises by 1 in 10. */
    private static final String ROAD = """
            v -20 -10 7
            v 100 -10 7
            v 100 10 7
            v -20 10 7
            v 200 -10 17
            v 200 10 17
            o Tarmac
            f 1 2 3 4
            o Ice & snow
            f 2 5 6 3
            """;

    private final Path folder;
    private final String road;

    ScenarioGroundTest(@TempDir Path folder) throws IOException {
        this.folder = folder;
        road = mesh("road.obj", ROAD);
    }

    private String mesh(String name, String text) throws IOException {
        return "road.mesh=" + Files.writeString(folder.resolve(name), text);
    }

    private static Terrain terrain(String... settings) {
        return (Terrain)
                Workshop.scenario(Grounds.scenario(settings)).conditions().ground();
    }

    private static String said(Scenario scenario) {
        return Validation.of(scenario).stream().map(Problem::message).collect(Collectors.joining("\n"));
    }

    @Test
    void theRoadsOriginIsTheStartAndItsXTheHeading() {
        assertEquals(5, terrain(road).height(150, 0), 1e-5);
        assertTrue(said(Grounds.scenario(road)).contains("7 m above the start"));
        Terrain turned = terrain(road, "road.start.x=150", "road.start.y=-8", "road.start.heading=90");
        assertEquals(-2, turned.height(17, 20), 1e-4);
        assertTrue(Double.isNaN(turned.height(19, 0)));
    }

    @Test
    void theUnitAndTheAxesAreNamedAndCanBeChosenAfterwards() throws IOException {
        String yUp = mesh("cm.obj", "v -2000 0 -1000\nv -2000 0 1000\nv 2000 400 1000\nv 2000 400 -1000\nf 1 2 3 4\n");

        assertTrue(said(Grounds.scenario(road)).contains("one unit was taken as 1 m, with z up"));
        assertRefused(() -> terrain(yUp), "cm.obj", "not under the vehicle", "road.mesh.up=y");
        assertEquals(1, terrain(yUp, "road.mesh.up=y", "road.mesh.unit=cm").height(10, 9), 1e-5);
        assertEquals(
                -1,
                terrain(yUp, "road.mesh.up=y", "road.mesh.unit=cm", "road.mesh.forward=-x")
                        .height(10, 9),
                1e-5);
        assertRefused(() -> terrain(yUp, "road.mesh.unit=furlong"), "not a unit");
    }

    @Test
    void aGroundThatIsEmptyTooLargeOrElsewhereIsRefused() {
        assertRefused(() -> terrain(mesh("none.obj", "v 0 0 0\n")), "none.obj", "no faces");
        assertRefused(() -> terrain("road.ground=file"), "road.mesh");
        assertRefused(() -> terrain(road, "road.mesh.unit=1000"), "220 km across", "road.mesh.unit");
        assertTrue(said(Grounds.scenario(road, "road.mesh.unit=100")).contains("if its unit is wrong"));
        assertRefused(
                () -> terrain(road, "road.start.y=30"),
                "not under the vehicle",
                "from y = -10 to 10 m",
                "road.start.x=60 ");
        assertRefused(() -> terrain(road, "ramp.angle=5", "ramp.distance=500"), "no ground under the ramp");
    }

    @Test
    void theVehicleStartsOnTopOfASlabOrOnTheLevelThatIsChosen() throws IOException {
        String floors = mesh(
                "floors.obj",
                IntStream.of(0, 1, 6)
                        .mapToObj(z -> "v -9 -9 " + z + "\nv 9 -9 " + z + "\nv 0 9 " + z + "\nf -3 -2 -1\n")
                        .collect(Collectors.joining()));

        assertEquals(5, terrain(floors).height(0, 0), 1e-6);
        assertTrue(said(Grounds.scenario(floors)).contains("2 levels"));
        assertEquals(0, terrain(floors, "road.start.z=5").height(0, 0), 1e-6);
        assertRefused(() -> terrain(floors, "road.plane=true"), "inside it", "road.start.x=-39");
        assertEquals(0, terrain(floors, "road.plane=true", "road.start.x=-39").height(-500, 0), 0);
    }

    @Test
    void gripsGoToPartsByNameAndMultiplyTheRoads() {
        Terrain icy = terrain(road, "road.grips=*=0.9; ICE*w=0.2", "road.grip=0.5");

        assertEquals(0.45, icy.grip(50, 0), 1e-6);
        assertEquals(0.1, icy.grip(150, 0), 1e-6);
        assertTrue(said(Grounds.scenario(road, "road.grips=Gras=0.4"))
                .contains("no part 'Gras', so its grip is not used; the parts are 'Tarmac', 'Ice & snow'"));
        assertRefused(() -> terrain(road, "road.grips=Tarmac"), "PART=GRIP");
        assertRefused(() -> terrain(road, "road.grips=Tarmac=9"), "outside the range");
    }

    @Test
    void aPartsGripBrakesAsTheRoadsDoes() {
        assertWithin(
                1,
                metric(Runs.runOf("hatchback", "brake", "road.grip=0.6", "scenario.speed=20"), "stop_distance_m"),
                metric(
                        Runs.runOf("hatchback", "brake", road, "road.grips=Tarmac=0.6", "scenario.speed=20"),
                        "stop_distance_m"));
    }

    @Test
    void aRampABumpAndRoughnessLieOnAMesh() {
        Terrain plain = terrain(road, "road.start.x=110", "ramp.angle=45", "ramp.height=4", "ramp.distance=10");
        Terrain rough = terrain(
                road,
                "road.start.x=110",
                "ramp.angle=45",
                "ramp.height=4",
                "ramp.distance=10",
                "road.bump.height=0.3",
                "road.bump.distance=40",
                "road.roughness=d");
        double lip = 10 + 2 / Math.tan(Math.PI / 8) + 2;

        assertEquals(1 + 4 - 0.1, plain.height(lip - 0.1, 0), 1e-4);
        assertEquals(4.15 + 0.3 + new Roughness(Road.LEVEL, 3, 1).height(41.5, 0), rough.height(41.5, 0), 1e-4);
        assertSame(plain.parts(), rough.parts());
    }

    @Slow
    @Test
    void aStudyHoldsASharedGroundOnceAndNeedsItsFileNoMore() throws IOException {
        Study study = Fixtures.example("hatchback");
        for (String name : List.of("brake", "jump")) {
            StoredSettings.store(
                    study.getDesigns().get(0), Optional.of(name), List.of(road), new Evaluator(), Progress.NONE);
        }
        Files.delete(folder.resolve("road.obj"));
        Path file = folder.resolve("study.voxdrag");
        StudyFile.save(study, file);
        String text = Files.readString(file);
        Study loaded = StudyFile.load(file);
        StudyFile.save(loaded, file);

        assertEquals(2, text.split("part Tarmac").length);
        assertEquals(text, Files.readString(file));
        Plan plan = Plan.of(loaded, new Request(List.of(), List.of("brake", "jump"), List.of("ramp.angle=5")));
        List<Terrain> terrains = plan.scenarios().stream()
                .map(scenario ->
                        (Terrain) Workshop.scenario(scenario).conditions().ground())
                .toList();
        assertEquals(5, terrains.get(1).height(150, 0), 1e-5);
        assertSame(terrains.get(0).parts(), terrains.get(1).parts());
        assertTrue(InputRow.ofScenarios(plan).stream()
                .anyMatch(row -> row.values().equals(List.of("road.obj", "road.obj"))));
        assertRefused(
                () -> StudyFile.load(Files.writeString(file, text.replace("part Tarmac", "part Other"))),
                "no longer holds");
        assertRefused(
                () -> StudyFile.load(Files.writeString(file, text.replace("axes 1.0 x z", "axes 1.0"))), "damaged");
    }

    @ParameterizedTest
    @ValueSource(strings = {"LAP", "FLIGHT"})
    void aLapAndAFlightNameTheGroundAsUnused(ScenarioKind kind) {
        Scenario scenario = Grounds.scenario(kind, road, "ramp.angle=5", "road.roughness=A");

        assertTrue(
                said(scenario).contains("does not use the ground 'road.obj' or the ramp or the roughness"),
                said(scenario));
        assertTrue(Workshop.scenario(scenario).conditions().ground().isPlain());
    }

    /** Its parts but the ramps must tile one rectangle, with no gap to fall through and no overlap to flicker. */
    @Test
    void theProvingGroundIsOneSheet() {
        Mesh sheet = Mesh.join(ProvingGround.parts().stream()
                .filter(part -> !part.name().endsWith(" ramp"))
                .map(Terrain.Part::mesh)
                .toList());
        Vec3 size = sheet.bounds().size();
        Terrain terrain = terrain("road.ground=proving-ground");
        Random random = new Random(1);

        assertEquals(
                size.x() * size.y(),
                IntStream.range(0, sheet.triangleCount())
                        .mapToDouble(t -> sheet.areaVector(t).z())
                        .sum(),
                0.1);
        for (int i = 0; i < 5000; i++) {
            assertTrue(terrain.height(
                            sheet.bounds().min().x() + random.nextDouble(size.x()),
                            sheet.bounds().min().y() + random.nextDouble(size.y()))
                    >= 0);
        }
        assertEquals(0.55, terrain.grip(100, 15), 1e-6);
    }

    @ParameterizedTest
    @EnumSource(StartArea.class)
    void eachStartOfTheProvingGroundIsOnLevelAsphalt(StartArea start) {
        Terrain terrain = terrain("road.start=" + start.getLiteral());

        assertEquals(
                List.of(0.0, 0.0, 1.0), List.of(terrain.height(-3, 1), terrain.height(10, -1), terrain.grip(10, -1)));
    }

    @Test
    void theProvingGroundsStraightIsAsThePlaneAndItsSlalomHasCones() {
        assertWithin(
                0.2,
                metric(Runs.runOf("hatchback", "accelerate"), "quarter_mile_s"),
                metric(Runs.runOf("hatchback", "accelerate", "road.ground=proving-ground"), "quarter_mile_s"));
        assertEquals(
                new Vec3(60, 3, 0),
                Workshop.scenario(Grounds.scenario("road.start=slalom"))
                        .manoeuvre()
                        .cones()
                        .get(0));
    }

    @Test
    void aSteepStartAndALoneObstacleAreNamedWithTheirCure() throws IOException {
        String bank = mesh(
                "bank.obj", "v -20 -10 -20\nv 20 -10 20\nv 20 10 20\nv -20 10 -20\nv 50 0 20\nf 1 2 3 4\nf 2 5 3\n");

        assertTrue(said(Grounds.scenario(bank))
                .contains("slopes by 45° at the start; start elsewhere, as with road.start.x=30 and road.start.y=0"));
        assertTrue(
                said(Grounds.scenario(road, "road.mesh.unit=0.05")).contains("road.plane=true and road.start.x=-31"));
    }

    /** A ramp of 5° and 1 m is 0.5 / tan 2.5° + 0.5 / tan 5° = 17.2 m long, over which the ice rises by 1.72 m. */
    @Test
    void aRampThatASlopeBuriesIsNamed() {
        assertTrue(said(Grounds.scenario(road, "ramp.angle=5", "ramp.distance=110"))
                .contains("0.72 m under the ground"));
        assertFalse(said(Grounds.scenario(road, "ramp.angle=5")).contains("ramp"));
    }

    @Test
    void aSharpBumpOnAMeshIsNamed() {
        assertTrue(said(Grounds.scenario(road, "road.bump.height=0.1", "road.bump.length=0.2"))
                .contains("sharper than a wheel"));
        assertFalse(said(Grounds.scenario(road, "road.bump.height=0.1", "road.bump.length=3"))
                .contains("bump"));
    }
}
