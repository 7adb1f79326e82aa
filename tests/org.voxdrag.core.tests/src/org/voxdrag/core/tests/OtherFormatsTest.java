package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.voxdrag.core.tests.Fixtures.assertRefused;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.geometry.io.MeshAxes;
import org.voxdrag.geometry.io.MeshFiles;
import org.voxdrag.geometry.io.NamedMesh;
import org.voxdrag.study.Hull;

/** PLY, glTF and MagicaVoxel files. */
class OtherFormatsTest {
    private static final String PLY =
            "ply\nformat %s 1.0\ncomment a square\nelement vertex 4\nproperty float x\nproperty float y\nproperty double z\nproperty uchar red\nelement face %d\nproperty list uchar int vertex_indices\nend_header\n";
    private static final String GLTF = """
            {"asset": {"version": "2.0"}, %s "scenes": [{"nodes": [0]}],
             "nodes": [{"translation": [0, 0, 5], "children": [1, 2]}, {"name": "Left", "mesh": 0 %s},
                       {"name": "Right", "mesh": 0, "scale": [-2, 1, 1]}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
             "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
             "textures": [{"source": 0}], "images": [{"uri": "absent.png"}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
             "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "%s", "byteLength": 36}]}""";

    private final Path folder;

    OtherFormatsTest(@TempDir Path folder) throws IOException {
        this.folder = folder;
        ByteBuffer triangle = ByteBuffer.allocate(36).order(ByteOrder.LITTLE_ENDIAN);
        triangle.asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 0, 2, 0});
        Files.write(folder.resolve("a b.bin"), triangle.array());
    }

    private List<NamedMesh> read(String name, byte[] bytes) throws IOException {
        return MeshFiles.read(Files.write(folder.resolve(name), bytes), MeshAxes.DEFAULT, Progress.NONE);
    }

    private List<NamedMesh> read(String name, String text) throws IOException {
        return read(name, text.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void plyInTextAndInBothByteOrders() throws IOException {
        String text = PLY.formatted("ascii", 1) + "0 0 0 9\n2 0 0 9\n2 3 0 9\n0 3 0 9\n4 0 1 2 3\n";
        assertEquals(
                6,
                read("a.ply", "\uFEFF" + text.replace("\n", "\r\n"))
                        .get(0)
                        .mesh()
                        .area());
        for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
            ByteBuffer bytes = ByteBuffer.allocate(400)
                    .order(order)
                    .put(PLY.formatted("binary_" + order.toString().toLowerCase(Locale.ROOT), 1)
                            .getBytes(StandardCharsets.UTF_8));
            IntStream.range(0, 4)
                    .forEach(i -> bytes.putFloat(i == 1 || i == 2 ? 2 : 0)
                            .putFloat(i / 2 * 3)
                            .putDouble(0)
                            .put((byte) 200));
            bytes.put((byte) 4).putInt(0).putInt(1).putInt(2).putInt(3);
            assertEquals(6, read("a.ply", bytes.array()).get(0).mesh().area());
        }
        assertRefused(() -> read("a.ply", PLY.formatted("ascii", 0)), "only points");
        assertRefused(() -> read("a.ply", text.replace("2 3\n", "2 7\n")), "face 1", "vertex 7");
        assertRefused(() -> read("a.ply", PLY.formatted("ascii", 2_000_000_000)), "limit");
    }

    @Test
    void gltfNodesAreNestedInstancedAndMirroredWithYUpAndZForward() throws IOException {
        List<NamedMesh> pieces = read("a.gltf", "\uFEFF" + GLTF.formatted("", "", "a%20b.bin"));
        assertEquals(
                List.of("Left", "Right"), pieces.stream().map(NamedMesh::name).toList());
        assertEquals(
                0, pieces.get(0).mesh().bounds().max().minus(new Vec3(5, 1, 2)).length());
        assertEquals(
                0, pieces.get(1).mesh().bounds().min().minus(new Vec3(5, -2, 0)).length());
    }

    @Test
    void aGltfThatCannotBeReadSaysWhy() {
        assertRefused(
                () -> read(
                        "a.gltf",
                        GLTF.formatted("\"extensionsRequired\": [\"KHR_draco_mesh_compression\"],", "", "a%20b.bin")),
                "Draco");
        assertRefused(() -> read("a.gltf", GLTF.formatted("", "", "none.bin")), "none.bin", "missing");
        assertRefused(() -> read("a.gltf", GLTF.formatted("", "", "../a.bin")), "not a file beside it");
        assertRefused(() -> read("a.gltf", GLTF.formatted("", ", \"children\": [0]", "a%20b.bin")), "loop");
        assertRefused(() -> read("a.gltf", GLTF.substring(0, 30)), "a.gltf", "line");
    }

    /** Numbers go in as 32 bits, and text with its length before it. */
    private static byte[] chunk(String id, Object... content) {
        ByteBuffer bytes = ByteBuffer.allocate(200)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(id.getBytes(StandardCharsets.UTF_8))
                .putLong(0);
        for (Object item : content) {
            if (item instanceof String text) {
                bytes.putInt(text.length()).put(text.getBytes(StandardCharsets.UTF_8));
            } else {
                bytes.putInt((Integer) item);
            }
        }
        return Arrays.copyOf(bytes.putInt(4, bytes.position() - 12).array(), bytes.position());
    }

    @Test
    void aVoxSceneOfVersion200PutsEachModelInPlace() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(new byte[] {'V', 'O', 'X', ' ', (byte) 200, 0, 0, 0});
        // A bar of two cells along x, used twice. The rotation 17 is a quarter turn about z.
        Stream.of(
                        chunk("MAIN"),
                        chunk("SIZE", 2, 1, 1),
                        chunk("XYZI", 2, 0x01000000, 0x01000001),
                        chunk("nGRP", 0, 0, 2, 1, 2),
                        chunk("nTRN", 1, 1, "_name", "Plain", 3, -1, 0, 1, 0),
                        chunk("nTRN", 2, 1, "_name", "Turned", 3, -1, 0, 1, 2, "_r", "17", "_t", "10 0 4"),
                        chunk("nSHP", 3, 0, 1, 0, 0))
                .forEach(file::writeBytes);
        List<NamedMesh> pieces = read("a.vox", file.toByteArray());
        assertEquals(
                List.of(10.0, 10.0),
                pieces.stream().map(piece -> piece.mesh().area()).toList());
        assertEquals(
                0, pieces.get(1).mesh().bounds().min().minus(new Vec3(9, -1, 4)).length());
        assertEquals(
                0, pieces.get(1).mesh().bounds().max().minus(new Vec3(10, 1, 5)).length());
        assertRefused(() -> read("a.vox", Arrays.copyOf(file.toByteArray(), 60)), "byte 44", "cut short");
    }

    @ParameterizedTest
    @CsvSource({
        "CesiumMilkTruck.glb, 3624",
        "kenney_truck_red.glb, 946",
        "BoxInterleaved.glb, 12",
        "BoxTextured_embedded.gltf, 12",
        "cube_ascii.ply, 12",
        "cube_binary.ply, 12",
        "veh_car1.vox, 3784"
    })
    void readsOtherPeoplesFiles(String name, int triangles) {
        assertEquals(
                triangles,
                Hull.of(MeshFiles.read(Fixtures.sample(name), MeshAxes.DEFAULT, Progress.NONE))
                        .mesh()
                        .triangleCount());
    }
}
