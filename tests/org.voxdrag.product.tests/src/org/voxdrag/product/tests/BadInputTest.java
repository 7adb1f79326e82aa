package org.voxdrag.product.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only a whole process shows: its heap, what its libraries print, and a save that the system or a kill cuts short. */
class BadInputTest {
    private static final String OLD = "the old file";

    private final Path folder;
    private final Path table;

    BadInputTest(@TempDir Path folder) throws IOException {
        this.folder = folder;
        table = Files.writeString(Files.createDirectory(folder.resolve("kept")).resolve("a.csv"), OLD);
        Files.writeString(folder.resolve("plate.obj"), "v 0 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3\n");
    }

    private Outcome withHeap(String size, String... arguments) {
        return Outcome.of(folder, Map.of("VOXDRAG_JAVA_OPTS", "-Xms16m -Xmx" + size), arguments);
    }

    /** Writes a layout over the table, started through other commands. */
    private List<String> layout(int voxels, String... before) throws IOException {
        return Stream.concat(
                        Arrays.stream(before),
                        Stream.of(
                                Outcome.launcher().toString(),
                                "layout",
                                "plate.obj",
                                "--voxels",
                                "" + voxels,
                                "-o",
                                table.toString()))
                .toList();
    }

    private long filesBeside() throws IOException {
        try (Stream<Path> files = Files.list(table.getParent())) {
            return files.count() - 1;
        }
    }

    @Test
    void aMeshPastItsLimitIsRefusedInASmallHeap() throws IOException {
        Files.writeString(
                folder.resolve("many.obj"),
                "v 0 0 0\nv 0 1 0\nv 0 0 1\n" + "f 1 2 3\n".repeat(1_600_000)
                        + ("f" + " 1".repeat(50_002) + "\n").repeat(400));
        withHeap("192m", "aero", "many.obj").assertFailed(1, "many.obj", "20,000,000 triangles");
    }

    @Test
    void lackOfMemoryIsOnePlainMessage() {
        withHeap("48m", "aero", "plate.obj", "--voxels", "1000000")
                .assertFailed(1, "out of memory", "VOXDRAG_JAVA_OPTS");
    }

    @Test
    void aDamagedWorkbookIsOnePlainMessage() throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("a.xlsx")))) {
            zip.putNextEntry(new ZipEntry("[Content_Types].xml"));
            zip.write('<');
        }
        Outcome outcome = Outcome.of(folder, Map.of(), "aero", "a.xlsx");
        outcome.assertFailed(1, "a.xlsx", "damaged");
        assertEquals(1, outcome.err().lines().count());
    }

    /** A cap on the size of files fails a write as a full disk does. */
    @Test
    void aFullDiskLeavesTheOldFile() throws IOException {
        Outcome.of(folder, Map.of(), layout(50_000, "bash", "-c", "ulimit -f 1024 && exec \"$@\"", "bash"))
                .assertFailed(1, "a.csv", "cannot write");
        assertEquals(OLD, Files.readString(table));
        assertEquals(0, filesBeside());
    }

    @Test
    void aReadOnlyFolderLeavesTheOldFile() throws IOException {
        assertTrue(table.getParent().toFile().setWritable(false, false));
        // Root may write anywhere, unless it gives that right up.
        List<String> command =
                Files.isWritable(table.getParent()) ? layout(8, "setpriv", "--bounding-set=-dac_override") : layout(8);
        Outcome.of(folder, Map.of(), command).assertFailed(1, "a.csv", "permission denied");
        assertEquals(OLD, Files.readString(table));
    }

    @Test
    void aKillDuringASaveLeavesTheOldFile() throws IOException, InterruptedException {
        Process process =
                new ProcessBuilder(layout(50_000)).directory(folder.toFile()).start();
        while (process.isAlive() && filesBeside() == 0) {
            Thread.sleep(5);
        }
        process.destroyForcibly().waitFor();
        assertEquals(1, filesBeside(), "it was killed while it wrote");
        assertEquals(OLD, Files.readString(table));
    }
}
