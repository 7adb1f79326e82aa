package org.voxdrag.benchmarks;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.JobSystem;
import com.github.stephengold.joltjni.JobSystemSingleThreaded;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.MassProperties;
import com.github.stephengold.joltjni.Mat44;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Plane;
import com.github.stephengold.joltjni.PlaneShape;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.TempAllocator;
import com.github.stephengold.joltjni.TempAllocatorImpl;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.VehicleCollisionTesterRay;
import com.github.stephengold.joltjni.VehicleConstraint;
import com.github.stephengold.joltjni.VehicleConstraintSettings;
import com.github.stephengold.joltjni.WheelSettingsWv;
import com.github.stephengold.joltjni.WheeledVehicleController;
import com.github.stephengold.joltjni.WheeledVehicleControllerSettings;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import com.github.stephengold.joltjni.enumerate.EOverrideMassProperties;
import com.github.stephengold.joltjni.enumerate.ESpringMode;
import org.voxdrag.dynamics.MassSpec;
import org.voxdrag.dynamics.SuspensionSpec;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.WheelSpec;

/** A front-driven vehicle's twin in Jolt, with Jolt's own tyres and on one thread. Its x is to the left, y up and z ahead. */
final class JoltCar implements Car {
    private static final int GROUND = 0;
    private static final int MOVING = 1;

    /** Jolt's engine gives about this share of its torque at the low speeds of a direct drive. */
    private static final double LOW_END = 0.83;

    static {
        Natives.load("linux/x86-64/com/github/stephengold/libjoltjni.so");
        Jolt.registerDefaultAllocator();
        Jolt.newFactory();
        Jolt.registerTypes();
    }

    private final PhysicsSystem system = new PhysicsSystem();
    private final TempAllocator memory = new TempAllocatorImpl(1 << 20);
    private final JobSystem jobs = new JobSystemSingleThreaded(Jolt.cMaxPhysicsJobs);
    private final Body body;
    private final WheeledVehicleController controller;

    JoltCar(VehicleSpec spec) {
        system.init(
                2,
                0,
                16,
                16,
                new MapObj2Bp(2, 2).add(GROUND, GROUND).add(MOVING, MOVING),
                new ObjVsBpFilter(2, 2).disablePair(GROUND, GROUND),
                new ObjVsObjFilter(2).disablePair(GROUND, GROUND));
        add(new BodyCreationSettings(
                        new PlaneShape(new Plane(0, 1, 0, 0)), new RVec3(), new Quat(), EMotionType.Static, GROUND)
                .setFriction(1));
        MassSpec mass = spec.mass();
        body = add(new BodyCreationSettings(
                        new BoxShape(0.1f), new RVec3(0, mass.centre().z(), 0), new Quat(), EMotionType.Dynamic, MOVING)
                .setOverrideMassProperties(EOverrideMassProperties.MassAndInertiaProvided)
                .setMassPropertiesOverride(new MassProperties()
                        .setMass((float) mass.mass())
                        .setInertia(Mat44.sScale(new Vec3(
                                mass.inertia().y(),
                                mass.inertia().z(),
                                mass.inertia().x()))))
                .setLinearDamping(0)
                .setAngularDamping(0)
                .setAllowSleeping(false));
        VehicleConstraintSettings settings = new VehicleConstraintSettings();
        spec.wheels().forEach(wheel -> settings.addWheels(wheel(wheel, mass)));
        settings.setController(directDrive(2 * spec.powertrain().driveTorque()));
        VehicleConstraint vehicle = new VehicleConstraint(body, settings);
        vehicle.setVehicleCollisionTester(new VehicleCollisionTesterRay(MOVING));
        system.addConstraint(vehicle);
        system.addStepListener(vehicle.getStepListener());
        system.optimizeBroadPhase();
        controller = (WheeledVehicleController) vehicle.getController();
    }

    private Body add(BodyCreationSettings settings) {
        Body made = system.getBodyInterface().createBody(settings);
        system.getBodyInterface().addBody(made, EActivation.Activate);
        return made;
    }

    private static WheelSettingsWv wheel(WheelSpec spec, MassSpec mass) {
        SuspensionSpec strut = spec.suspension();
        double sag = mass.mass() * Examples.STILL_AIR.gravity() / 4 / strut.spring();
        WheelSettingsWv wheel = new WheelSettingsWv();
        wheel.setPosition(new Vec3(
                spec.y(),
                spec.hub().z() - mass.centre().z() + strut.travel() - sag,
                spec.x() - mass.centre().x()));
        wheel.setRadius((float) spec.tyre().radius());
        wheel.setSuspensionMinLength(0);
        wheel.setSuspensionMaxLength((float) strut.travel());
        wheel.getSuspensionSpring().setMode(ESpringMode.StiffnessAndDamping);
        wheel.getSuspensionSpring().setStiffness((float) strut.spring());
        wheel.getSuspensionSpring().setDamping((float) strut.damper());
        wheel.setMaxSteerAngle((float) spec.steerFactor());
        return wheel;
    }

    private static WheeledVehicleControllerSettings directDrive(double torque) {
        WheeledVehicleControllerSettings drive = new WheeledVehicleControllerSettings();
        drive.getEngine().setMaxTorque((float) (torque / LOW_END));
        drive.getEngine().setMinRpm(1);
        drive.getEngine().setAngularDamping(0);
        drive.getTransmission().setGearRatios(1);
        drive.getTransmission().setSwitchTime(0);
        drive.setNumDifferentials(1);
        drive.getDifferential(0).setLeftWheel(0);
        drive.getDifferential(0).setRightWheel(1);
        drive.getDifferential(0).setDifferentialRatio(1);
        return drive;
    }

    @Override
    public void step(double steerAngle) {
        controller.setDriverInput(1, (float) -steerAngle, 0, 0);
        system.update((float) Examples.STEP, 1, memory, jobs);
    }

    @Override
    public double speed() {
        return body.getLinearVelocity().length();
    }

    @Override
    public double yawRate() {
        return body.getAngularVelocity().getY();
    }
}
