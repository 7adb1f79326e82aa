package org.voxdrag.geometry.internal;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.voxdrag.base.Limit;
import org.voxdrag.geometry.Vec3;

/** Reads the faces of a Wavefront OBJ file. Objects and groups become pieces; materials and normals are not needed. */
public final class ObjReader implements MeshReader {
    private final List<Vec3> corners = new ArrayList<>();

    @Override
    public void read(BufferedInputStream in, MeshSink pieces) throws IOException {
        TextLines lines = new TextLines(in);
        while (lines.advance()) {
            take(lines, pieces);
        }
    }

    private void take(TextLines line, MeshSink pieces) throws IOException {
        line.nextWord();
        if (line.is("v")) {
            line.joinContinued();
            pieces.addVertex(line.point());
        } else if (line.is("f")) {
            line.joinContinued();
            pieces.polygon(face(line, pieces));
        } else if (line.is("o") || line.is("g")) {
            pieces.select(line.rest());
        }
    }

    private List<Vec3> face(TextLines line, MeshSink pieces) {
        corners.clear();
        int known = pieces.vertexCount();
        while (line.nextWord() && !line.isComment()) {
            int number = line.vertexNumber();
            int index = number < 0 ? known + number : number - 1;
            if (index < 0 || index >= known) {
                throw line.fault("the face uses vertex " + number + ", but " + known + " are defined before it");
            }
            corners.add(pieces.vertex(index));
        }
        if (corners.size() < 3 || corners.size() > Limit.CORNERS.most()) {
            throw line.fault(corners.size() < 3 ? "a face needs at least three vertices" : Limit.CORNERS.fault());
        }
        return corners;
    }
}
