package org.voxdrag.geometry.internal;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.voxdrag.base.Numbers;
import org.voxdrag.geometry.Vec3;

/** Reads the faces of a Wavefront OBJ file. Objects and groups become pieces; materials and normals are not needed. */
public final class ObjReader implements MeshReader {
    @Override
    public void read(BufferedInputStream in, MeshPieces pieces) throws IOException {
        TextLines lines = new TextLines(in);
        List<Vec3> vertices = new ArrayList<>();
        while (lines.advance()) {
            switch (lines.word()) {
                case "v" -> {
                    if (vertices.size() == MeshPieces.MAX_TRIANGLES) {
                        throw lines.fault("more than the limit of " + Numbers.count(vertices.size()) + " vertices");
                    }
                    lines.joinContinued();
                    vertices.add(lines.point());
                }
                case "f" -> pieces.polygon(face(lines, vertices));
                case "o", "g" -> pieces.select(lines.rest());
                default -> {}
            }
        }
    }

    private static List<Vec3> face(TextLines lines, List<Vec3> vertices) throws IOException {
        lines.joinContinued();
        List<Vec3> corners = new ArrayList<>(4);
        for (String word = lines.word(); !word.isEmpty() && word.charAt(0) != '#'; word = lines.word()) {
            int slash = word.indexOf('/');
            int number;
            try {
                number = Integer.parseInt(word, 0, slash < 0 ? word.length() : slash, 10);
            } catch (NumberFormatException e) {
                throw lines.fault(TextLines.quote(word) + " is not a vertex number");
            }
            int index = number < 0 ? vertices.size() + number : number - 1;
            if (index < 0 || index >= vertices.size()) {
                throw lines.fault(
                        "the face uses vertex " + number + ", but " + vertices.size() + " are defined before it");
            }
            corners.add(vertices.get(index));
        }
        if (corners.size() < 3) {
            throw lines.fault("a face needs at least three vertices");
        }
        return corners;
    }
}
