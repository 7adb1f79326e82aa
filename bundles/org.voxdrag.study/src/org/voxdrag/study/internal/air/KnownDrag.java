package org.voxdrag.study.internal.air;

import java.util.List;
import java.util.Optional;
import org.voxdrag.model.Aerodynamics;
import org.voxdrag.model.air.RoadLoad;
import org.voxdrag.study.Coverage;
import org.voxdrag.study.DragFigure;

/** A drag area that the user has measured. It is the whole vehicle's, with the parts that had typed-in forces then. */
public final class KnownDrag implements DragProvider {
    @Override
    public Scaling scale(AirInput input) {
        double known = RoadLoad.knownArea(input.aero());
        MeasuredShape shape = stored(input.aero())
                .orElseGet(() ->
                        untied(input.aero(), input.coverage(), input.response().strength()));
        return new Measurement(known, shape, List.of()).scale(input, "known", 0, known);
    }

    /** The shape that a known drag area is tied to. */
    public static Optional<MeasuredShape> stored(Aerodynamics aero) {
        return MeasuredShape.read(aero.getMeasuredShape(), aero.getCalibratedArea());
    }

    /** What would tie it to a coverage. It fails where that cannot have the area. */
    public static MeasuredShape untied(Aerodynamics aero, Coverage coverage, LayoutStrength strength) {
        DragFigure raw = DragFigure.raw(coverage);
        if (aero.getCalibratedArea() == 0 || raw.rawArea() <= 0) {
            raw.calibrationFor(RoadLoad.knownArea(aero));
        }
        return Measurement.untied(
                coverage, strength, RoadLoad.knownArea(aero), aero.getCalibratedArea(), raw.typedArea());
    }
}
