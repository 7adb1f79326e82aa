package org.voxdrag.benchmarks;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.PlaneCollisionShape;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.bullet.objects.PhysicsVehicle;
import com.jme3.bullet.objects.VehicleWheel;
import com.jme3.math.Plane;
import com.jme3.math.Vector3f;
import java.util.logging.Level;
import org.voxdrag.dynamics.MassSpec;
import org.voxdrag.dynamics.SuspensionSpec;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.WheelSpec;
import org.voxdrag.geometry.Vec3;

/** A vehicle's twin as Bullet's raycast vehicle, whose wheels neither spin nor slip. Its x is to the left, y up and z ahead. */
final class BulletCar implements Car {
    static {
        Natives.load("native/linux/x86_64/libbulletjme.so");
        PhysicsRigidBody.logger2.setLevel(Level.WARNING);
    }

    private final PhysicsSpace space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
    private final PhysicsVehicle vehicle;

    BulletCar(VehicleSpec spec) {
        PhysicsRigidBody ground = new PhysicsRigidBody(new PlaneCollisionShape(new Plane(new Vector3f(0, 1, 0), 0)), 0);
        space.addCollisionObject(ground);
        MassSpec mass = spec.mass();
        vehicle = new PhysicsVehicle(new BoxCollisionShape(0.1f), (float) mass.mass());
        vehicle.setInverseInertiaLocal(new Vector3f(1, 1, 1).divide(vector(mass.inertia())));

        vehicle.setPhysicsLocation(vector(Vec3.Z.times(mass.centre().z())));
        vehicle.setEnableSleep(false);
        // Only the wheels meet the ground, so Bullet is spared testing the body against it.
        vehicle.addToIgnoreList(ground);

        for (WheelSpec wheel : spec.wheels()) {
            SuspensionSpec strut = wheel.suspension();
            double sag = mass.mass() * Examples.STILL_AIR.gravity() / 4 / strut.spring();
            VehicleWheel made = vehicle.addWheel(
                    vector(wheel.hub().minus(mass.centre()).plus(Vec3.Z.times(strut.travel() - sag))),
                    new Vector3f(0, -1, 0),
                    new Vector3f(-1, 0, 0),
                    (float) strut.travel(),
                    (float) wheel.tyre().radius(),
                    wheel.steerFactor() != 0);
            // Bullet's springs and dampers are given for each kg of the body.
            made.setSuspensionStiffness((float) (strut.spring() / mass.mass()));
            made.setWheelsDampingCompression((float) (strut.damper() / mass.mass()));
            made.setWheelsDampingRelaxation((float) (strut.damper() / mass.mass()));
            made.setMaxSuspensionForce(Float.MAX_VALUE);
        }
        space.addCollisionObject(vehicle);
        for (int i = 0; i < spec.wheels().size(); i++) {
            WheelSpec wheel = spec.wheels().get(i);
            double force = spec.powertrain().driveTorque()
                    * wheel.driveShare()
                    / wheel.tyre().radius();
            // Less what would spin the wheels up.
            vehicle.accelerate(i, (float) (force * mass.mass() / spec.effectiveMass()));
        }
    }

    private static Vector3f vector(Vec3 v) {
        return new Vector3f((float) v.y(), (float) v.z(), (float) v.x());
    }

    @Override
    public void step(double steerAngle) {
        vehicle.steer((float) steerAngle);
        space.update((float) Examples.STEP, 0);
    }

    @Override
    public double speed() {
        return vehicle.getLinearVelocity(new Vector3f()).length();
    }

    @Override
    public double yawRate() {
        return vehicle.getAngularVelocity(new Vector3f()).y;
    }
}
