package org.voxdrag.study;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.voxdrag.aero.Flow;
import org.voxdrag.aero.Wing;
import org.voxdrag.aero.Wrench;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.study.analysis.Stability;

/**
 * How a body with wings glides nose first, from its polar in pitch. Speeds are for its own weight, in air of 1.225 kg/m³.
 *
 * @param trim the glide at which the air does not turn the nose, and to which it comes back; empty where it is not stable, or lifts nothing there
 * @param best the flattest glide, whether or not the body would hold it; empty where it has no lift, or no drag to limit it
 * @param neutralPoint the x at which the lift acts that a small turn of the nose brings, in m
 * @param staticMargin how far the centre of gravity is ahead of that, over the chord
 * @param chord the mean chord of its largest level wing, in m
 * @param tandem whether it has a second level wing, such as a tailplane, which in real air meets the first one's downwash
 */
public record Glide(
        Optional<Glide.Point> trim,
        Optional<Glide.Point> best,
        double neutralPoint,
        double staticMargin,
        double chord,
        boolean tandem) {
    /** The polar is searched to this angle on either side, in steps of a degree. */
    private static final int WIDEST = 30;

    /** A body that comes down more steeply than this dives. */
    private static final double LEAST_RATIO = 0.1;

    /** No aircraft glides as flatly as this, so a body that does lacks its friction. */
    private static final double MOST_RATIO = 200;

    /** A vehicle on wheels counts as an aircraft where its lift can be this many times its drag. */
    private static final double AIRCRAFT = 3;

    private static final double G = 9.81;

    /**
     * One steady glide.
     *
     * @param angle of the nose above the path, in degrees
     * @param ratio of lift to drag, and so of distance to height
     * @param speed along the path, in m/s
     */
    public record Point(double angle, double ratio, double speed) {
        /** In m/s. */
        public double sink() {
            return speed / Math.hypot(1, ratio);
        }
    }

    /** Lift and drag in m², and the moment that raises the nose in m³, all over the dynamic pressure. */
    private record Sample(double angle, double lift, double drag, double moment) {
        static Sample of(VehicleSpec vehicle, double degrees) {
            Vec3 path = Flow.from(0, Math.toRadians(degrees)).velocity().unit();
            Wrench areas = vehicle.aero().areas(0, Math.toRadians(degrees));
            return new Sample(
                    degrees,
                    areas.force().dot(path.cross(Vec3.Y)),
                    areas.dragAgainst(path),
                    -areas.about(vehicle.mass().centre()).y());
        }

        double ratio() {
            return drag > 0 ? lift / drag : 0;
        }

        Optional<Point> glide(double mass) {
            double speed = Math.sqrt(2 * mass * G / (Flow.AHEAD.density() * Math.hypot(lift, drag)));
            return ratio() > LEAST_RATIO && ratio() < MOST_RATIO
                    ? Optional.of(new Point(angle, ratio(), speed))
                    : Optional.empty();
        }
    }

    /** Empty for a body with no level wing, and for a car. */
    public static Optional<Glide> of(VehicleSpec vehicle) {
        List<Wing> level = vehicle.aero().wings().surfaces().stream()
                .filter(Glide::isLevel)
                .toList();
        if (level.isEmpty()
                || !vehicle.wheels().isEmpty() && !(Sample.of(vehicle, 5).ratio() > AIRCRAFT)) {
            return Optional.empty();
        }
        double chord = level.get(0).area() / level.get(0).span();
        double mass = vehicle.mass().mass();
        List<Sample> polar = IntStream.rangeClosed(-WIDEST / 3, WIDEST)
                .parallel()
                .mapToObj(angle -> Sample.of(vehicle, angle))
                .toList();
        Stability.Turning pitch = Stability.inPitch(vehicle);
        Optional<Sample> trim = pitch.verdict() == Stability.Verdict.STABLE ? trim(vehicle, polar) : Optional.empty();
        return pitch.offset()
                .map(offset -> new Glide(
                        trim.flatMap(sample -> sample.glide(mass)),
                        flattest(vehicle, polar, trim).glide(mass),
                        vehicle.mass().centre().x() + offset.x(),
                        -offset.x() / chord,
                        chord,
                        level.size() > 1));
    }

    /** Whether a lifting surface is a wing or a tailplane, and not a fin. */
    private static boolean isLevel(Wing wing) {
        return Math.abs(wing.normal().z()) > 0.45;
    }

    /** The first angle at which the moment turns from raising the nose to lowering it. */
    private static Optional<Sample> trim(VehicleSpec vehicle, List<Sample> polar) {
        for (int i = 1; i < polar.size(); i++) {
            Sample low = polar.get(i - 1);
            Sample high = polar.get(i);
            if (low.moment > 0 && high.moment <= 0) {
                return Optional.of(Sample.of(vehicle, low.angle + low.moment / (low.moment - high.moment)));
            }
        }
        return Optional.empty();
    }

    private static Sample flattest(VehicleSpec vehicle, List<Sample> polar, Optional<Sample> trim) {
        Comparator<Sample> byRatio = Comparator.comparingDouble(Sample::ratio);
        Sample best = Stream.concat(polar.stream(), trim.stream()).max(byRatio).orElseThrow();
        for (double step = 0.5; step > 0.1; step /= 2) {
            best = Stream.of(best, Sample.of(vehicle, best.angle - step), Sample.of(vehicle, best.angle + step))
                    .max(byRatio)
                    .orElseThrow();
        }
        return best;
    }

    /** Why there is no {@link #trim}, where there is none. */
    public String whyNoTrim() {
        return staticMargin > 0
                ? "it balances where its wings lift nothing, so it dives; turn the leading edge of its tail down by 2° to 4° (part.NAME.pitch), or add a small lifting part that is turned so, a little behind its wing"
                : "it is not stable; move its centre of gravity forward";
    }

    /** The same for {@link #best}. */
    public String whyNoBest() {
        return "it has no lift, or next to no drag; give it skin friction (aero.friction)";
    }
}
