package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.voxdrag.core.tests.Fixtures.assertRefused;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.exchange.LayoutFiles;
import org.voxdrag.exchange.LayoutTable;
import org.voxdrag.exchange.UnityImport;
import org.voxdrag.formats.table.TableKind;
import org.voxdrag.formats.tyre.TyreFile;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.VoxdragPackage;
import org.voxdrag.model.data.PackedMesh;
import org.voxdrag.model.file.StudyFile;
import org.voxdrag.model.tables.StoredTable;
import org.voxdrag.study.Templates;

/** A small case of each kind of fault that fuzzing or varied files have shown. */
class FuzzFindsTest {
    @Test
    void aPackedMeshThatNamesNoVertex() {
        assertRefused(
                () -> PackedMesh.parse(FuzzTarget.packed(
                        ByteBuffer.allocate(20).putInt(0).putInt(1).array())),
                "names a vertex");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<name xsi:nil='true'/>",
                "<id>a b</id>",
                "<baseline/>",
                "<shapes xmi:idref='a'/>",
                "<shapes xsi:type='voxdrag:PackedMesh'/>"
            })
    void whatXmiAllowsAndAStudyDoesNot(String element, @TempDir Path folder) throws IOException {
        String study = Files.readString(Fixtures.ROOT.resolve("examples/parachute.voxdrag"))
                .replace("</voxdrag:Study>", element + "</voxdrag:Study>");
        assertRefused(() -> StudyFile.load(Files.writeString(folder.resolve("a.voxdrag"), study)), "line ", " here");
    }

    @Test
    void aStudyInAnUnknownEncoding(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.voxdrag"), "<?xml version='1.0' encoding='UTF-9'?><a/>");
        assertRefused(() -> StudyFile.load(file), "line 1", "encoding 'UTF-9'");
    }

    @Slow
    @ParameterizedTest
    @ValueSource(bytes = {93, 95})
    void aWorkbookPackedByZstandardOrXz(byte method, @TempDir Path folder) throws IOException {
        Path file = folder.resolve("a.xlsx");
        LayoutFiles.write(new LayoutTable("a", List.of()), file, Progress.NONE);
        byte[] bytes = Files.readAllBytes(file);
        // Each entry of the central directory has its method ten bytes after its signature.
        Pattern.compile("PK\u0001\u0002")
                .matcher(new String(bytes, StandardCharsets.ISO_8859_1))
                .results()
                .forEach(entry -> bytes[entry.start() + 10] = method);
        assertRefused(() -> LayoutFiles.read(Files.write(file, bytes), Progress.NONE), "a.xlsx", "damaged");
    }

    @Test
    void numbersThatOverflowLater(@TempDir Path folder) throws IOException {
        assertRefused(() -> TableKind.YAW.read("yaw,cd,cs\n0,1,0\n5,1,-1e308", "", Progress.NONE), "line 3, column cs");
        assertRefused(
                () -> TyreFile.parse(seed(FuzzTarget.TIR, folder).replace("PCX1=1.6", "PCX1=1e-320")), "line 5, PCX1");
        assertFalse(FuzzTarget.TUNNEL_CASE.takes(
                seed(FuzzTarget.TUNNEL_CASE, folder).replace("0.25", "1e29").getBytes(StandardCharsets.UTF_8), folder));
    }

    private static String seed(FuzzTarget target, Path folder) throws IOException {
        return new String(FuzzSeeds.of(target, folder).get(0), StandardCharsets.UTF_8);
    }

    @Test
    void aUnityVehicleThatCannotStandSaysSo(@TempDir Path folder) throws IOException {
        UnityText flat = new UnityText()
                .object(20, "Flat", 0, "m_LocalScale: {x: 1, y: 0, z: 1}")
                .with(54)
                .object(40, "Wheel", 20)
                .with(146);
        List<String> warnings = UnityImport.of(
                        "a", Files.writeString(folder.resolve("a.prefab"), flat.toString()), Progress.NONE)
                .warnings();
        assertTrue(
                warnings.get(0).contains("will not run") && warnings.toString().contains("three wheels"),
                warnings.toString());
    }

    @Test
    void aUnityObjectThatIsItsOwnParent(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.prefab"),
                new UnityText().object(20, "Loop", 20).with(54).with(146).toString());
        assertRefused(() -> UnityImport.of("a", file, Progress.NONE), "line ", "its parents form a loop");
    }

    @Test
    void unitsInARowUnderTheTitles() {
        Scenario scenario = Templates.scenario(ScenarioKind.CYCLE);
        scenario.setTable("time;speed;grade\n[min];km/h;-\n0;0;0\n1;36;0\n");
        assertEquals(
                5,
                StoredTable.tableOf(scenario, VoxdragPackage.Literals.SCENARIO__TABLE)
                        .between(1, 30),
                1e-12);
    }
}
