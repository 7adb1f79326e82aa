package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.voxdrag.core.tests.Fixtures.assertWithin;
import static org.voxdrag.core.tests.FlightTest.value;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.scenario.RunResult;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.MeshBuilder;
import org.voxdrag.geometry.Primitive;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.geometry.io.MeshAxes;
import org.voxdrag.geometry.io.NamedMesh;
import org.voxdrag.model.Part;
import org.voxdrag.model.Study;
import org.voxdrag.model.Vehicle;
import org.voxdrag.study.Glide;
import org.voxdrag.study.ImportAs;
import org.voxdrag.study.MeshImport;
import org.voxdrag.study.MeshSet;
import org.voxdrag.study.Templates;
import org.voxdrag.study.Workshop;

/** Meshes that are imported as flying bodies. */
@Slow
class BodyImportTest {
    private static MeshImport imported(Mesh... meshes) {
        List<NamedMesh> named = IntStream.range(0, meshes.length)
                .mapToObj(i -> new NamedMesh("part " + i, meshes[i]))
                .toList();
        MeshSet set = new MeshSet(
                named,
                named.stream().collect(Collectors.toMap(NamedMesh::name, each -> Path.of("body.obj"))),
                "",
                List.of());
        return MeshImport.of(
                "Body", set, ImportAs.BODY.prepare(Templates.evenGroup(3000)), ImportAs.BODY, Progress.NONE);
    }

    private static Vehicle vehicle(MeshImport made) {
        return WingSamples.vehicle(made.study());
    }

    private static List<Boolean> lifting(MeshImport made) {
        return vehicle(made).getShape().getParts().stream().map(Part::isLifting).toList();
    }

    @Test
    void aSheetOfPaperSinksAsAPlateWithEitherFaceDown() {
        MeshImport made = imported(WingSamples.sheet(0.3, 0.3, 0.2, 0));
        assertTrue(vehicle(made).getAxles().isEmpty());
        assertWithin(0.1, 0.08 * 0.06, vehicle(made).getBody().getMass());
        assertTrue(made.assumptions().toString().contains("Mass: 0.0048 kg"));
        for (int roll : new int[] {0, 180}) {
            RunResult fall = FlightTest.fly(made.study(), "scenario.speed=0", "flight.height=5", "flight.roll=" + roll);
            // A square plate has a measured Cd of 1.1 to 1.2.
            assertWithin(3, Math.sqrt(2 * 0.08 * 9.81 / (1.225 * 1.15)), value(fall, "final_speed_m_s"));
        }
    }

    @Test
    void anAeroplaneLiftsWhereItIsThinAndGlides() {
        MeshImport made = imported(
                WingSamples.aeroplane(),
                new Primitive.Ellipsoid(0.3, 0.12, 0.12)
                        .mesh()
                        .transformed(Transform.translation(new Vec3(0.3, 0, 0))));
        assertEquals(List.of(true, false), lifting(made));
        assertTrue(made.assumptions().toString().contains("the thin regions of 'part 0' are lifting surfaces"));
        Glide glide = Glide.of(
                        new Workshop().assemble(vehicle(made), Progress.NONE).spec())
                .orElseThrow();
        assertEquals(0.1, glide.staticMargin(), 0.005);
        assertWithin(
                3,
                glide.trim().orElseThrow().ratio(),
                value(FlightTest.fly(made.study(), "scenario.duration=20"), "glide_ratio"));
    }

    private static Mesh paperPlane() {
        MeshBuilder keel = new MeshBuilder();
        keel.triangle(Vec3.ZERO, new Vec3(-0.28, 0, 0), new Vec3(-0.28, 0, -0.03));
        return Mesh.join(List.of(WingSamples.sheet(0.28, 0, 0.18, 0.28), keel.build()));
    }

    @Test
    void aPaperPlaneHasAKeelAndFliesNoseFirst() {
        MeshImport made = imported(paperPlane());
        assertEquals(List.of(true), lifting(made));
        assertEquals(0, value(FlightTest.fly(made.study()), "final_flow_angle_deg"), 5);
        assertTrue(made.assumptions().toString().contains("add a small lifting part"));
    }

    @Test
    void withTheTailThatItIsToldToAddAPaperPlaneGlides() {
        Mesh tail = WingSamples.sheet(0.03, 0.03, 0.12, 0)
                .transformed(Transform.rotation(0, Math.toRadians(4), 0))
                .transformed(Transform.translation(new Vec3(-0.3, 0, 0)));
        MeshImport made = imported(paperPlane(), tail);
        assertTrue(value(FlightTest.fly(made.study(), "scenario.duration=10"), "glide_ratio") > 4);
    }

    @Test
    void aSheetThatIsThrownBackwardFallsAsOneThatIsThrownForward() {
        Study study = imported(WingSamples.sheet(0.3, 0.3, 0.2, 0)).study();
        RunResult forward = FlightTest.fly(study, "scenario.speed=2", "flight.height=1");
        RunResult backward = FlightTest.fly(study, "scenario.speed=2", "flight.height=1", "flight.course=180");
        assertWithin(2, value(forward, "time_s"), value(backward, "time_s"));
        assertWithin(2, value(forward, "range_m"), value(backward, "range_m"));
    }

    @Test
    void anOpenBoxIsNoSetOfWingsAndItsFloorSheltersNothingTwice() {
        Mesh cube = Fixtures.cube(5, 0, 3);
        MeshImport made =
                imported(cube.filtered(triangle -> cube.centroid(triangle).z() < 3.4));
        assertEquals(List.of(false), lifting(made));
        AeroBody body =
                new Workshop().assemble(vehicle(made), Progress.NONE).spec().aero();
        assertWithin(10, 1.1, Fixtures.dragArea(body, Vec3.Z));
        assertWithin(10, 1.1, Fixtures.dragArea(body, Vec3.Z.times(-1)));
    }

    @Test
    void aWideWingIsNotToldThatItFacesSideways(@TempDir Path folder) throws IOException {
        List<Path> file = List.of(
                Files.writeString(folder.resolve("wing.obj"), "v 0 0 0\nv 1 0 0\nv 1 8 0\nv 0 8 0\nf 1 2 3 4\n"));
        assertEquals(
                1,
                MeshSet.read(file, MeshAxes.DEFAULT, Progress.NONE).warnings().size());
        MeshSet set = MeshSet.read(file, MeshAxes.DEFAULT, ImportAs.BODY, Progress.NONE);
        assertEquals(List.of(), set.warnings());
        assertEquals(List.of(true), lifting(imported(set.meshes().get(0).mesh())));
    }
}
