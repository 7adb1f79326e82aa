package org.voxdrag.exchange;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.exchange.internal.Digits;
import org.voxdrag.model.HandGroup;
import org.voxdrag.model.Layout;
import org.voxdrag.model.VoxdragFactory;
import org.voxdrag.model.VoxelGroup;
import org.voxdrag.model.data.VoxelColumn;
import org.voxdrag.model.data.VoxelTable;
import org.voxdrag.model.rules.Parameter;
import org.voxdrag.study.Coverage;

/**
 * A layout as the rows of a table: plain voxels in named groups, with no rule and no shape.
 *
 * @param name empty where the table names no layout
 */
public record LayoutTable(String name, List<LayoutTable.Group> groups) {

    /** The titles of the columns of a table without lift. */
    public static final List<String> COLUMNS = titles(false);

    /** @param shadows whether a shape may hide the voxels, once they are put on one */
    public record Group(String name, boolean shadows, VoxelTable voxels) {}

    /** The groups in use of a layout, which has been placed to give the coverage. Hand-placed voxels stay as they were typed. */
    public static LayoutTable of(Layout layout, Coverage coverage) {
        List<VoxelGroup> used =
                layout.getGroups().stream().filter(VoxelGroup::isEnabled).toList();
        List<Group> groups = new ArrayList<>();
        for (int g = 0; g < used.size(); g++) {
            VoxelGroup group = used.get(g);
            groups.add(
                    group instanceof HandGroup hand
                            ? new Group(hand.getName(), hand.isShadows(), VoxelTable.of(hand))
                            : new Group(
                                    group.getName(),
                                    true,
                                    placed(
                                            coverage.body().layout(),
                                            coverage.groups().get(g))));
        }
        return new LayoutTable(layout.getName(), List.copyOf(groups));
    }

    private static VoxelTable placed(VoxelLayout voxels, Coverage.Group group) {
        return VoxelTable.of(IntStream.range(group.first(), group.first() + group.count())
                .mapToObj(voxels::voxel)
                .map(voxel -> VoxelColumn.voxel(column -> Digits.ofFloat(column.of(voxel))))
                .toList());
    }

    /** The same with every force multiplied, but for those of wings, which no drag source scales.  It goes into the areas, as coefficients have a limit. */
    public LayoutTable scaled(double factor) {
        return factor == 1
                ? this
                : new LayoutTable(
                        name,
                        groups.stream()
                                .map(group -> new Group(
                                        group.name(),
                                        group.shadows(),
                                        VoxelTable.of(group.voxels().voxels().stream()
                                                .map(voxel ->
                                                        voxel.lifts() ? voxel : voxel.withArea(factor * voxel.area()))
                                                .toList())))
                                .toList());
    }

    public int size() {
        return groups.stream().mapToInt(group -> group.voxels().size()).sum();
    }

    /** Whether any voxel has a lift slope, an aspect ratio or a chord. */
    public boolean hasLift() {
        return groups.stream().anyMatch(group -> group.voxels().hasLift());
    }

    /** The titles of the columns, with those of lift or without them. */
    public static List<String> titles(boolean withLift) {
        return Stream.concat(VoxelColumn.of(withLift).stream().map(VoxelColumn::key), Stream.of("shadows", "group"))
                .toList();
    }

    /** A row for each voxel, under {@code titles(hasLift())}. Its last cell is a {@link String}, and the others are {@link Double}s. */
    public Stream<List<Object>> rows() {
        return rows(hasLift());
    }

    /** The same under {@code titles(withLift)}, for a sheet that it shares with other layouts. */
    public Stream<List<Object>> rows(boolean withLift) {
        List<VoxelColumn> columns = VoxelColumn.of(withLift);
        return groups.stream()
                .flatMap(group -> IntStream.range(0, group.voxels().size())
                        .mapToObj(i -> row(group, group.voxels().voxel(i).normalised(), columns)));
    }

    private static List<Object> row(Group group, Voxel voxel, List<VoxelColumn> columns) {
        List<Object> cells = new ArrayList<>();
        for (VoxelColumn column : columns) {
            cells.add(column.of(voxel));
        }
        cells.add(group.shadows() ? 1.0 : 0.0);
        cells.add(group.name());
        return cells;
    }

    /** A layout of hand-placed groups. It has no ids until it joins a study. */
    public Layout layout() {
        Layout layout = VoxdragFactory.eINSTANCE.createLayout();
        layout.setName(Parameter.storable(name));
        for (Group group : groups) {
            HandGroup hand = VoxdragFactory.eINSTANCE.createHandGroup();
            hand.setName(Parameter.storable(group.name()));
            hand.setShadows(group.shadows());
            hand.setVoxels(group.voxels());
            layout.getGroups().add(hand);
        }
        return layout;
    }
}
