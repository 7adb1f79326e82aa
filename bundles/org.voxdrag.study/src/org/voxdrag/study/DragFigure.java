package org.voxdrag.study;

import java.util.OptionalDouble;
import org.voxdrag.base.InputException;
import org.voxdrag.model.DragSource;

/**
 * A vehicle's drag when it moves straight ahead at 30 m/s, with where that figure comes from.
 *
 * @param dragArea Cd times frontal area, in m²
 * @param rawArea that of the voxels alone, before they are scaled to the source
 * @param typedArea that of the parts with typed-in forces
 * @param frontalArea in m²; 0 for a vehicle with no shape
 * @param sourceLabel the source of the drag in a few words, to stand beside the figure
 * @param crossLabel the same for lift and side force
 * @param source the source in force, which under the classic law is always raw
 * @param band the relative uncertainty of the drag; 0 where the figure is the user's own
 */
public record DragFigure(
        double dragArea,
        double rawArea,
        double typedArea,
        double frontalArea,
        String sourceLabel,
        String crossLabel,
        DragSource source,
        double band) {
    public OptionalDouble coefficient() {
        return frontalArea > 0 ? OptionalDouble.of(dragArea / frontalArea) : OptionalDouble.empty();
    }

    /** Whether this is the tunnel's figure, with shape and layout as they were run. Only then does the label give a band. */
    public boolean isTunnelAsRun() {
        return source == DragSource.TUNNEL && sourceLabel.contains("±");
    }

    /** What to store as the calibrated area, so that this vehicle has the given drag area in all. */
    public double calibrationFor(double known) {
        if (rawArea <= 0 || known <= typedArea) {
            throw new InputException(
                    rawArea <= 0
                            ? "its voxels give no drag straight ahead, so they cannot be scaled to a known drag area"
                            : "its parts with typed-in forces have more drag than the known drag area");
        }
        return rawArea * known / (known - typedArea);
    }
}
