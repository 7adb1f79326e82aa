package org.voxdrag.aero;

import org.voxdrag.base.InputException;
import org.voxdrag.geometry.Vec3;

/**
 * A patch of surface.
 *
 * @param position in metres and vehicle axes
 * @param normal points out of the body; of any length but zero
 * @param area in m²
 * @param drag scales the force that opposes the voxel's motion
 * @param pressure scales the force along its normal
 * @param mass in kg; with 0, it takes a share of the body's by its area
 * @param pinned whether a fit leaves it as it is
 * @param lift the lift slope of its section for each radian, which is 2π for a thin plate; with 0, it is no part of a wing
 * @param aspect the aspect ratio of its wing; with 0, that is found from its neighbours
 * @param chord of its wing, in m, a quarter of which the lift acts upstream; with 0, that is found from its neighbours too
 */
public record Voxel(
        Vec3 position,
        Vec3 normal,
        double area,
        double drag,
        double pressure,
        double mass,
        boolean pinned,
        double lift,
        double aspect,
        double chord) {
    /** The lift slope of a thin plate's section, for each radian. */
    public static final double THIN_PLATE = 2 * Math.PI;

    public static final double MOST_AREA = 1e12;
    public static final double MOST_COEFFICIENT = 100;
    public static final double MOST_ASPECT = 1000;
    public static final double MOST_CHORD = 1e5;

    public Voxel {
        if (!(position.length() < 1e5)) {
            throw new InputException("the position must be within 100 km of the origin");
        }
        if (!(normal.length() > 0 && Double.isFinite(normal.length()))) {
            throw new InputException("the normal must have a direction, so it cannot be zero");
        }
        if (!(area >= 0 && area <= MOST_AREA)) {
            throw new InputException("the area must be between 0 and 1e12 m²");
        }
        if (!(mass >= 0 && mass <= 1e9)) {
            throw new InputException("the mass must be between 0 and 1e9 kg");
        }
        if (!(drag >= 0 && drag <= MOST_COEFFICIENT && pressure >= 0 && pressure <= MOST_COEFFICIENT)) {
            throw new InputException("a coefficient must be between 0 and 100");
        }
        if (!(lift >= 0 && lift <= MOST_COEFFICIENT)) {
            throw new InputException("the lift slope must be between 0 and 100 for each radian");
        }
        if (!(aspect >= 0 && aspect <= MOST_ASPECT)) {
            throw new InputException("the aspect ratio must be between 0 and 1,000");
        }
        if (!(chord >= 0 && chord <= MOST_CHORD)) {
            throw new InputException("the chord must be between 0 and 100 km");
        }
    }

    public Voxel(Vec3 position, Vec3 normal, double area, double drag, double pressure, double mass, boolean pinned) {
        this(position, normal, area, drag, pressure, mass, pinned, 0, 0, 0);
    }

    public Voxel(Vec3 position, Vec3 normal, double area, double drag, double pressure, double mass) {
        this(position, normal, area, drag, pressure, mass, false);
    }

    public Voxel(Vec3 position, Vec3 normal, double area, double drag, double pressure) {
        this(position, normal, area, drag, pressure, 0);
    }

    public Voxel withCoefficients(double newDrag, double newPressure) {
        return new Voxel(position, normal, area, newDrag, newPressure, mass, pinned, lift, aspect, chord);
    }

    public Voxel withArea(double newArea) {
        return new Voxel(position, normal, newArea, drag, pressure, mass, pinned, lift, aspect, chord);
    }

    public Voxel withPose(Vec3 newPosition, Vec3 newNormal) {
        return new Voxel(newPosition, newNormal, area, drag, pressure, mass, pinned, lift, aspect, chord);
    }

    /** The same with a normal of length 1. One that is within rounding of that stays as it is. */
    public Voxel normalised() {
        return Math.abs(normal.length() - 1) < 1e-6 ? this : withPose(position, normal.unit());
    }

    /** Its image in the upright plane at the given y. */
    public Voxel mirrored(double plane) {
        return withPose(
                new Vec3(position.x(), 2 * plane - position.y(), position.z()),
                new Vec3(normal.x(), 0 - normal.y(), normal.z()));
    }

    public Voxel withPinned(boolean newPinned) {
        return new Voxel(position, normal, area, drag, pressure, mass, newPinned, lift, aspect, chord);
    }

    public Voxel withLift(double newLift, double newAspect) {
        return new Voxel(position, normal, area, drag, pressure, mass, pinned, newLift, newAspect, chord);
    }

    public Voxel withChord(double newChord) {
        return new Voxel(position, normal, area, drag, pressure, mass, pinned, lift, aspect, newChord);
    }

    /** The same as a part of another's wing. */
    public Voxel withLiftOf(Voxel other) {
        return withLift(other.lift, other.aspect).withChord(other.chord);
    }

    /** Whether it is part of a wing, a fin or a spoiler. */
    public boolean lifts() {
        return lift > 0;
    }
}
