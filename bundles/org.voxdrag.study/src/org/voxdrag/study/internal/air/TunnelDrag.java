package org.voxdrag.study.internal.air;

import java.util.List;
import java.util.Optional;
import org.voxdrag.aero.DragBudget;
import org.voxdrag.aero.DragEstimate;
import org.voxdrag.base.Finding;
import org.voxdrag.base.InputException;
import org.voxdrag.formats.tunnel.TunnelResult;
import org.voxdrag.formats.tunnel.TunnelSetup;
import org.voxdrag.study.Coverage;

/** The drag of the vehicle's stored wind-tunnel result. Parts with typed-in forces were not in the tunnel, so they come on top. */
public final class TunnelDrag implements DragProvider {
    @Override
    public Scaling scale(AirInput input) {
        TunnelUse use = input.tunnel().get();
        TunnelResult result = use.result();
        TunnelSetup setup = result.setup();
        Optional<MeasuredShape> stored = stored(result);
        // Half of the variance is the tunnel's on any shape, and half is this run's.
        double sigma = setup.band() / DragBudget.SIGMAS / Math.sqrt(2) * result.dragArea();
        Measurement run = new Measurement(
                result.dragArea(),
                stored.orElseGet(
                        () -> untied(result, input.coverage(), input.response().strength())),
                List.of(
                        new DragBudget.Doubt(DragBudget.TUNNEL, sigma),
                        new DragBudget.Doubt(
                                DragBudget.TUNNEL + " " + result.shapeHash() + " " + result.dragArea(), sigma)));
        String name = "tunnel, " + setup.qualityLabel() + ", ";
        Scaling scaling = run.scale(
                input,
                name + setup.bandLabel() + (result.converged() ? "" : ", not settled"),
                setup.band(),
                result.dragArea() + input.raw().typedArea() - TunnelUse.dragOf(use.wings(), result));
        if (use.current() || stored.isPresent()) {
            return scaling;
        }
        DragEstimate estimate = input.estimate();
        return new Scaling(
                scaling.budget()
                        .with(List.of(new DragBudget.Doubt(
                                "out of date " + input.hull().hash(),
                                estimate.band() / DragBudget.SIGMAS * result.dragArea()))),
                name + "out of date",
                Math.max(setup.band(), estimate.band()),
                false,
                List.of(
                        new Finding(
                                Finding.Kind.DOUBTFUL,
                                "aero.source",
                                "the shape has changed since its tunnel run, which has no record of the shape that was run, so only the voxels tell what the change does; run the tunnel again")),
                scaling.usualFactor());
    }

    /** The shape that a result is tied to. */
    public static Optional<MeasuredShape> stored(TunnelResult result) {
        return MeasuredShape.read(result.measuredShape(), result.calibratedArea());
    }

    /** What would tie it to a coverage. It fails where that has no drag. */
    public static MeasuredShape untied(TunnelResult result, Coverage coverage, LayoutStrength strength) {
        if (!(coverage.body().withoutWings().dragArea() > 0)) {
            throw new InputException(TunnelUse.NO_DRAG);
        }
        return Measurement.untied(
                coverage,
                strength,
                result.dragArea(),
                result.calibratedArea(),
                TunnelUse.dragOf(TunnelUse.wingsInTunnel(coverage), result));
    }
}
