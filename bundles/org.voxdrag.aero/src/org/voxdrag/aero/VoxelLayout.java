package org.voxdrag.aero;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.voxdrag.aero.internal.ShadowAtlas;
import org.voxdrag.aero.internal.Thinning;
import org.voxdrag.aero.internal.VoxelArrays;
import org.voxdrag.geometry.Mesh;

/** An immutable set of voxels, held as one array for each quantity. */
public final class VoxelLayout {
    /** In place of a part's number: placed by hand, and placed by hand where nothing can hide it. */
    private static final int BY_HAND = -1;

    private static final int UNSHADOWED = -2;

    private static final int MOST_SPARED = 1500;

    private final VoxelArrays arrays;
    private final float[] area;
    private final float[] drag;
    private final float[] pressure;
    private final float[] mass;
    private final int[] part;

    /** These stay empty until a voxel lifts. */
    private float[] lift = new float[0];

    private float[] aspect = new float[0];
    private float[] chord = new float[0];

    private VoxelLayout(int count) {
        arrays = new VoxelArrays(count);
        area = new float[count];
        drag = new float[count];
        pressure = new float[count];
        mass = new float[count];
        part = new int[count];
    }

    /** Voxels that a rule put exactly on a surface, each with the number of its part. */
    public static VoxelLayout onSurface(int count, IntFunction<Voxel> voxels, IntUnaryOperator parts) {
        VoxelLayout layout = new VoxelLayout(count);
        for (int i = 0; i < count; i++) {
            layout.set(i, voxels.apply(i));
            layout.part[i] = parts.applyAsInt(i);
        }
        return layout;
    }

    public static VoxelLayout byHand(List<Voxel> voxels) {
        return byHand(voxels.size(), voxels::get, true);
    }

    /** @param shadows whether a shape can hide them; fitted voxels have their shadows built in */
    public static VoxelLayout byHand(int count, IntFunction<Voxel> voxels, boolean shadows) {
        return onSurface(count, voxels, i -> shadows ? BY_HAND : UNSHADOWED);
    }

    /** The same voxels with other drag coefficients, and none for pressure or lift. */
    VoxelLayout withDrag(IntToDoubleFunction drags) {
        return onSurface(
                size(),
                i -> voxel(i).withCoefficients(drags.applyAsDouble(i), 0).withLift(0, 0),
                i -> part[i]);
    }

    /** About so many of the voxels that do not lift, which take on the area of the rest. Those placed by hand all stay, unless they are many. */
    VoxelLayout thinned(int most) {
        long byHand = IntStream.range(0, size()).filter(this::isByHand).count();
        int spared = byHand <= MOST_SPARED ? (int) byHand : 0;
        List<Thinning.Pick> picks =
                Thinning.sample(arrays, Math.max(1, most - spared), i -> spared > 0 && isByHand(i) && !lifts(i));
        VoxelLayout few = new VoxelLayout(picks.size());
        for (int k = 0; k < picks.size(); k++) {
            Voxel voxel = voxel(picks.get(k).voxel());
            few.set(
                    k,
                    voxel.withArea(Math.min(
                            Voxel.MOST_AREA, voxel.area() * picks.get(k).scale())));
            few.part[k] = part[picks.get(k).voxel()];
        }
        return few;
    }

    /** The voxels of several layouts, in order. */
    public static VoxelLayout join(List<VoxelLayout> layouts) {
        if (layouts.size() == 1) {
            return layouts.get(0);
        }
        VoxelLayout joined =
                new VoxelLayout(layouts.stream().mapToInt(VoxelLayout::size).sum());
        int next = 0;
        for (VoxelLayout layout : layouts) {
            for (int i = 0; i < layout.size(); i++) {
                joined.part[next] = layout.part[i];
                joined.set(next++, layout.voxel(i));
            }
        }
        return joined;
    }

    private void set(int i, Voxel voxel) {

        area[i] = (float) voxel.area();
        mass[i] = (float) voxel.mass();
        drag[i] = (float) voxel.drag();
        pressure[i] = (float) voxel.pressure();
        if (voxel.lifts()) {
            if (lift.length == 0) {
                lift = new float[size()];
                aspect = new float[size()];
                chord = new float[size()];
            }
            lift[i] = (float) voxel.lift();
            aspect[i] = (float) voxel.aspect();
            chord[i] = (float) voxel.chord();
        }
        // All the force on a lifting voxel comes from its wing.
        float dragging = voxel.lifts() ? 0 : area[i];
        arrays.set(i, voxel.position(), voxel.normal().unit(), dragging * drag[i], dragging * pressure[i]);
    }

    public int size() {
        return area.length;
    }

    public Voxel voxel(int i) {
        return new Voxel(
                arrays.position(i),
                arrays.normal(i),
                area[i],
                drag[i],
                pressure[i],
                mass[i],
                false,
                lifts(i) ? lift[i] : 0,
                lifts(i) ? aspect[i] : 0,
                lifts(i) ? chord[i] : 0);
    }

    /** Whether a voxel is part of a wing. */
    public boolean lifts(int i) {
        return hasLift() && lift[i] > 0;
    }

    /** Whether any is. */
    public boolean hasLift() {
        return lift.length > 0;
    }

    public boolean isByHand(int i) {
        return part[i] < 0;
    }

    /** The number of the part that a rule put a voxel on; -1 for one placed by hand. */
    public int part(int i) {
        return Math.max(BY_HAND, part[i]);
    }

    /** Whether a shape can hide a voxel. */
    boolean takesShadows(int i) {
        return part[i] != UNSHADOWED;
    }

    /** The sum of the voxels' areas, in m². */
    public double area() {
        return IntStream.range(0, size()).mapToDouble(i -> area[i]).sum();
    }

    ShadowAtlas shadowsOf(Mesh caster) {
        return new ShadowAtlas(arrays, this::isByHand, this::takesShadows, caster);
    }

    VoxelArrays arrays() {
        return arrays;
    }
}
