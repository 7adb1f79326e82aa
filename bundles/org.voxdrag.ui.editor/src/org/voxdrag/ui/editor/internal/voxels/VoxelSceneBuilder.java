package org.voxdrag.ui.editor.internal.voxels;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.voxdrag.aero.AeroState;
import org.voxdrag.aero.edit.VoxelCloud;
import org.voxdrag.aero.edit.VoxelDraft;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.HandGroup;
import org.voxdrag.model.Layout;
import org.voxdrag.model.rules.Elements;
import org.voxdrag.render.Dots;
import org.voxdrag.render.Scene;
import org.voxdrag.study.Coverage;
import org.voxdrag.ui.document.SelectionPreview;

/** Draws the visible voxels into the preview's picture: as they are, as selected, and as a gesture would leave them. */
final class VoxelSceneBuilder {
    static final int PINNED = 0x00795A;
    static final int LIFTING = 0x6A3FD0;
    static final int OFF = 0xFFFFFF;

    /** Of more voxels than this in one group, an even share is drawn. */
    private static final int MOST_PLACED = 25_000;

    private static final int MOST_BY_HAND = 150_000;
    private static final int MOST_NORMALS = 400;
    private static final int MOST_RINGS = 60;

    private final VoxelEditState editState;
    private List<Object> drawn = List.of();
    private Dots still = new Layer(0, 0).dots();

    VoxelSceneBuilder(VoxelEditState editState) {
        this.editState = editState;
    }

    Scene scene(SelectionPreview preview) {
        VoxelDraft draft = editState.draft().orElseGet(() -> new VoxelDraft(editState.cloud()));
        BitSet gone = draft.removed();
        draft.changed().keySet().forEach(gone::set);
        boolean few = editState.cloud().editable() + draft.added().size() <= Dots.MOST_OUTLINED;
        boolean normals = few
                && (editState.settings.tool != VoxelToolKind.ORBIT
                        || Elements.enclosing(editState.document.selection(), Layout.class)
                                .isPresent())
                && editState.cloud().editable() <= MOST_NORMALS;
        // What a gesture leaves alone is sent to the graphics card only once.
        List<Object> state = List.of(
                editState.cloud(), editState.document.revision(), editState.selection(), gone, preview, few, normals);
        if (!state.equals(drawn)) {
            drawn = state;
            still = still(preview, gone, few, normals);
        }
        Layer moving = new Layer(
                draft.changed().size() + draft.added().size(),
                editState.surface().size());
        Stream.concat(draft.changed().values().stream(), draft.added().stream()).forEach(voxel -> {
            moving.add(voxel.position(), few ? -1e-6 : 0.9 * Math.sqrt(voxel.area()), Scene.MARK);
            if (normals) {
                moving.addNormal(voxel.position(), voxel.normal().unit());
            }
        });
        List<Vec3> rings = editState.selection().cardinality() > MOST_RINGS
                ? List.of()
                : editState.selection().stream()
                        .mapToObj(i -> (i < draft.cloud().editable()
                                        ? draft.voxel(i)
                                        : editState.cloud().voxel(i))
                                .position())
                        .toList();
        return preview.picture().withMarks(rings).withDots(List.of(still, moving.dots()));
    }

    private Dots still(SelectionPreview preview, BitSet gone, boolean few, boolean normals) {
        VoxelCloud cloud = editState.cloud();
        BitSet selection = editState.selection();
        boolean selectedNormals = selection.cardinality() <= MOST_NORMALS;
        Layer layer = new Layer(cloud.size(), editState.surface().size());
        for (VisibleVoxels.Run run : editState.visible().runs()) {
            boolean byHand = run.group() instanceof HandGroup;
            int stride = Dots.stride(run.count(), byHand ? MOST_BY_HAND : MOST_PLACED);
            IntPredicate leads = leading(preview, run);
            for (int i = run.first(); i < run.end(); i += stride) {
                if (!gone.get(i)) {
                    boolean selected = selection.get(i);
                    boolean lit = cloud.lifts(i) || leads.test(i);
                    int colour = selected ? Scene.MARK : run.group().isEnabled() ? colour(cloud, i, lit) : OFF;
                    double size = Math.sqrt(stride * cloud.area(i));
                    layer.add(
                            cloud.position(i),
                            byHand && few ? -0.2 * size - 1e-6 : size * (lit || selected || byHand ? 0.62 : 0.34),
                            colour);
                    if (byHand && normals || selected && selectedNormals) {
                        layer.addNormal(cloud.position(i), cloud.normal(i));
                    }
                }
            }
        }
        return layer.dots();
    }

    private static int colour(VoxelCloud cloud, int voxel, boolean leads) {
        if (cloud.lifts(voxel)) {
            return LIFTING;
        }
        return cloud.isPinned(voxel) ? PINNED : leads ? Scene.LEADING : Scene.IDLE;
    }

    /** By the preview's shadows where it has these voxels, and until then by which way they face. */
    private IntPredicate leading(SelectionPreview preview, VisibleVoxels.Run run) {
        AeroState air = preview.picture().air();
        VoxelCloud cloud = editState.cloud();
        Optional<Coverage.Group> placed = preview.coverage().groups().stream()
                .filter(group -> group.id().equals(run.group().getId()) && group.count() == run.count())
                .findFirst();
        if (air == null || placed.isEmpty()) {
            return i -> run.group().isEnabled() && cloud.normal(i).x() > 1e-6;
        }
        int offset = placed.get().first() - run.first();
        return i -> air.isLeading(offset + i);
    }

    /** Gathers dots, and a line for each normal that is shown. */
    private static final class Layer {
        private final float[] places;
        private final float[] sizes;
        private final float[] colours;
        private final double length;
        private final List<Vec3> ends = new ArrayList<>();
        private int count;

        Layer(int most, double shapeSize) {
            places = new float[3 * most];
            sizes = new float[most];
            colours = new float[most];
            length = 0.04 * shapeSize;
        }

        void add(Vec3 place, double size, int colour) {
            put(places, count, place);
            sizes[count] = (float) size;
            colours[count++] = colour;
        }

        void addNormal(Vec3 place, Vec3 normal) {
            ends.addAll(List.of(place, place.plus(normal.times(length))));
        }

        private static void put(float[] values, int index, Vec3 point) {
            values[3 * index] = (float) point.x();
            values[3 * index + 1] = (float) point.y();
            values[3 * index + 2] = (float) point.z();
        }

        Dots dots() {
            float[] lines = new float[3 * ends.size()];
            IntStream.range(0, ends.size()).forEach(i -> put(lines, i, ends.get(i)));
            return new Dots(
                    Arrays.copyOf(places, 3 * count),
                    Arrays.copyOf(sizes, count),
                    Arrays.copyOf(colours, count),
                    lines);
        }
    }
}
