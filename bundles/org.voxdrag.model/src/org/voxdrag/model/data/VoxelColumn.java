package org.voxdrag.model.data;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.voxdrag.aero.Voxel;
import org.voxdrag.geometry.Vec3;

/** The numbers that describe one voxel, in the order of a table. */
public enum VoxelColumn {
    X("x", "m", voxel -> voxel.position().x()),
    Y("y", "m", voxel -> voxel.position().y()),
    Z("z", "m", voxel -> voxel.position().z()),
    NX("nx", "", voxel -> voxel.normal().x()),
    NY("ny", "", voxel -> voxel.normal().y()),
    NZ("nz", "", voxel -> voxel.normal().z()),
    AREA("area", "m²", Voxel::area),
    DRAG("drag", "", Voxel::drag),
    PRESSURE("pressure", "", Voxel::pressure),
    MASS("mass", "kg", Voxel::mass),
    PINNED("pinned", "", voxel -> voxel.pinned() ? 1 : 0),
    LIFT("lift", "", Voxel::lift),
    ASPECT("aspect", "", Voxel::aspect),
    CHORD("chord", "m", Voxel::chord);

    private final String key;
    private final String unit;
    private final ToDoubleFunction<Voxel> reader;

    VoxelColumn(String key, String unit, ToDoubleFunction<Voxel> reader) {
        this.key = key;
        this.unit = unit;
        this.reader = reader;
    }

    /** The voxel that has the given value in each column. */
    public static Voxel voxel(ToDoubleFunction<VoxelColumn> value) {
        return new Voxel(
                new Vec3(value.applyAsDouble(X), value.applyAsDouble(Y), value.applyAsDouble(Z)),
                new Vec3(value.applyAsDouble(NX), value.applyAsDouble(NY), value.applyAsDouble(NZ)),
                value.applyAsDouble(AREA),
                value.applyAsDouble(DRAG),
                value.applyAsDouble(PRESSURE),
                value.applyAsDouble(MASS),
                value.applyAsDouble(PINNED) != 0,
                value.applyAsDouble(LIFT),
                value.applyAsDouble(ASPECT),
                value.applyAsDouble(CHORD));
    }

    /** The columns of a table. Those of lift are there only where some voxel has a use for them. */
    public static List<VoxelColumn> of(boolean withLift) {
        return List.of(values()).subList(0, withLift ? values().length : LIFT.ordinal());
    }

    public String key() {
        return key;
    }

    public String unit() {
        return unit;
    }

    public double of(Voxel voxel) {
        return reader.applyAsDouble(voxel);
    }

    /** The voxel with this one number changed. */
    public Voxel with(Voxel voxel, double value) {
        return voxel(column -> column == this ? value : column.of(voxel));
    }
}
