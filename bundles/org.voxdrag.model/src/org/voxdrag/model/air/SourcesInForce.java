package org.voxdrag.model.air;

import org.voxdrag.model.Aerodynamics;
import org.voxdrag.model.CrossSource;
import org.voxdrag.model.DragSource;
import org.voxdrag.model.ForceSource;
import org.voxdrag.model.LawKind;

/** The sources that a vehicle's drag, lift and side force really have, once its law and their defaults are counted in. A road load's C is a known drag area. */
public record SourcesInForce(DragSource drag, CrossSource lift, CrossSource side) {
    public static SourcesInForce of(Aerodynamics aero) {
        return aero.getLaw() == LawKind.CLASSIC
                ? new SourcesInForce(DragSource.RAW, CrossSource.NONE, CrossSource.NONE)
                : new SourcesInForce(
                        aero.getSource() == DragSource.ROAD_LOAD ? DragSource.KNOWN : aero.getSource(),
                        of(aero.getLiftSource(), aero),
                        of(aero.getSideSource(), aero));
    }

    private static CrossSource of(ForceSource own, Aerodynamics aero) {
        return own == ForceSource.SAME ? aero.getCross() : CrossSource.get(own.getLiteral());
    }

    /** Whether the lift or the side force has this source. */
    public boolean uses(CrossSource source) {
        return lift == source || side == source;
    }
}
