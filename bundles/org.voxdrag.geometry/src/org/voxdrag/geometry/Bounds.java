package org.voxdrag.geometry;

/** A box along the axes. */
public record Bounds(Vec3 min, Vec3 max) {
    /** Holds nothing; joined with any box it gives that box. */
    public static final Bounds EMPTY = new Bounds(
            new Vec3(1, 1, 1).times(Double.POSITIVE_INFINITY), new Vec3(1, 1, 1).times(Double.NEGATIVE_INFINITY));

    public boolean isEmpty() {
        return min.x() > max.x();
    }

    public Vec3 size() {
        return isEmpty() ? Vec3.ZERO : max.minus(min);
    }

    public Vec3 centre() {
        return isEmpty() ? Vec3.ZERO : min.plus(max).times(0.5);
    }

    public Bounds with(Vec3 point) {
        return with(new Bounds(point, point));
    }

    public Bounds with(Bounds other) {
        Vec3 low = other.min;
        Vec3 high = other.max;
        return new Bounds(
                new Vec3(Math.min(min.x(), low.x()), Math.min(min.y(), low.y()), Math.min(min.z(), low.z())),
                new Vec3(Math.max(max.x(), high.x()), Math.max(max.y(), high.y()), Math.max(max.z(), high.z())));
    }
}
