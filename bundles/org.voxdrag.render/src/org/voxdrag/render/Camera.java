package org.voxdrag.render;

import org.joml.Matrix4f;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.geometry.space.Projection;

/**
 * A camera that orbits a target, with z up.
 *
 * @param azimuth from the x axis to the camera, in rad
 * @param elevation above the target, in rad
 * @param flat whether it shows no perspective: it then stands far back, and sees as much through a narrow angle
 */
public record Camera(Vec3 target, double azimuth, double elevation, double distance, boolean flat) {
    private static final double FIELD_OF_VIEW = Math.toRadians(35);

    /** How many times its distance the camera stands back. */
    double setback() {
        return flat ? 200 : 1;
    }

    /** Its x axis points from the target to the camera, y to the picture's right and z to its top. */
    Transform axes() {
        return Transform.rotation(0, -elevation, azimuth);
    }

    public Vec3 eye() {
        return target.plus(axes().xAxis().times(distance * setback()));
    }

    /** For points given from the target, which keeps single precision enough however far the vehicle has gone. */
    Matrix4f matrix(int width, int height, double reach) {
        Vec3 eye = eye().minus(target);
        Vec3 up = axes().zAxis();
        return new Matrix4f()
                .perspective(
                        (float) (2 * Math.atan(height / (2 * pixels(width, height)))),
                        (float) width / height,
                        (float) (flat ? distance * (setback() - 20) : distance / 20),
                        (float) (distance * setback() + Math.max(59 * distance, 1.5 * reach)))
                .lookAt(
                        (float) eye.x(),
                        (float) eye.y(),
                        (float) eye.z(),
                        0,
                        0,
                        0,
                        (float) up.x(),
                        (float) up.y(),
                        (float) up.z());
    }

    /** How many pixels a metre covers at a distance of one metre. In a tall picture the width has to hold the vehicle. */
    double pixels(int width, int height) {
        return setback() * Math.min(height, width / 1.5) / (2 * Math.tan(FIELD_OF_VIEW / 2));
    }

    /** How this camera maps space to a picture of the given size. */
    public Projection lens(int width, int height) {
        Transform axes = axes();
        return new Projection(
                eye(),
                axes.xAxis().times(-1),
                axes.yAxis(),
                axes.zAxis(),
                pixels(width, height),
                width / 2.0,
                height / 2.0);
    }
}
