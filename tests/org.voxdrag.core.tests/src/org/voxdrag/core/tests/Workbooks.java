package org.voxdrag.core.tests;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.voxdrag.aero.Voxel;
import org.voxdrag.base.Progress;
import org.voxdrag.exchange.LayoutFiles;
import org.voxdrag.exchange.LayoutTable;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.data.VoxelTable;

/** Workbooks put together from their XML parts, so that a test can make any of them wrong. */
final class Workbooks {
    static final String SHEET = "xl/worksheets/sheet1.xml";

    private Workbooks() {}

    /** The parts of a workbook that holds one voxel, by name. */
    static SortedMap<String, String> parts(Path folder) throws IOException {
        Path file = folder.resolve("sound.xlsx");
        VoxelTable voxels = VoxelTable.of(List.of(new Voxel(new Vec3(1, 2, 3), Vec3.X, 0.5, 1, 0)));
        LayoutFiles.write(
                new LayoutTable("", List.of(new LayoutTable.Group("Nose", true, voxels))), file, Progress.NONE);
        SortedMap<String, String> parts = new TreeMap<>();
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (Enumeration<? extends ZipEntry> entries = zip.entries(); entries.hasMoreElements(); ) {
                ZipEntry entry = Objects.requireNonNull(entries.nextElement());
                parts.put(
                        entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return parts;
    }

    static byte[] zip(Map<String, String> parts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
