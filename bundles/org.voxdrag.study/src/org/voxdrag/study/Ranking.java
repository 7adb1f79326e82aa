package org.voxdrag.study;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.voxdrag.base.Optionals;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.scenario.Metric;
import org.voxdrag.dynamics.scenario.Reading;
import org.voxdrag.model.Aerodynamics;
import org.voxdrag.model.DragSource;
import org.voxdrag.model.LawKind;
import org.voxdrag.model.Vehicle;
import org.voxdrag.study.internal.Fingerprint;

/**
 * Judges the difference between two vehicles. Mass, tyres, powertrain, frontal area and typed-in drag are known, so what
 * comes from them stands. Where two shapes differ in a Cd that was not measured by less than its band, the difference is
 * taken out of the figures; an order that does not survive that is too close to call.
 */
final class Ranking {
    /** The share by which a second run raises the drag, to find what turns on it. */
    static final double PROBE = 0.25;

    /** A relative difference that counts as none. */
    static final double NONE = 0.001;

    /** What stands must be this share of a difference, as the probe's straight line is not exact. */
    private static final double LEAST_STANDING = 0.2;

    /** The band of a Cd that was measured on another shape. */
    private static final double BORROWED = 0.25;

    private final Comparison comparison;
    private final List<Fingerprint> shapes;

    Ranking(Comparison comparison) {
        this.comparison = comparison;
        shapes = comparison.plan().vehicles().stream()
                .map(vehicle -> Fingerprint.of(vehicle.getShape()))
                .toList();
    }

    /** Of any two different shapes, one is not the baseline's. */
    static boolean needsProbe(Plan plan, int vehicle) {
        Vehicle own = plan.vehicles().get(vehicle);
        Fingerprint shape = Fingerprint.of(own.getShape());
        return !shape.equals(Fingerprint.of(plan.vehicles().get(plan.baseline()).getShape()))
                && plan.vehicles().stream().anyMatch(other -> other != own && isUnmeasured(own, other));
    }

    static VehicleSpec probe(VehicleSpec spec) {
        return new VehicleSpec(
                spec.mass(),
                spec.aero().scaled(1 + PROBE),
                spec.outline(),
                spec.wheels(),
                spec.powertrain(),
                spec.controller());
    }

    /** Whether neither has a drag of the user's own, or both lean on one and the same. */
    private static boolean isUnmeasured(Vehicle one, Vehicle other) {
        Optional<Aerodynamics> a = Optionals.of(one.getAero())
                .filter(aero -> aero.getLaw() == LawKind.PHYSICAL && aero.getSource() != DragSource.RAW);
        Optional<Aerodynamics> b = Optionals.of(other.getAero())
                .filter(aero -> aero.getLaw() == LawKind.PHYSICAL && aero.getSource() != DragSource.RAW);
        if (a.isEmpty() || b.isEmpty()) {
            return false;
        }
        if (a.get().getSource() != DragSource.KNOWN && b.get().getSource() != DragSource.KNOWN) {
            return true;
        }
        return a.get().getSource() == b.get().getSource()
                && a.get().getDragArea() == b.get().getDragArea()
                && a.get().getCalibratedArea() == b.get().getCalibratedArea()
                && a.get().getCalibratedArea() > 0;
    }

    /** @param slopes for each vehicle, the figure's change for each relative change of its Cd; NaN where that is not known */
    Comparison.Row row(int scenario, String group, Metric metric, List<Reading> readings, double[] slopes) {
        int baseline = comparison.plan().baseline();
        List<Integer> all = IntStream.range(0, readings.size()).boxed().toList();
        List<Verdict> verdicts = all.stream()
                .map(v -> v == baseline ? Verdict.NONE : judge(metric, readings, slopes, v, baseline))
                .toList();
        Set<Integer> best = all.stream()
                .filter(v -> {
                    Set<Verdict> against = all.stream()
                            .filter(other -> !other.equals(v))
                            .map(other -> judge(metric, readings, slopes, v, other))
                            .collect(Collectors.toSet());
                    return against.contains(Verdict.BETTER)
                            && !against.contains(Verdict.WORSE)
                            && !against.contains(Verdict.TOO_CLOSE);
                })
                .collect(Collectors.toUnmodifiableSet());
        return new Comparison.Row(scenario, group, metric, readings, verdicts, best);
    }

    private Verdict judge(Metric metric, List<Reading> readings, double[] slopes, int one, int other) {
        double own = readings.get(one).value().orElse(Double.NaN);
        double base = readings.get(other).value().orElse(Double.NaN);
        double difference = own - base;
        if (Double.isNaN(difference) || metric.better() == Metric.Better.NEITHER) {
            return Verdict.NONE;
        }
        double none = NONE * Math.abs(base) + 1e-9;
        double slope = Double.isNaN(slopes[one]) ? slopes[other] : slopes[one];
        OptionalDouble gap = doubtfulGap(one, other);
        if (gap.isPresent() && Math.abs(slope * PROBE) > 2 * none) {
            double standing = difference - slope * gap.getAsDouble();
            if (Math.abs(difference) <= 2 * none
                    || standing * Math.signum(difference) < Math.max(none, LEAST_STANDING * Math.abs(difference))) {
                return Verdict.TOO_CLOSE;
            }
        }
        return Math.abs(difference) <= none
                ? Verdict.SAME
                : difference > 0 == (metric.better() == Metric.Better.HIGHER) ? Verdict.BETTER : Verdict.WORSE;
    }

    /** The relative difference in Cd of two shapes, where it is within the band. */
    private OptionalDouble doubtfulGap(int one, int other) {
        Optional<VehicleFigures> a = comparison.columns().get(one).figures();
        Optional<VehicleFigures> b = comparison.columns().get(other).figures();
        if (a.isEmpty()
                || b.isEmpty()
                || shapes.get(one).equals(shapes.get(other))
                || !isUnmeasured(
                        comparison.plan().vehicles().get(one),
                        comparison.plan().vehicles().get(other))) {
            return OptionalDouble.empty();
        }
        double band = a.get().drag().source() == DragSource.KNOWN
                ? BORROWED
                : Math.max(a.get().drag().band(), b.get().drag().band());
        double gap = 2
                * (a.get().bodyCd() - b.get().bodyCd())
                / (a.get().bodyCd() + b.get().bodyCd());
        return Math.abs(gap) < band ? OptionalDouble.of(gap) : OptionalDouble.empty();
    }
}
