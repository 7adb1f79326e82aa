package org.voxdrag.core.tests;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;

/** Writes meshes in the formats that the readers are tested on. */
final class MeshText {
    private MeshText() {}

    private static String point(Vec3 p) {
        return p.x() + " " + p.y() + " " + p.z();
    }

    static String obj(Mesh mesh) {
        StringBuilder text = new StringBuilder();
        IntStream.range(0, mesh.vertexCount()).forEach(v -> text.append("v " + point(mesh.vertex(v)) + "\n"));
        IntStream.range(0, mesh.triangleCount())
                .forEach(t -> text.append("f " + (mesh.corner(t, 0) + 1) + " " + (mesh.corner(t, 1) + 1) + " "
                        + (mesh.corner(t, 2) + 1) + "\n"));
        return text.toString();
    }

    static String stl(String name, Mesh mesh) {
        StringBuilder text = new StringBuilder("solid " + name + "\n");
        for (int t = 0; t < mesh.triangleCount(); t++) {
            text.append("facet normal 0 0 0\nouter loop\n");
            for (int c = 0; c < 3; c++) {
                text.append("vertex " + point(mesh.point(t, c)) + "\n");
            }
            text.append("endloop\nendfacet\n");
        }
        return text + "endsolid " + name + "\n";
    }

    /** Its header begins with "solid", as some exporters write it. */
    static byte[] binaryStl(Mesh mesh, int claimedTriangles) {
        ByteBuffer bytes = ByteBuffer.allocate(84 + 50 * mesh.triangleCount()).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put("solid binary".getBytes(StandardCharsets.US_ASCII)).putInt(80, claimedTriangles);
        for (int t = 0; t < mesh.triangleCount(); t++) {
            for (int i = 0; i < 9; i++) {
                bytes.putFloat(84 + 50 * t + 12 + 4 * i, mesh.coordinate(mesh.corner(t, i / 3), i % 3));
            }
        }
        return bytes.array();
    }

    static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }
}
