package org.voxdrag.aero;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.RayTree;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.geometry.space.MeshSymmetry;

/**
 * An even cover of a symmetric surface that is symmetric itself, so that chance in its placement turns no body. All
 * samples are folded onto one side, the voxels are placed there, and each is repeated on the other sides.
 */
final class SymmetricCover {
    /** The chance in a finer cover is too small to matter, and is not worth a search for each voxel's place. */
    private static final int MOST_VOXELS = 100_000;

    /** A side needs at least one voxel for each way that its faces point. */
    private static final int FEWEST_ON_A_SIDE = 6;

    private SymmetricCover() {}

    /** The count is rounded down to the same number on each side. Empty where the surface is not symmetric. */
    static Optional<List<EvenPlacement.Patch>> patches(WettedSurface surface, int count, Progress progress) {
        if (count > MOST_VOXELS) {
            return Optional.empty();
        }
        MeshSymmetry symmetry = new MeshSymmetry(surface.mesh(), count % 8 == 0);
        List<Transform> maps = symmetry.maps();
        if (maps.size() == 1 || count < FEWEST_ON_A_SIDE * maps.size()) {
            return Optional.empty();
        }
        Transform[] folds = IntStream.range(0, surface.count())
                .mapToObj(i -> symmetry.fold(surface.position(i), surface.normal(i)))
                .toArray(Transform[]::new);
        EvenPlacement.Samples folded = new EvenPlacement.Samples(
                surface.count(),
                surface.area() / maps.size(),
                i -> folds[i].point(surface.position(i)),
                i -> folds[i].direction(surface.normal(i)),
                surface::part);
        List<EvenPlacement.Patch> all = new ArrayList<>();
        List<EvenPlacement.Patch> side = EvenPlacement.patches(folded, count / maps.size(), progress);
        // Side by side, and not patch by patch, so that every so many of the voxels is a fair sample of them.
        for (Transform map : maps) {
            for (EvenPlacement.Patch patch : side) {
                Optional<RayTree.Hit> image = symmetry.image(map, patch.position());
                int part = image.map(hit -> surface.partAt(hit.triangle())).orElse(-1);
                if (part < 0) {
                    return Optional.empty();
                }
                all.add(new EvenPlacement.Patch(
                        image.orElseThrow().point(),
                        map.direction(patch.normal()).plus(Vec3.ZERO),
                        patch.area(),
                        part));
            }
        }
        return Optional.of(all);
    }
}
