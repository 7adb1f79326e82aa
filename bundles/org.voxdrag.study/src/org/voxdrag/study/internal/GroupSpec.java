package org.voxdrag.study.internal;

import java.util.List;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.base.Progress;
import org.voxdrag.model.EvenGroup;
import org.voxdrag.model.HandGroup;
import org.voxdrag.model.Layout;
import org.voxdrag.model.VoxelGroup;
import org.voxdrag.model.data.VoxelTable;
import org.voxdrag.study.Hull;

/** One group of a layout, free of the model. */
public sealed interface GroupSpec {
    String id();

    VoxelLayout place(Hull hull, Progress progress);

    /** Voxels spread over the wetted outside. */
    record Even(String id, int count, double drag, double pressure) implements GroupSpec {
        @Override
        public VoxelLayout place(Hull hull, Progress progress) {
            return hull.placeEvenly(count, drag, pressure, progress);
        }
    }

    /** Voxels as they were typed. */
    record ByHand(String id, VoxelTable table) implements GroupSpec {
        @Override
        public VoxelLayout place(Hull hull, Progress progress) {
            return VoxelLayout.byHand(table.voxels());
        }
    }

    /** The groups that are in use. */
    static List<GroupSpec> of(@Nullable Layout layout) {
        return layout == null
                ? List.of()
                : layout.getGroups().stream()
                        .filter(VoxelGroup::isEnabled)
                        .map(GroupSpec::of)
                        .toList();
    }

    private static GroupSpec of(VoxelGroup group) {
        String id = String.valueOf(group.getId());
        if (group instanceof EvenGroup even) {
            return new Even(id, even.getCount(), even.getDrag(), even.getPressure());
        }
        return new ByHand(id, Objects.requireNonNullElse(((HandGroup) group).getVoxels(), VoxelTable.EMPTY));
    }
}
