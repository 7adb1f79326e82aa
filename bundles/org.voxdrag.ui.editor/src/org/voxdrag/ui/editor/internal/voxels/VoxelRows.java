package org.voxdrag.ui.editor.internal.voxels;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.base.InputException;
import org.voxdrag.model.HandGroup;
import org.voxdrag.model.Layout;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.VoxelGroup;
import org.voxdrag.model.data.VoxelTable;
import org.voxdrag.model.rules.Configurations;
import org.voxdrag.model.rules.Elements;
import org.voxdrag.study.Coverage;
import org.voxdrag.ui.internal.Preview;
import org.voxdrag.ui.internal.StudyDocument;

/** The voxels that the table lists: those of the selected group, or else of the layout in view, hand-placed ones first. */
record VoxelRows(List<VoxelRows.Run> runs, int total) {
    static final VoxelRows NONE = new VoxelRows(List.of(), 0);
    /** GTK takes seconds to make room for a million rows, even virtual ones. */
    private static final int MOST_PLACED = 20_000;

    /**
     * The rows of one group.
     *
     * @param source the table or the layout that holds its voxels, from {@code first} on
     */
    record Run(VoxelGroup group, String name, Object source, int first, int count) {}

    /** One voxel of a group. */
    record Row(Run run, int index) {
        Voxel voxel() {
            return run.source() instanceof VoxelTable table
                    ? table.voxel(index)
                    : ((VoxelLayout) run.source()).voxel(run.first() + index);
        }

        Optional<HandGroup> handGroup() {
            return run.group() instanceof HandGroup group ? Optional.of(group) : Optional.empty();
        }
    }

    static Optional<Layout> layoutInView(StudyDocument document) {
        try {
            return Elements.enclosing(document.selection(), Layout.class)
                    .or(() -> document.design()
                            .map(Configurations::resolve)
                            .map(Vehicle::getLayout)
                            .flatMap(copy -> Elements.twin(copy, document.study(), Layout.class)));
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    static VoxelRows of(StudyDocument document) {
        List<VoxelGroup> groups = document.selection() instanceof VoxelGroup selected
                ? List.of(selected)
                : layoutInView(document)
                        .<List<VoxelGroup>>map(Layout::getGroups)
                        .orElse(List.of());
        List<Run> runs = new ArrayList<>();
        int total = 0;
        for (VoxelGroup group : groups) {
            if (group instanceof HandGroup hand && hand.getVoxels() != null) {
                runs.add(new Run(
                        group,
                        group.getName(),
                        hand.getVoxels(),
                        0,
                        hand.getVoxels().size()));
                total += hand.getVoxels().size();
            }
        }
        for (Coverage coverage :
                document.preview().map(Preview::coverage).stream().toList()) {
            for (Coverage.Group placed : coverage.groups()) {
                for (VoxelGroup group : groups) {
                    if (!(group instanceof HandGroup) && placed.id().equals(group.getId())) {
                        runs.add(new Run(
                                group,
                                group.getName(),
                                coverage.body().layout(),
                                placed.first(),
                                Math.min(MOST_PLACED, placed.count())));
                        total += placed.count();
                    }
                }
            }
        }
        return new VoxelRows(runs, total);
    }

    int size() {
        return runs.stream().mapToInt(Run::count).sum();
    }

    Row row(int index) {
        int left = index;
        for (Run run : runs) {
            if (left < run.count()) {
                return new Row(run, left);
            }
            left -= run.count();
        }
        throw new IndexOutOfBoundsException(index);
    }

    /** The table's row of a group's last voxel, or -1. */
    int lastRowOf(VoxelGroup group) {
        int end = 0;
        for (Run run : runs) {
            end += run.count();
            if (run.group() == group) {
                return end - 1;
            }
        }
        return -1;
    }
}
