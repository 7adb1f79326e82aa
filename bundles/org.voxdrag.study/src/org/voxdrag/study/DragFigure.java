package org.voxdrag.study;

import java.util.OptionalDouble;
import org.voxdrag.model.DragSource;

/**
 * A vehicle's drag when it moves straight ahead, with where that figure comes from.
 *
 * @param dragArea Cd times frontal area, in m²
 * @param rawArea the same before the layout is scaled to its source
 * @param frontalArea in m²; 0 for a vehicle with no shape
 * @param edited whether a known drag area was calibrated on another shape or layout than the present one
 */
public record DragFigure(double dragArea, double rawArea, double frontalArea, DragSource source, boolean edited) {
    /** The source in a few words, to stand beside the figure. */
    public String sourceLabel() {
        return switch (source) {
            case RAW -> "raw";
            case KNOWN -> edited ? "known, edited since calibration" : "known";
            case ESTIMATE -> "estimate, ±25 %";
        };
    }

    public OptionalDouble coefficient() {
        return frontalArea > 0 ? OptionalDouble.of(dragArea / frontalArea) : OptionalDouble.empty();
    }
}
