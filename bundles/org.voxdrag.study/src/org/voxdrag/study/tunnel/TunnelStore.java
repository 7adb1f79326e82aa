package org.voxdrag.study.tunnel;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.voxdrag.aero.Wings;
import org.voxdrag.base.Finding;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Progress;
import org.voxdrag.formats.tunnel.TunnelResult;
import org.voxdrag.model.Aerodynamics;
import org.voxdrag.model.CrossSource;
import org.voxdrag.model.Design;
import org.voxdrag.model.DragSource;
import org.voxdrag.model.ForceSource;
import org.voxdrag.model.LawKind;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.VoxdragPackage;
import org.voxdrag.model.air.DesignValues;
import org.voxdrag.model.rules.Configurations;
import org.voxdrag.model.rules.Elements;
import org.voxdrag.study.Coverage;
import org.voxdrag.study.Workshop;
import org.voxdrag.study.internal.air.ForceSources;
import org.voxdrag.study.internal.air.LayoutStrength;
import org.voxdrag.study.internal.air.MeasuredShape;
import org.voxdrag.study.internal.air.TunnelUse;

/** The wind-tunnel result that a vehicle holds: reading it, telling whether it still fits, and storing a new one. */
public final class TunnelStore {

    private TunnelStore() {}

    /** The vehicle's result, whether or not it is its drag source. */
    public static Optional<TunnelResult> of(Vehicle vehicle) {
        return TunnelResult.parse(vehicle.getAero().getTunnelResult());
    }

    /**
     * Gives what ties a result to the vehicle as it now is, so that any later change shows on top of it. It fails where the layout cannot
     * carry a result.
     */
    public static UnaryOperator<TunnelResult> tie(Vehicle vehicle, Workshop workshop, Progress progress) {
        Aerodynamics physical = EcoreUtil.copy(vehicle.getAero());
        physical.setLaw(LawKind.PHYSICAL);
        Coverage coverage = workshop.cover(workshop.hull(vehicle.getShape()), vehicle.getLayout(), physical, progress);
        double area = coverage.body().withoutWings().dragArea();
        if (!(area > 0)) {
            throw new InputException(TunnelUse.NO_DRAG).in(Elements.place(vehicle));
        }
        MeasuredShape shape = MeasuredShape.of(coverage.hull(), LayoutStrength.of(coverage.body()), area, 0);
        Wings wings = TunnelUse.wingsInTunnel(coverage);
        return result -> result.tiedTo(
                area, shape.withApart(TunnelUse.dragOf(wings, result)).text());
    }

    /** What a table of a vehicle's voxels lacks of its forces; empty where it lacks nothing that the tunnel or the user gave. */
    public static Optional<Finding> lostInTable(Vehicle vehicle) {
        ForceSources sources = ForceSources.of(vehicle.getAero());
        Stream<String> lost = sources.lift() == sources.side()
                ? sources.lift().origin().map(origin -> origin + " lift, side force and moments").stream()
                : Stream.concat(
                        sources.lift().origin().map(origin -> origin + " lift").stream(),
                        sources.side().origin().map(origin -> origin + " side force").stream());
        return lost.reduce((a, b) -> a + " and " + b)
                .map(forces -> new Finding(
                        Finding.Kind.LEFT_OUT,
                        "aero.cross",
                        "a table holds voxels only, so it lacks " + forces
                                + "; the study and its Unity export keep them"));
    }

    /** What must change in a design's aerodynamics to make a result its source. */
    public static Map<EStructuralFeature, Object> changes(Design design, TunnelResult result) {
        Map<EStructuralFeature, Object> values = new LinkedHashMap<>();
        values.put(VoxdragPackage.Literals.AERODYNAMICS__LAW, LawKind.PHYSICAL);
        values.put(VoxdragPackage.Literals.AERODYNAMICS__SOURCE, DragSource.TUNNEL);
        values.put(VoxdragPackage.Literals.AERODYNAMICS__CROSS, CrossSource.TUNNEL);
        values.put(VoxdragPackage.Literals.AERODYNAMICS__LIFT_SOURCE, ForceSource.SAME);
        values.put(VoxdragPackage.Literals.AERODYNAMICS__SIDE_SOURCE, ForceSource.SAME);
        values.put(VoxdragPackage.Literals.AERODYNAMICS__TUNNEL_RESULT, result.text());
        Aerodynamics before = Configurations.resolve(design).getAero();
        values.entrySet().removeIf(entry -> entry.getValue().equals(before.eGet(entry.getKey())));
        return values;
    }

    /** Makes a result the source of a design. A configuration holds it as differences. */
    public static void store(Design design, TunnelResult result) {
        changes(design, result).forEach((feature, value) -> DesignValues.set(design, feature, value));
    }
}
