package org.voxdrag.aero;

import java.util.List;
import java.util.stream.IntStream;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.RayTree;
import org.voxdrag.geometry.Vec3;

/**
 * The placement of the classic Unity scripts: a ray toward a part's origin from each point of a lattice. Their formula for
 * the area overshoots the surface, the more so the finer the lattice.
 */
public final class RadialPlacement {
    private RadialPlacement() {}

    /** The voxels of one part, with the default coefficients. Directions that coincide are kept, as in the scripts. */
    public static List<Voxel> place(Mesh part, Vec3 origin, int resolution, double maxDistance, boolean normalised) {
        RayTree tree = part.rays();
        double spread = 1.1 * Math.tan(Math.PI / (4 * resolution));
        int side = resolution + 1;
        List<Voxel> voxels = IntStream.range(0, side * side * side)
                .parallel()
                .mapToObj(i -> new Vec3(
                                2 * (i / side / side) - resolution,
                                2 * (i / side % side) - resolution,
                                2 * (i % side) - resolution)
                        .unit())
                .filter(outward -> outward.length() > 0)
                .flatMap(outward ->
                        tree.cast(origin.plus(outward.times(maxDistance)), outward.times(-1), maxDistance).stream())
                .map(hit -> new Voxel(
                        hit.point(),
                        hit.normal(),
                        Math.PI * Math.pow(spread * (maxDistance - hit.distance()), 2),
                        1,
                        0))
                .toList();
        double total = voxels.stream().mapToDouble(Voxel::area).sum();
        double scale = normalised && total > 0 ? part.area() / total : 1;
        return voxels.stream()
                .map(voxel -> new Voxel(voxel.position(), voxel.normal(), scale * voxel.area(), 1, 0))
                .toList();
    }
}
