package org.voxdrag.geometry.internal;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.voxdrag.base.Finding;
import org.voxdrag.base.InputException;
import org.voxdrag.base.io.Limit;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.geometry.nodes.ModelNode;

/** Takes what a reader finds in a file, and holds it to the limits. On its own it keeps nothing, so it can try a file of any size. */
public class MeshSink {
    private static final int MOST_COLOUR_FAULTS = 3;

    private final Limit mostTriangles;
    private int vertices;
    private long triangles;
    private int instances;
    private final Set<Finding> findings = new LinkedHashSet<>();

    public MeshSink() {
        this(Limit.TRIANGLES);
    }

    public MeshSink(Limit mostTriangles) {
        this.mostTriangles = mostTriangles;
    }

    /** Starts a node, whose faces follow, and gives the number by which its children name it. */
    int node(ModelNode node) {
        return ModelNode.TOP;
    }

    /** Sends the faces that follow to the piece of this name. */
    void select(String name) {}

    /** The same for an object of an OBJ file, as against a group. */
    void selectObject(String name) {
        select(name);
    }

    /** Gives the faces that follow their material's colour, from {@link Colours}, or {@link Mesh#NO_COLOUR}. */
    void colour(int rgb) {}

    /** Where it does not, a reader can spare itself the textures. */
    boolean keepsColours() {
        return false;
    }

    /**
     * Names something that the file holds and the pieces do not. The same words are kept once.
     *
     * @param message a clause that does not name the file
     */
    final void leftOut(String subject, String message) {
        report(new Finding(Finding.Kind.LEFT_OUT, subject, message));
    }

    /** Says why some faces lack their colours, which touches no figure. Only the first few causes are kept. */
    final void coloursLeftOut(String cause) {
        if (findings.stream()
                        .filter(finding -> finding.subject().equals("colours"))
                        .count()
                < MOST_COLOUR_FAULTS) {
            report(new Finding(Finding.Kind.LEFT_OUT, "colours", cause + ", so some colours are not shown", List.of()));
        }
    }

    /** Keeps a finding of any kind. */
    final void report(Finding finding) {
        findings.add(finding);
    }

    public final List<Finding> findings() {
        return List.copyOf(findings);
    }

    /** Adds a vertex that faces can name by its number. */
    final void addVertex(Vec3 place) {
        addVertex(place, Mesh.NO_COLOUR);
    }

    /** The same with a colour. A face whose vertices all have one takes their mean, in place of its material's. */
    void addVertex(Vec3 place, int rgb) {
        Limit.VERTICES.require(++vertices);
    }

    final int vertexCount() {
        return vertices;
    }

    final long triangleCount() {
        return triangles;
    }

    void triangle(Vec3 a, Vec3 b, Vec3 c) {
        count(3);
    }

    void polygon(List<Vec3> corners) {
        count(corners.size());
    }

    /** A polygon of the vertices with the first so many of these numbers. */
    void face(int[] numbers, int corners) {
        count(corners);
    }

    private void count(int corners) {
        triangles += Math.max(0, corners - 2);
        mostTriangles.require(triangles);
    }

    /** Stops a walk through a scene whose nodes form a loop, or multiply without end. */
    final void visit(int depth) {
        requireDepth(depth);
        Limit.INSTANCES.require(++instances);
    }

    static void requireDepth(int depth) {
        if (depth > Limit.NESTING.most()) {
            throw new InputException("its nodes form a loop, or " + Limit.NESTING.fault());
        }
    }
}
