package org.voxdrag.model.data;

import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.voxdrag.aero.Voxel;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Numbers;

/** Voxels exactly as they were typed. A small table is stored as a line for each voxel, and a large one is packed. */
public final class VoxelTable {
    public static final VoxelTable EMPTY = new VoxelTable(new double[0]);

    private static final List<VoxelColumn> COLUMNS = List.of(VoxelColumn.values());
    private static final int MOST_LINES = 2000;
    private static final String PACKED = "packed:";

    private final double[] values;
    private final int hash;

    private VoxelTable(double[] values) {
        this.values = values;
        hash = Arrays.hashCode(values);
    }

    public static VoxelTable of(List<Voxel> voxels) {
        double[] values = new double[voxels.size() * COLUMNS.size()];
        int next = 0;
        for (Voxel voxel : voxels) {
            for (VoxelColumn column : COLUMNS) {
                values[next++] = column.of(voxel);
            }
        }
        return new VoxelTable(values);
    }

    public static VoxelTable parse(String text) {
        String trimmed = text.strip();
        double[] values;
        if (trimmed.startsWith(PACKED)) {
            DoubleBuffer numbers =
                    Packing.unpack(trimmed.substring(PACKED.length())).asDoubleBuffer();
            values = new double[numbers.remaining()];
            numbers.get(values);
        } else {
            values = trimmed.lines()
                    .filter(line -> !line.isBlank())
                    .flatMapToDouble(VoxelTable::numbers)
                    .toArray();
        }
        if (values.length % COLUMNS.size() != 0) {
            throw new InputException("the last voxel is cut short");
        }
        VoxelTable table = new VoxelTable(values);
        for (int row = 0; row < table.size(); row++) {
            try {
                table.voxel(row);
            } catch (InputException e) {
                throw e.in("voxel " + (row + 1));
            }
        }
        return table;
    }

    private static DoubleStream numbers(String line) {
        String[] words = line.strip().split("\\s+");
        try {
            if (words.length == COLUMNS.size()) {
                return Arrays.stream(
                        Arrays.stream(words).mapToDouble(Double::parseDouble).toArray());
            }
        } catch (NumberFormatException e) {
            throw new InputException("the voxel '" + line.strip() + "' holds a word that is not a number", e);
        }
        throw new InputException("the voxel '" + line.strip() + "' does not have " + COLUMNS.size() + " numbers");
    }

    public int size() {
        return values.length / COLUMNS.size();
    }

    public Voxel voxel(int row) {
        return VoxelColumn.voxel(column -> values[row * COLUMNS.size() + column.ordinal()]);
    }

    /** A new list of all the voxels, which the caller may change. */
    public List<Voxel> voxels() {
        return IntStream.range(0, size()).mapToObj(this::voxel).collect(Collectors.toCollection(ArrayList::new));
    }

    public String text() {
        if (size() > MOST_LINES) {
            ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES * values.length);
            bytes.asDoubleBuffer().put(values);
            return PACKED + Packing.pack(bytes);
        }
        StringBuilder text = new StringBuilder("\n");
        for (int i = 0; i < values.length; i++) {
            text.append(values[i]).append((i + 1) % COLUMNS.size() == 0 ? '\n' : ' ');
        }
        return text.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof VoxelTable table && Arrays.equals(values, table.values);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return Numbers.count(size()) + (size() == 1 ? " voxel" : " voxels");
    }
}
