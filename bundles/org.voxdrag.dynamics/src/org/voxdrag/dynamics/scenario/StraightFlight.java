package org.voxdrag.dynamics.scenario;

import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.ForceLaw;
import org.voxdrag.base.Finding;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.geometry.Vec3;

/** Tells why a body that looks stable does not fly straight. */
final class StraightFlight {
    /** Between these angles off the flow, in rad, a body is neither straight nor plainly unstable. */
    private static final double LEAST = Math.toRadians(0.2);

    private static final double MOST = Math.toRadians(5);

    private StraightFlight() {}

    /**
     * The moment of a plain face along the flow grows with the square of its angle, and that of a nose with the angle itself. So the nose wins at small angles, however large the fins are.
     *
     * @param angle at which the flight ended off the flow, in rad
     */
    static Optional<Finding> lacksLift(VehicleSpec vehicle, double angle) {
        AeroBody body = vehicle.aero();
        if (!body.wings().isEmpty() || body.law() instanceof ForceLaw.Classic || angle < LEAST || angle > MOST) {
            return Optional.empty();
        }
        Vec3 centre = vehicle.mass().centre();
        boolean turnsAway =
                turnsAway(pitch -> -body.areas(0, pitch).about(centre).y(), angle / 2)
                        || turnsAway(yaw -> body.areas(-yaw, 0).about(centre).z(), angle / 2);
        return turnsAway
                ? Optional.of(
                        new Finding(
                                Finding.Kind.INACCURATE,
                                "lift",
                                "it ends " + Numbers.rounded(Math.toDegrees(angle), 2)
                                        + "° off the flow, as fins without lift have next to no force at small angles; make them lifting surfaces (part.NAME.lifting=true)"))
                : Optional.empty();
    }

    /** Whether the moment at an angle to either side turns the nose further that way. */
    private static boolean turnsAway(DoubleUnaryOperator moment, double angle) {
        return moment.applyAsDouble(angle) > 0 && moment.applyAsDouble(-angle) < 0;
    }
}
