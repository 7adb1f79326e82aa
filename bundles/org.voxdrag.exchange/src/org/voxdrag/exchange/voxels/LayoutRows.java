package org.voxdrag.exchange.voxels;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.voxdrag.aero.Voxel;
import org.voxdrag.base.Finding;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Progress;
import org.voxdrag.base.text.CellText;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.exchange.LayoutFiles;
import org.voxdrag.exchange.LayoutTable;
import org.voxdrag.formats.table.Field;
import org.voxdrag.formats.table.NumberTable;
import org.voxdrag.formats.table.TableForm;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.data.VoxelColumn;
import org.voxdrag.model.data.VoxelTable;

/** Makes voxels of the rows of a table. */
public final class LayoutRows {
    private static final String UNNAMED = "Imported";

    /** Other spellings of the keys. */
    private static final Map<VoxelColumn, String> SPELLINGS = Map.of(
            VoxelColumn.X,
            "(p|pos|position)x",
            VoxelColumn.Y,
            "(p|pos|position)y",
            VoxelColumn.Z,
            "(p|pos|position)z",
            VoxelColumn.NX,
            "norm(al)?x",
            VoxelColumn.NY,
            "norm(al)?y",
            VoxelColumn.NZ,
            "norm(al)?z",
            VoxelColumn.DRAG,
            "cd|dragcoefficient",
            VoxelColumn.PRESSURE,
            "cp|pressurecoefficient",
            VoxelColumn.LIFT,
            "liftslope|clalpha",
            VoxelColumn.ASPECT,
            "aspectratio|ar");

    /** In the order of the columns, of which those up to the area are required. */
    private static final List<Field> NUMBERS = Arrays.stream(VoxelColumn.values())
            .map(column -> Field.of(
                    column.key(),
                    column.unit(),
                    column == VoxelColumn.PINNED ? Field.Sort.SWITCH : Field.Sort.NUMBER,
                    column.key() + "|" + SPELLINGS.getOrDefault(column, column.key())))
            .toList();

    private static final int REQUIRED = VoxelColumn.AREA.ordinal() + 1;
    private static final Field SHADOWS = Field.of("shadows", "", Field.Sort.SWITCH, "shadows");
    private static final Field GROUP = Field.word("group", "group(name)?");
    private static final Field LAYOUT = Field.word("layout", "layout");

    public static final List<TableForm> FORMS = List.of(new TableForm(
            "Voxels",
            NUMBERS.subList(0, REQUIRED),
            Stream.concat(NUMBERS.stream().skip(REQUIRED), Stream.of(SHADOWS, GROUP, LAYOUT))
                    .toList(),
            true));

    private record GroupKey(String name, boolean shadows) {}

    private final NumberTable table;
    private final double[][] values;

    private LayoutRows(NumberTable table) {
        this.table = table;
        values = NUMBERS.stream().map(table::values).toArray(double[][]::new);
    }

    /** @param columns the user's mapping, which may be empty */
    public static LayoutFiles.Contents read(String text, String columns, Progress progress) {
        return new LayoutRows(NumberTable.read(text, columns, FORMS, progress)).contents();
    }

    private LayoutFiles.Contents contents() {
        Map<String, Map<GroupKey, List<Voxel>>> layouts = new LinkedHashMap<>();
        double[] shadows = table.values(SHADOWS);
        List<String> groups = table.words(GROUP);
        List<String> names = table.words(LAYOUT);
        for (int row = 0; row < table.rows(); row++) {
            layouts.computeIfAbsent(name(names.get(row)), key -> new LinkedHashMap<>())
                    .computeIfAbsent(
                            new GroupKey(
                                    table.has(GROUP) ? name(groups.get(row)) : UNNAMED,
                                    flag(row, SHADOWS, shadows[row], true)),
                            key -> new ArrayList<>())
                    .add(voxel(row));
        }
        List<LayoutTable> tables = new ArrayList<>();
        layouts.forEach((name, voxels) -> tables.add(new LayoutTable(
                name,
                voxels.entrySet().stream()
                        .map(group -> new LayoutTable.Group(
                                group.getKey().name(), group.getKey().shadows(), VoxelTable.of(group.getValue())))
                        .toList())));
        return new LayoutFiles.Contents(List.copyOf(tables), Finding.messages(table.findings("table")));
    }

    private String name(String cell) {
        return table.isSheet() ? cell : CellText.unguarded(cell);
    }

    private Voxel voxel(int row) {
        double[] own = Arrays.stream(VoxelColumn.values())
                .mapToDouble(column -> value(row, column))
                .toArray();
        try {
            return VoxelColumn.voxel(column -> own[column.ordinal()]).normalised();
        } catch (InputException e) {
            throw e.in(table.place(row) + ", " + culprit(own));
        }
    }

    private double value(int row, VoxelColumn column) {
        double value = values[column.ordinal()][row];
        Field field = NUMBERS.get(column.ordinal());
        if (column == VoxelColumn.PINNED) {
            return flag(row, field, value, false) ? 1 : 0;
        }
        if (Double.isNaN(value) && column.ordinal() < REQUIRED) {
            throw table.fault(row, field, "the cell is empty");
        }
        return !Double.isNaN(value) ? value : column == VoxelColumn.DRAG ? 1 : 0;
    }

    private boolean flag(int row, Field field, double value, boolean usual) {
        if (value != 0 && value != 1 && !Double.isNaN(value)) {
            throw table.fault(row, field, "'" + Numbers.plain(value) + "' is neither 0 nor 1");
        }
        return Double.isNaN(value) ? usual : value == 1;
    }

    /** The first column whose value no voxel can have. */
    private static String culprit(double[] own) {
        Voxel sound = new Voxel(Vec3.ZERO, new Vec3(1, 1, 1), 1, 1, 0);
        for (VoxelColumn column : VoxelColumn.values()) {
            try {
                column.with(sound, own[column.ordinal()]);
            } catch (InputException e) {
                return "column " + column.key();
            }
        }
        return own[VoxelColumn.NX.ordinal()] == 0 ? "columns nx, ny and nz" : "columns x, y and z";
    }
}
