package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.voxdrag.core.tests.Fixtures.assertRefused;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.voxdrag.aero.Voxel;
import org.voxdrag.base.io.AtomicFile;
import org.voxdrag.geometry.Primitive;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.HandGroup;
import org.voxdrag.model.MeshPart;
import org.voxdrag.model.Study;
import org.voxdrag.model.VoxdragFactory;
import org.voxdrag.model.data.PackedMesh;
import org.voxdrag.model.data.VoxelTable;
import org.voxdrag.model.file.StudyFile;
import org.voxdrag.model.rules.Elements;
import org.voxdrag.model.rules.Validation;
import org.voxdrag.study.Templates;

class StudyFileTest {
    private final Path folder;
    private final Path file;

    StudyFileTest(@TempDir Path folder) {
        this.folder = folder;
        file = folder.resolve("a stüdy.voxdrag");
    }

    private void loadEdited(String from, String to) throws IOException {
        String text = Files.readString(Fixtures.ROOT.resolve("examples/hatchback.voxdrag"));
        assertTrue(text.contains(from), from);
        StudyFile.load(Files.writeString(file, text.replace(from, to)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hatchback",
                "classic",
                "stunt-car",
                "weathervane",
                "parachute",
                "glider",
                "formula-student",
                "solar-car",
                "van"
            })
    void anExampleIsValidAndSavesToItsOwnBytes(String name) throws IOException {
        Study study = Fixtures.example(name);
        assertEquals(List.of(), Validation.of(study));
        StudyFile.save(study, file);
        assertEquals(Files.readString(Fixtures.ROOT.resolve("examples/" + name + ".voxdrag")), Files.readString(file));
    }

    @Test
    void meshesVoxelsAndAwkwardTextComeBack() {
        Study study = Templates.study("=1+1 Über/车:1 a\"; b <&>");
        study.setNotes("two\nlines");
        MeshPart part = VoxdragFactory.eINSTANCE.createMeshPart();
        part.setMesh(PackedMesh.of(new Primitive.Cone(1, 2).mesh()));
        study.getShapes().get(0).getParts().add(part);
        for (int count : new int[] {0, 3, 5000}) {
            HandGroup group = VoxdragFactory.eINSTANCE.createHandGroup();
            group.setVoxels(VoxelTable.of(IntStream.range(0, count)
                    .mapToObj(i -> new Voxel(new Vec3(i / 7.0, 0, 1), Vec3.Y, 0.1, 1, 0))
                    .toList()));
            study.getLayouts().get(0).getGroups().add(group);
        }
        study.setFormatVersion(StudyFile.FORMAT_VERSION);
        Elements.assignIds(study);
        StudyFile.save(study, file);
        assertTrue(EcoreUtil.equals(study, StudyFile.load(file)));
    }

    @Test
    void defaultsAreWrittenOut() throws IOException {
        StudyFile.save(Templates.study("New"), file);
        assertTrue(Files.readString(file).contains("gravity=\"9.81\""));
    }

    @Test
    void aBrokenFileIsRefusedWithItsLine() {
        assertRefused(
                () -> loadEdited("formatVersion=\"2\"", "formatVersion=\"7\""),
                "a stüdy.voxdrag",
                "version 7",
                "newer");
        assertRefused(() -> loadEdited("mass=\"1300.0\"", "mass=\"heavy\""), "line ", "'mass' cannot be 'heavy'");
        assertRefused(() -> loadEdited("mass=\"1300.0\"", "weight=\"1300.0\""), "line ", "'weight'");
        assertRefused(() -> loadEdited("shadows=\"true\"", "shadows=\"maybe\""), "line ", "shadows");
        assertRefused(() -> loadEdited("shape=\"shape-1\"", "shape=\"shape-9\""), "line ", "shape-9");
        assertRefused(() -> loadEdited("shape=\"shape-1\"", "shape=\"layout-1\""), "line ", "'shape'");
        assertRefused(() -> loadEdited("id=\"axle-2\"", "id=\"axle-1\""), "line ", "twice");
        assertRefused(() -> loadEdited("voxdrag:CylinderPart", "voxdrag:Torus"), "line ", "Torus");
        assertRefused(() -> loadEdited("1.0 0.0 0.0 0.004", "0.0 0.0 0.0 0.004"), "line ", "voxel 3", "normal");
        assertRefused(() -> loadEdited("</voxdrag:Study>", ""), "line ", "cut short");
        assertRefused(() -> StudyFile.load(Files.writeString(file, "time,speed")), "not a Voxdrag study");
    }

    @Test
    void aLinkToAnotherFileIsNamedAsTheFault() {
        String other = folder.resolve("other.xml").toUri().toString();
        assertRefused(
                () -> loadEdited("<voxdrag:Study", "<!DOCTYPE a SYSTEM '" + other + "'><voxdrag:Study"),
                "line 2",
                "DOCTYPE");
        assertRefused(() -> loadEdited("urn:voxdrag:study", other), "namespace");
        assertRefused(() -> loadEdited("shape=\"shape-1\"", "shape=\"" + other + "#a\""), "must be the id");
        assertRefused(() -> loadEdited("<body ", "<body href=\"" + other + "#a\" "), "must not link");
    }

    /** Windows denies the move over a file that Excel has open. Here, the denial comes from the content. */
    @Test
    void aFileThatAnotherProgramHoldsStaysWhole() throws IOException {
        Files.writeString(file, "old");
        assertRefused(
                () -> AtomicFile.write(file, out -> {
                    throw new java.nio.file.AccessDeniedException(file.toString());
                }),
                "another program has it open");
        assertEquals("old", Files.readString(file));
    }

    @Test
    void aFailedWriteLeavesTheOldFileAndNoLitter() throws IOException {
        Files.writeString(file, "old");
        assertRefused(
                () -> AtomicFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }),
                "a stüdy.voxdrag",
                "No space left");
        assertEquals("old", Files.readString(file));
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(List.of(file), files.toList());
        }
    }
}
