package org.voxdrag.model.data;

import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.voxdrag.aero.Voxel;
import org.voxdrag.base.InputException;
import org.voxdrag.base.io.Limit;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.formats.packing.Packing;
import org.voxdrag.model.HandGroup;

/** Voxels exactly as they were typed. A small table is stored as a line for each voxel, and a large one is packed. */
public final class VoxelTable {
    public static final VoxelTable EMPTY = new VoxelTable(new double[0]);

    private static final List<VoxelColumn> COLUMNS = List.of(VoxelColumn.values());
    private static final int WIDTH = COLUMNS.size();
    private static final int MOST_LINES = 2000;

    /** A stored row leaves out the last columns where they are 0. These are the widths that it may have. */
    private static final int PLAIN = VoxelColumn.PINNED.ordinal();

    private static final int WITH_PIN = VoxelColumn.LIFT.ordinal();

    /** How a packed table of each width starts. */
    private static final Map<Integer, String> PACKED =
            Map.of(PLAIN, "packed:", WITH_PIN, "packed-with-pins:", WIDTH, "packed-with-lift:");

    private final double[] values;
    private final int hash;

    private VoxelTable(double[] values) {
        this.values = values;
        hash = Arrays.hashCode(values);
    }

    /** The voxels of a group, which may have no table yet. */
    public static VoxelTable of(HandGroup group) {
        return Objects.requireNonNullElse(group.getVoxels(), EMPTY);
    }

    public static VoxelTable of(List<Voxel> voxels) {
        double[] values = new double[voxels.size() * WIDTH];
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
        Optional<Map.Entry<Integer, String>> packed = PACKED.entrySet().stream()
                .filter(start -> trimmed.startsWith(start.getValue()))
                .findAny();
        if (packed.isPresent()) {
            values = unpack(
                    trimmed.substring(packed.get().getValue().length()),
                    packed.get().getKey());
        } else {
            Limit.VOXELS.require(trimmed.lines().filter(line -> !line.isBlank()).count());
            values = trimmed.lines()
                    .filter(line -> !line.isBlank())
                    .flatMapToDouble(VoxelTable::numbers)
                    .toArray();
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

    private static double[] unpack(String text, int width) {
        DoubleBuffer numbers = Packing.unpack(text, (start, length) -> {
                    Limit.VOXELS.require(length / (Double.BYTES * width));
                    if (length % (Double.BYTES * width) != 0) {
                        throw new InputException("the last voxel is cut short");
                    }
                })
                .asDoubleBuffer();
        double[] values = new double[numbers.remaining() / width * WIDTH];
        for (int at = 0; at < values.length; at += WIDTH) {
            numbers.get(values, at, width);
        }
        return values;
    }

    private static DoubleStream numbers(String line) {
        String[] words = line.strip().split("\\s+");
        if (!PACKED.containsKey(words.length)) {
            throw new InputException(
                    "the voxel " + InputException.quote(line.strip()) + " does not have " + PLAIN + " numbers");
        }
        try {
            return Arrays.stream(Arrays.copyOf(
                    Arrays.stream(words).mapToDouble(Double::parseDouble).toArray(), WIDTH));
        } catch (NumberFormatException e) {
            throw new InputException(
                    "the voxel " + InputException.quote(line.strip()) + " holds a word that is not a number", e);
        }
    }

    /** The chosen rows alone. */
    public VoxelTable rows(BitSet chosen) {
        double[] kept = new double[chosen.cardinality() * WIDTH];
        int next = 0;
        for (int row = chosen.nextSetBit(0); row >= 0; row = chosen.nextSetBit(row + 1)) {
            System.arraycopy(values, row * WIDTH, kept, next++ * WIDTH, WIDTH);
        }
        return new VoxelTable(kept);
    }

    /** The table without the rows {@code out}, and with the given voxels at the rows {@code in} of the result. */
    public VoxelTable spliced(BitSet out, BitSet in, VoxelTable voxels) {
        double[] result = new double[(size() - out.cardinality() + voxels.size()) * WIDTH];
        int old = out.nextClearBit(0);
        int added = 0;
        for (int row = 0; row < result.length / WIDTH; row++) {
            if (in.get(row)) {
                System.arraycopy(voxels.values, added++ * WIDTH, result, row * WIDTH, WIDTH);
            } else {
                System.arraycopy(values, old * WIDTH, result, row * WIDTH, WIDTH);
                old = out.nextClearBit(old + 1);
            }
        }
        return new VoxelTable(result);
    }

    public int size() {
        return values.length / WIDTH;
    }

    public Voxel voxel(int row) {
        return VoxelColumn.voxel(column -> values[row * WIDTH + column.ordinal()]);
    }

    /** A new list of all the voxels, which the caller may change. */
    public List<Voxel> voxels() {
        return IntStream.range(0, size()).mapToObj(this::voxel).collect(Collectors.toCollection(ArrayList::new));
    }

    /** The last columns, which say whether a voxel is pinned and how it lifts, are left out where they are 0. */
    public String text() {
        if (size() > MOST_LINES) {
            int width = widest();
            ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES * width * size());
            DoubleBuffer numbers = bytes.asDoubleBuffer();
            for (int at = 0; at < values.length; at += WIDTH) {
                numbers.put(values, at, width);
            }
            return PACKED.get(width) + Packing.pack(bytes);
        }
        StringBuilder text = new StringBuilder("\n");
        for (int row = 0; row < size(); row++) {
            for (int c = 0; c < width(row); c++) {
                double value = values[row * WIDTH + c];
                text.append(c == 0 ? "" : " ")
                        .append(c == VoxelColumn.PINNED.ordinal() ? value == 0 ? "0" : "1" : value);
            }
            text.append('\n');
        }
        return text.toString();
    }

    /** Whether any voxel has a lift slope, an aspect ratio or a chord. */
    public boolean hasLift() {
        return widest() == WIDTH;
    }

    private int widest() {
        return IntStream.range(0, size()).map(this::width).max().orElse(PLAIN);
    }

    private int width(int row) {
        int at = row * WIDTH;
        for (int column = WITH_PIN; column < WIDTH; column++) {
            if (values[at + column] != 0) {
                return WIDTH;
            }
        }
        return values[at + VoxelColumn.PINNED.ordinal()] != 0 ? WITH_PIN : PLAIN;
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
