package org.voxdrag.render.internal;

import org.joml.Matrix4f;
import org.voxdrag.geometry.Vec3;

/**
 * A camera that orbits a target, with z up.
 *
 * @param azimuth from the x axis to the camera, in rad
 * @param elevation above the target, in rad
 */
public record Camera(Vec3 target, double azimuth, double elevation, double distance) {
    static final float FIELD_OF_VIEW = (float) Math.toRadians(35);

    public Vec3 eye() {
        double level = Math.cos(elevation);
        return target.plus(
                new Vec3(level * Math.cos(azimuth), level * Math.sin(azimuth), Math.sin(elevation)).times(distance));
    }

    /** For points given from the target, which keeps single precision enough however far the vehicle has gone. */
    Matrix4f matrix(int width, int height) {
        Vec3 eye = eye().minus(target);
        // In a tall picture the width, not the height, has to hold the vehicle.
        float aspect = (float) width / height;
        return new Matrix4f()
                .perspective(verticalAngle(aspect), aspect, (float) distance / 20, (float) distance * 60)
                .lookAt((float) eye.x(), (float) eye.y(), (float) eye.z(), 0, 0, 0, 0, 0, 1);
    }

    static float verticalAngle(float aspect) {
        return 2 * (float) Math.atan(Math.tan(FIELD_OF_VIEW / 2) * Math.max(1, 1.5 / aspect));
    }
}
