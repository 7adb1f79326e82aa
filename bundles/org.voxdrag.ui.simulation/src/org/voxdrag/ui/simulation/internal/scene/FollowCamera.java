package org.voxdrag.ui.simulation.internal.scene;

import java.util.Optional;
import org.voxdrag.dynamics.scenario.Channel;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.render.Camera;
import org.voxdrag.ui.simulation.internal.drive.DriveSnapshot;
import org.voxdrag.ui.simulation.internal.drive.DrivenVehicle;
import org.voxdrag.ui.simulation.internal.drive.PlaybackFrame;
import org.voxdrag.ui.simulation.internal.drive.VehicleSample;
import org.voxdrag.ui.simulation.internal.drive.Venue;

/**
 * Keeps a vehicle in view. The camera never rolls. It swings after the nose on the ground and after the path in a jump or a tumble, tilts with
 * a hill, draws back in a jump until the shadow shows, and rises over whatever would hide the vehicle.
 */
public final class FollowCamera {
    /** The times in which it follows a slope or a jump, rises over an obstacle, and sinks again, in s. */
    private static final double TILTING = 0.4;

    private static final double RISING = 0.1;
    private static final double SINKING = 0.7;

    /** After a longer gap between two moments, in s, it takes its place at once. */
    private static final double LONGEST_GAP = 1;

    /** The cosine of the tilt past which the nose no longer tells where the vehicle is going. */
    private static final double UPRIGHT = 0.7;

    /** It draws back for a jump of up to so many sizes of the vehicle. */
    private static final double HIGHEST_JUMP = 2;

    private static final double RISE_STEP = Math.toRadians(3);
    private static final double STEEPEST = Math.toRadians(80);

    private Optional<DriveSnapshot> seen = Optional.empty();
    private CameraMode mode = CameraMode.CHASE;
    private double heading;
    private double slope;
    private double height;
    private double rise;
    private Optional<Camera> lastGiven = Optional.empty();

    /** The time that has passed since the last picture, in s; infinite after a cut. */
    private double sincePicture;

    /** The direction on the road that it takes as ahead, in rad. */
    public double heading() {
        return heading;
    }

    /** Lets go of a drive that has closed. */
    public void forget() {
        seen = Optional.empty();
    }

    public void follow(CameraMode wanted, PlaybackFrame frame) {
        DriveSnapshot now = frame.snapshot();
        VehicleSample own = now.own();
        double elapsed = seen.filter(before -> wanted == mode && before.own().putDowns() == own.putDowns())
                .map(before -> now.time() - before.time())
                .filter(gap -> gap >= 0 && gap <= LONGEST_GAP)
                .orElse(Double.POSITIVE_INFINITY);
        seen = Optional.of(now);
        mode = wanted;
        sincePicture += elapsed;
        double clear = own.state().onRoad() && own.isAirborne() ? heightOf(now) : 0;
        boolean driving =
                own.state().onRoad() && clear == 0 && own.pose().zAxis().z() > UPRIGHT;
        if (Double.isInfinite(mode.lag)) {
            heading = 0;
        } else {
            Vec3 ahead = driving ? own.pose().xAxis() : course(frame);
            if (ahead.x() != 0 || ahead.y() != 0) {
                double turn = Math.IEEEremainder(Math.atan2(ahead.y(), ahead.x()) - heading, 2 * Math.PI);
                heading = ease(heading, heading + turn, elapsed, mode.lag);
            }
        }
        slope = ease(slope, driving && mode == CameraMode.CHASE ? -own.value(Channel.PITCH) : 0, elapsed, TILTING);
        height = ease(height, clear, elapsed, TILTING);
    }

    private static double ease(double from, double to, double elapsed, double lag) {
        return to + (from - to) * Math.exp(-elapsed / lag);
    }

    /** Where the vehicle has gone in the last half second; zero where that was nearly nowhere, or nearly straight down. */
    private static Vec3 course(PlaybackFrame frame) {
        VehicleSample own = frame.snapshot().own();
        VehicleSample before = frame.history().at(frame.snapshot().time() - 0.5).own();
        Vec3 path = own.centre().minus(before.centre());
        double level = Math.hypot(path.x(), path.y());
        return before.putDowns() == own.putDowns()
                        && level > 0.2 * Math.max(own.vehicle().size(), path.length())
                ? path
                : Vec3.ZERO;
    }

    /** How much higher the vehicle is than it would stand on the ground below it. */
    private static double heightOf(DriveSnapshot now) {
        DrivenVehicle vehicle = now.own().vehicle();
        double standing = vehicle.meshes().bounds().centre().z();
        return Math.max(
                0,
                clearance(now.venue(), now.own().centre(), Vec3.Z.times(-1), standing + HIGHEST_JUMP * vehicle.size())
                        - standing);
    }

    /** How far one can see along a unit direction, up to a reach. */
    private static double clearance(Venue venue, Vec3 from, Vec3 direction, double reach) {
        double clear = venue.tiles().clearance(from, direction, reach);
        int steps = 24;
        for (int i = 1; i <= steps && venue.isEndless(); i++) {
            Vec3 at = from.plus(direction.times(reach * i / steps));
            if (at.z() < venue.relief().height(at.x(), at.y())) {
                return Math.min(clear, reach * (i - 1) / steps);
            }
        }
        return clear;
    }

    /** Where to draw from, given where the user has put the camera. */
    public Camera adjust(Camera given) {
        if (seen.isEmpty() || given.flat() || !seen.get().own().state().onRoad()) {
            return given;
        }
        Venue venue = seen.get().venue();
        Vec3 centre = seen.get().own().centre();
        double elevation = given.elevation() + 0.7 * slope * Math.cos(given.azimuth() - heading);
        Camera free = new Camera(
                given.target().minus(Vec3.Z.times(0.4 * height)),
                given.azimuth(),
                elevation,
                given.distance() + 1.3 * height,
                false);
        double needed = 0;
        while (elevation + needed < STEEPEST && sight(venue, centre, raised(free, needed)) < 1) {
            needed += RISE_STEP;
        }
        // Under a roof no height helps, and it only comes nearer.
        needed = elevation + needed < STEEPEST ? needed : 0;
        // While the drive is paused, it answers the pointer at once.
        boolean moved = sincePicture == 0 && !lastGiven.equals(Optional.of(given));
        rise = moved ? needed : ease(rise, needed, sincePicture, needed > rise ? RISING : SINKING);
        lastGiven = Optional.of(given);
        sincePicture = 0;
        Camera raised = raised(free, rise);
        double share = Math.max(0.05, sight(venue, centre, raised));
        return new Camera(
                centre.plus(raised.target().minus(centre).times(share)),
                raised.azimuth(),
                raised.elevation(),
                share * raised.distance(),
                false);
    }

    private static Camera raised(Camera camera, double angle) {
        return new Camera(
                camera.target(),
                camera.azimuth(),
                Math.min(camera.elevation() + angle, Math.max(STEEPEST, camera.elevation())),
                camera.distance(),
                false);
    }

    /** The share of the way from the vehicle to the eye that is clear, with some room to spare behind the eye. */
    private static double sight(Venue venue, Vec3 centre, Camera camera) {
        Vec3 way = camera.eye().minus(centre);
        double reach = 1.15 * way.length();
        return clearance(venue, centre, way.unit(), reach) / reach;
    }
}
