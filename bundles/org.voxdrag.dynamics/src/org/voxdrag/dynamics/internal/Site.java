package org.voxdrag.dynamics.internal;

import org.voxdrag.base.InputException;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.dynamics.Ground;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.geometry.Vec3;

/** A terrain as the solver sees it: where a vehicle can stand on it, and whether it has fallen off. */
public record Site(TerrainIndex index, Ground relief) {
    /** A fall is followed for so long, in s, and looked at every so many metres. */
    private static final double LONGEST_FALL = 20;

    private static final double STRIDE = 2;

    /**
     * The plane through the ground at a vehicle's four corners, around the surface that is nearest to a place.
     *
     * @throws InputException where there is no ground over or under the place
     */
    public Stand standAt(Vec3 place, double heading, VehicleSpec vehicle) {
        TerrainIndex.Level under = index.nearestLevel(place)
                .orElseThrow(() -> new InputException("the ground is not under the vehicle, which starts at x = "
                        + Numbers.rounded(place.x(), 4) + " m, y = " + Numbers.rounded(place.y(), 4) + " m"));
        Vec3 middle = new Vec3(place.x(), place.y(), under.height());
        double halfTrack = vehicle.wheels().stream()
                .mapToDouble(wheel -> Math.abs(wheel.y()))
                .max()
                .orElse(0);
        Vec3 ahead = new Vec3(Math.cos(heading), Math.sin(heading), 0);
        Vec3 along = ahead.times(Math.max(0.01, vehicle.wheelbase() / 2));
        Vec3 across = Vec3.Z.cross(ahead).times(Math.max(0.01, halfTrack));
        Vec3 frontLeft = onGround(middle, under.normal(), along.plus(across));
        Vec3 frontRight = onGround(middle, under.normal(), along.minus(across));
        Vec3 rearLeft = onGround(middle, under.normal(), across.minus(along));
        Vec3 rearRight = onGround(middle, under.normal(), along.plus(across).times(-1));
        return new Stand(
                frontLeft.plus(frontRight).plus(rearLeft).plus(rearRight).times(0.25),
                frontRight.minus(rearLeft).cross(frontLeft.minus(rearRight)).unit(),
                heading);
    }

    /** The ground beside a point of it. Where that is missing, or is on another level, the point's own slope goes on. */
    private Vec3 onGround(Vec3 from, Vec3 normal, Vec3 step) {
        Vec3 guess = from.plus(step).minus(Vec3.Z.times(normal.dot(step) / normal.z()));
        double height = index.nearestLevel(guess)
                .map(TerrainIndex.Level::height)
                .filter(found -> Math.abs(found - guess.z()) < step.length() / 2)
                .orElse(guess.z());
        return new Vec3(guess.x(), guess.y(), height + relief.height(guess.x(), guess.y()));
    }

    /** Whether no ground lies under any point of a free fall, with gravity's acceleration in the road's axes. */
    public boolean missesGround(Vec3 start, Vec3 velocity, Vec3 gravity) {
        if (index.isEndless()) {
            return false;
        }
        Vec3 at = start;
        for (double t = 0;
                t < LONGEST_FALL
                        && at.z() > index.mesh.bounds().min().z() + Math.min(0, relief.height(at.x(), at.y())); ) {
            double ceiling = at.z() - relief.height(at.x(), at.y());
            if (index.levels(at.x(), at.y()).stream().anyMatch(level -> level.height() <= ceiling)) {
                return false;
            }
            t += STRIDE / Math.max(STRIDE * 10, velocity.length());
            at = start.plus(velocity.times(t)).plus(gravity.times(t * t / 2));
        }
        return true;
    }
}
