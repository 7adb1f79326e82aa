package org.voxdrag.study.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.Flow;
import org.voxdrag.aero.Wrench;
import org.voxdrag.aero.fit.FlowRange;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.dynamics.MassSpec;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.rules.UnitSystem;

/**
 * What the air does to the attitude of a vehicle that flies nose first at 30 m/s. It has all the vehicle's forces, those that no
 * voxel carries too.
 */
public record Stability(Vec3 centreOfGravity, Stability.Turning pitch, Stability.Turning yaw) {
    /** Slopes are taken between this angle to either side, and a balance is looked for in such steps, in rad. */
    private static final double SWING = FlowRange.SMALL_TURN;

    /** A lever below this share of the body's reach is the scatter of the voxels' places. */
    private static final double SCATTER = 0.004;

    /** Wings are linear from the start, have next to no scatter, and may stall within the usual angle. So both are less for them. */
    private static final double WING_SWING = Math.toRadians(2);

    private static final double WING_SCATTER = 0.0005;

    /** A nose that gains less than this, in deg/s², turns by under 5° in a second. */
    private static final double SLOW = 10;

    /** The two ways in which a nose can turn. */
    public enum Axis {
        PITCH(Vec3.Z, List.of("rise", "drop"), List.of("above", "below"), "up or down"),
        YAW(Vec3.Y, List.of("swing left", "swing right"), List.of("left of", "right of"), "sideways");

        /** Where the nose goes at a positive angle. */
        private final Vec3 toward;

        /** The words for a turn and for a place, to that side and to the other. */
        private final List<String> turns;

        private final List<String> places;
        private final String either;

        Axis(Vec3 toward, List<String> turns, List<String> places, String either) {
            this.toward = toward;
            this.turns = turns;
            this.places = places;
            this.either = either;
        }

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** The forces over the dynamic pressure, with the nose turned off the flight path by an angle in rad. */
        private Wrench areas(AeroBody body, double angle) {
            return this == PITCH ? body.areas(0, angle) : body.areas(-angle, 0);
        }

        /** The part of a vector of moments or inertias that belongs to turning the nose to a positive angle. */
        private double of(Vec3 vector) {
            return vector.dot(Vec3.X.cross(toward));
        }
    }

    /** What the air does once the nose has left the flight path. */
    public enum Verdict {
        STABLE,
        NEUTRAL,
        UNSTABLE;

        /** Also its name in JSON, which never changes. */
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * The figures for one axis. Angles are those of the nose off the flight path, and are positive up and to the left.
     *
     * @param offset from the centre of gravity to the centre of pressure, which is where the force acts that a small turn of
     * the nose brings, in m; empty where it brings none
     * @param acceleration with which the air turns a nose that points along the path, in deg/s²; 0 where that is only scatter
     * @param balance the angle at which a stable vehicle comes to rest, in degrees; empty where it is not stable, or finds none
     */
    public record Turning(
            Axis axis, Verdict verdict, Optional<Vec3> offset, double acceleration, OptionalDouble balance) {

        /** As in "Stable in pitch". */
        public String heading() {
            return verdict.name().charAt(0) + verdict.word().substring(1) + " in " + axis.word();
        }

        /** The verdict as one plain sentence. */
        public String sentence(UnitSystem units) {
            return forecast()
                    + offset.map(found ->
                                    ": the centre of pressure is " + place(found, units) + " the centre of gravity")
                            .orElse("")
                    + ".";
        }

        /** The first half of that sentence, which says what will happen. */
        public String forecast() {
            return "In the air the nose will " + behaviour();
        }

        /** The centre of pressure's place along the body in brief, as in "0.4 m ahead"; empty where it is neither ahead nor behind. */
        public Optional<String> margin(UnitSystem units) {
            return offset.filter(lever -> verdict != Verdict.NEUTRAL)
                    .map(lever -> length(lever.x(), units) + (lever.x() > 0 ? " ahead" : " behind"));
        }

        private String behaviour() {
            if (acceleration == 0) {
                return switch (verdict) {
                    case STABLE -> "turn back when it points " + axis.either;
                    case NEUTRAL -> "not be turned " + axis.either;
                    case UNSTABLE -> "keep turning " + axis.either + " once it starts";
                };
            }
            String turn = (Math.abs(acceleration) < SLOW ? "slowly " : "") + axis.turns.get(acceleration > 0 ? 0 : 1);
            if (balance.isPresent()) {
                return turn + ", to settle at " + Math.max(1, Math.round(Math.abs(balance.getAsDouble()))) + "°";
            }
            return turn + (verdict == Verdict.UNSTABLE ? ", and keep turning" : "");
        }

        /** In words that "the centre of gravity" follows. The way across is only given where it turns the nose. */
        private String place(Vec3 lever, UnitSystem units) {
            List<String> ways = new ArrayList<>();
            margin(units).ifPresent(along -> ways.add(along + (lever.x() > 0 ? " of" : "")));
            double across = lever.dot(axis.toward);
            if (across * acceleration > 0) {
                ways.add(length(across, units) + " " + axis.places.get(across > 0 ? 0 : 1));
            }
            return ways.isEmpty() ? "neither ahead of nor behind" : String.join(" and ", ways);
        }

        private static String length(double metres, UnitSystem units) {
            return Numbers.rounded(units.value(Math.abs(metres), "m"), 2) + " " + units.unit("m");
        }
    }

