package org.voxdrag.dynamics.scenario;

import java.util.List;
import org.voxdrag.geometry.Vec3;

/**
 * What is laid out on the road for a test, in the road's axes.
 *
 * @param line the path to follow; a closed one ends with its first point again
 */
public record Markings(List<Vec3> line, List<Vec3> cones) {
    public static final Markings NONE = new Markings(List.of(), List.of());
}
