package org.voxdrag.study.fit;

import java.util.function.ToDoubleBiFunction;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.fit.CandidateSites;
import org.voxdrag.aero.fit.FitErrors;
import org.voxdrag.aero.fit.FlowRange;
import org.voxdrag.aero.fit.ReferenceForces;
import org.voxdrag.base.Progress;
import org.voxdrag.model.Aerodynamics;
import org.voxdrag.model.Layout;
import org.voxdrag.model.Vehicle;
import org.voxdrag.study.Assembly;
import org.voxdrag.study.Coverage;

/** Measures layouts for one shape against one reference, each with the forces that it would have in use. */
public final class LayoutGauge {
    private final Fitting fitting;
    private final Coverage dense;
    private final Aerodynamics aero;
    private final ToDoubleBiFunction<Layout, Progress> scales;

    private LayoutGauge(
            Fitting fitting, Coverage dense, Aerodynamics aero, ToDoubleBiFunction<Layout, Progress> scales) {
        this.fitting = fitting;
        this.dense = dense;
        this.aero = aero;
        this.scales = scales;
    }

    /** For layouts that no drag source scales. */
    public static LayoutGauge unscaled(Fitting fitting, Coverage dense, Aerodynamics aero) {
        return new LayoutGauge(fitting, dense, aero, (layout, progress) -> 1);
    }

    /**
     * For layouts on a vehicle, each of which its drag source scales.
     *
     * @param vehicle in a private copy of its study, which is not used meanwhile
     */
    public static LayoutGauge of(Fitting fitting, Vehicle vehicle, Layout reference, Progress progress) {
        Assembly dense = assemble(fitting, vehicle, reference, progress);
        return new LayoutGauge(
                fitting,
                dense.coverage(),
                vehicle.getAero(),
                (layout, part) ->
                        assemble(fitting, vehicle, layout, part).spec().aero().factor()
                                / dense.spec().aero().factor());
    }

    private static Assembly assemble(Fitting fitting, Vehicle vehicle, Layout layout, Progress progress) {
        Layout own = vehicle.getLayout();
        vehicle.setLayout(layout);
        try {
            return fitting.workshop().assemble(vehicle, progress);
        } finally {
            vehicle.setLayout(own);
        }
    }

    ReferenceForces reference() {
        return fitting.reference(dense);
    }

    CandidateSites candidates(Progress progress) {
        return fitting.candidates(dense, progress);
    }

    /** A layout on the shape, before it is scaled. */
    AeroBody place(Layout layout, Progress progress) {
        return fitting.workshop().cover(dense.hull(), layout, aero, progress).body();
    }

    /** The factor of a layout's source over that of the reference's. With no drag straight ahead, there is nothing to scale. */
    double scale(Layout layout, Progress progress) {
        return place(layout, progress).withoutWings().dragArea() > 0 ? scales.applyAsDouble(layout, progress) : 1;
    }

    /** A layout's errors, on flows that no fit sees. */
    public FitErrors errors(Layout layout, FlowRange range, Progress progress) {
        Progress placing = progress.slice(0, 0);
        return reference().errors(place(layout, placing).scaled(scale(layout, placing)), range, progress);
    }
}