    public static Stability of(VehicleSpec vehicle) {
        return of(vehicle.aero(), vehicle.mass());
    }

    public static Stability of(AeroBody body, MassSpec mass) {
        double scatter = scatter(body, mass);
        return new Stability(
                mass.centre(), turning(Axis.PITCH, body, mass, scatter), turning(Axis.YAW, body, mass, scatter));
    }

    public static Turning inPitch(VehicleSpec vehicle) {
        return turning(Axis.PITCH, vehicle.aero(), vehicle.mass(), scatter(vehicle.aero(), vehicle.mass()));
    }

    private static double scatter(AeroBody body, MassSpec mass) {
        double reach = IntStream.range(0, body.layout().size())
                .mapToDouble(i ->
                        body.layout().voxel(i).position().minus(mass.centre()).length())
                .max()
                .orElse(0);
        return (body.wings().isEmpty() ? SCATTER : WING_SCATTER) * reach;
    }

    private static double swing(AeroBody body) {
        return body.wings().isEmpty() ? SWING : WING_SWING;
    }

    public Optional<Vec3> centreOfPressure(Turning turning) {
        return turning.offset().map(centreOfGravity::plus);
    }

    public List<Turning> both() {
        return List.of(pitch, yaw);
    }

    /** @param scatter the lever that counts as none, in m */
    private static Turning turning(Axis axis, AeroBody body, MassSpec mass, double scatter) {
        Vec3 centre = mass.centre();
        Wrench straight = axis.areas(body, 0);
        Wrench change = axis.areas(body, swing(body))
                .plus(axis.areas(body, -swing(body)).times(-1));
        double force = change.force().dot(axis.toward);
        double moment = axis.of(change.about(centre));
        Verdict verdict = Math.abs(moment) <= scatter * Math.abs(force)
                ? Verdict.NEUTRAL
                : moment < 0 ? Verdict.STABLE : Verdict.UNSTABLE;
        // The air pushes a body the way that its nose has turned. Any other force has no centre that tells its
        // stability.
        Optional<Vec3> offset = force > 1e-9 * straight.force().length()
                ? Optional.of(onLineOfAction(straight, centre.plus(Vec3.X.times(moment / force)))
                        .minus(centre))
                : Optional.empty();
        double turns = axis.of(straight.about(centre));
        if (Math.abs(turns) <= scatter * straight.force().length()) {
            turns = 0;
        }
        return new Turning(
                axis,
                verdict,
                offset,
                Math.toDegrees(turns * Flow.AHEAD.dynamicPressure() / Math.abs(axis.of(mass.inertia()))),
                verdict == Verdict.STABLE ? balance(axis, body, centre, turns) : OptionalDouble.empty());
    }

    /** A point moved across to where the force from straight ahead passes, which shows why that force turns the nose. */
    private static Vec3 onLineOfAction(Wrench straight, Vec3 point) {
        Vec3 near = straight.actsNear(point);
        return new Vec3(point.x(), near.y(), near.z());
    }

    /** Follows a nose that a moment turns, until the moment changes its sign or the body is broadside. */
    private static OptionalDouble balance(Axis axis, AeroBody body, Vec3 centre, double turns) {
        if (turns == 0) {
            return OptionalDouble.of(0);
        }
        double step = Math.copySign(swing(body), turns);
        double last = turns;
        for (int i = 1; i * swing(body) < Math.PI / 2; i++) {
            double moment = axis.of(axis.areas(body, i * step).about(centre));
            if (moment * turns <= 0) {
                return OptionalDouble.of(Math.toDegrees(step * (i - 1 + last / (last - moment))));
            }
            last = moment;
        }
        return OptionalDouble.empty();
    }
}
