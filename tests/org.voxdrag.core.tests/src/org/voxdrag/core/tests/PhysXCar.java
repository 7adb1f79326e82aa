package org.voxdrag.core.tests;

import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import org.voxdrag.dynamics.FrictionCurve;
import org.voxdrag.dynamics.SuspensionSpec;
import org.voxdrag.dynamics.Traction;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.WheelSpec;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;
import physx.NativeObject;
import physx.PxTopLevelFunctions;
import physx.common.PxBoundedData;
import physx.common.PxDefaultAllocator;
import physx.common.PxDefaultErrorCallback;
import physx.common.PxFoundation;
import physx.common.PxIDENTITYEnum;
import physx.common.PxPlane;
import physx.common.PxQuat;
import physx.common.PxTolerancesScale;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.cooking.PxCookingParams;
import physx.cooking.PxTriangleMeshDesc;
import physx.extensions.PxExtensionTopLevelFunctions;
import physx.geometry.PxBoxGeometry;
import physx.geometry.PxTriangleMeshGeometry;
import physx.physics.PxFilterData;
import physx.physics.PxMaterial;
import physx.physics.PxPhysics;
import physx.physics.PxQueryFilterData;
import physx.physics.PxQueryFlagEnum;
import physx.physics.PxQueryFlags;
import physx.physics.PxRigidBody;
import physx.physics.PxRigidStatic;
import physx.physics.PxScene;
import physx.physics.PxSceneDesc;
import physx.support.PxArray_PxU32;
import physx.support.PxArray_PxVec3;
import physx.vehicle2.BaseVehicleParams;
import physx.vehicle2.DirectDriveVehicle;
import physx.vehicle2.PxVehicleAxleDescription;
import physx.vehicle2.PxVehicleCommandResponseParams;
import physx.vehicle2.PxVehicleCommandState;
import physx.vehicle2.PxVehicleDirectDriveTransmissionCommandStateEnum;
import physx.vehicle2.PxVehiclePhysXActorUpdateModeEnum;
import physx.vehicle2.PxVehiclePhysXMaterialFriction;
import physx.vehicle2.PxVehiclePhysXRoadGeometryQueryTypeEnum;
import physx.vehicle2.PxVehiclePhysXSimulationContext;
import physx.vehicle2.PxVehicleSuspensionJounceCalculationTypeEnum;
import physx.vehicle2.PxVehicleSuspensionParams;
import physx.vehicle2.PxVehicleTireForceParams;
import physx.vehicle2.PxVehicleTireForceParamsExt;
import physx.vehicle2.PxVehicleTopLevelFunctions;
import physx.vehicle2.PxVehicleWheelParams;

/** A vehicle's twin in PhysX's direct-drive model, on a level plane or a mesh, and without air. It takes tyres with Unity-style curves. */
public final class PhysXCar {
    private static final PxTolerancesScale SCALE = new PxTolerancesScale();

    /** PhysX allows one for each process. */
    private static final PxPhysics PHYSICS = start();

    private final DirectDriveVehicle car = new DirectDriveVehicle();
    private final PxVehiclePhysXSimulationContext context = new PxVehiclePhysXSimulationContext();
    private final PxVehicleCommandState commands = car.getCommandState();
    private final float step;
    private final PxScene scene;
    private final PxRigidBody body;

    /** It starts at rest, and has settled on its springs. */
    public PhysXCar(VehicleSpec spec, double gravity, double steerAngle, double step) {
        this(
                spec,
                gravity,
                steerAngle,
                step,
                material -> PxExtensionTopLevelFunctions.CreatePlane(
                        PHYSICS, new PxPlane(0, 0, 1, 0), material, new PxFilterData(0, 0, 0, 0)));
    }

    /** The same on a ground of its own, which passes through the origin. */
    public PhysXCar(
            VehicleSpec spec,
            double gravity,
            double steerAngle,
            double step,
            Function<PxMaterial, PxRigidStatic> ground) {
        this.step = (float) step;
        PxSceneDesc description = new PxSceneDesc(SCALE);
        description.setGravity(vector(new Vec3(0, 0, -gravity)));
        description.setCpuDispatcher(PxTopLevelFunctions.DefaultCpuDispatcherCreate(0));
        description.setFilterShader(PxTopLevelFunctions.DefaultFilterShader());
        scene = PHYSICS.createScene(description);
        PxMaterial material = PHYSICS.createMaterial(1, 1, 0);
        scene.addActor(ground.apply(material));
        context.setToDefault();
        context.setGravity(description.getGravity());
        context.setPhysxScene(scene);
        context.setPhysxActorUpdateMode(PxVehiclePhysXActorUpdateModeEnum.eAPPLY_ACCELERATION);

        BaseVehicleParams base = car.getBaseParams();
        base.getFrame().setToDefault();
        base.getScale().setScale(1);
        base.getRigidBodyParams().setMass((float) spec.mass().mass());
        base.getRigidBodyParams().setMoi(vector(spec.mass().inertia()));
        base.getSuspensionStateCalculationParams()
                .setSuspensionJounceCalculationType(PxVehicleSuspensionJounceCalculationTypeEnum.eRAYCAST);
        base.getSuspensionStateCalculationParams().setLimitSuspensionExpansionVelocity(false);
        base.getAckermannParams(0).setStrength(0);
        PxVehicleAxleDescription axles = base.getAxleDescription();
        axles.setNbWheels(4);
        axles.setNbAxles(2);
        for (int i = 0; i < 4; i++) {
            axles.setNbWheelsPerAxle(i / 2, 2);
            axles.setAxleToWheelIds(i / 2, i / 2 * 2);
            axles.setWheelIdsInAxleOrder(i, i);
            addWheel(i, spec, gravity);
        }
        respond(
                car.getDirectDriveParams().getDirectDriveThrottleResponseParams(),
                spec.powertrain().driveTorque(),
                spec,
                WheelSpec::driveShare);
        respond(base.getBrakeResponseParams(0), spec.powertrain().brakeTorque(), spec, WheelSpec::brakeShare);
        respond(base.getBrakeResponseParams(1), 0, spec, WheelSpec::brakeShare);
        respond(base.getSteerResponseParams(), steerAngle, spec, WheelSpec::steerFactor);
        car.getPhysXParams()
                .create(
                        axles,
                        new PxQueryFilterData(new PxQueryFlags((short) PxQueryFlagEnum.eSTATIC.value)),
                        null,
                        new PxVehiclePhysXMaterialFriction(),
                        0,
                        1,
                        at(Vec3.ZERO),
                        new PxBoxGeometry(0.1f, 0.1f, 0.1f),
                        at(Vec3.ZERO),
                        PxVehiclePhysXRoadGeometryQueryTypeEnum.eRAYCAST);
        if (!car.initialize(PHYSICS, new PxCookingParams(SCALE), material)) {
            throw new IllegalStateException("PhysX refused the vehicle");
        }
        car.getTransmissionCommandState().setGear(PxVehicleDirectDriveTransmissionCommandStateEnum.eFORWARD);
        body = car.getPhysXState().getPhysxActor().getRigidBody();
        body.setGlobalPose(at(Vec3.Z.times(spec.mass().centre().z())));
        body.setLinearDamping(0);
        body.setAngularDamping(0);
        scene.addActor(body);
        drive(4, 0, 1, 0);
    }

    /** Cooks a mesh once, for any number of cars. Its triangles must run anticlockwise from above. */
    public static Function<PxMaterial, PxRigidStatic> groundOf(Mesh mesh) {
        PxArray_PxVec3 points = new PxArray_PxVec3();
        PxVec3 point = new PxVec3();
        for (int v = 0; v < mesh.vertexCount(); v++) {
            point.setX(mesh.coordinate(v, 0));
            point.setY(mesh.coordinate(v, 1));
            point.setZ(mesh.coordinate(v, 2));
            points.pushBack(point);
        }
        PxArray_PxU32 corners = new PxArray_PxU32();
        for (int i = 0; i < 3 * mesh.triangleCount(); i++) {
            corners.pushBack(mesh.corner(i / 3, i % 3));
        }
        PxTriangleMeshDesc description = new PxTriangleMeshDesc();
        description.setPoints(rows(points.begin(), mesh.vertexCount()));
        description.setTriangles(rows(corners.begin(), mesh.triangleCount()));
        PxTriangleMeshGeometry cooked = new PxTriangleMeshGeometry(
                PxTopLevelFunctions.CreateTriangleMesh(new PxCookingParams(SCALE), description));
        return material -> {
            PxRigidStatic actor = PHYSICS.createRigidStatic(at(Vec3.ZERO));
            actor.attachShape(PHYSICS.createShape(cooked, material, true));
            return actor;
        };
    }

    /** Of three numbers each. */
    private static PxBoundedData rows(NativeObject first, int count) {
        PxBoundedData data = new PxBoundedData();
        data.setData(first);
        data.setCount(count);
        data.setStride(3 * Float.BYTES);
        return data;
    }

    private static PxPhysics start() {
        int version = PxTopLevelFunctions.getPHYSICS_VERSION();
        PxFoundation foundation =
                PxTopLevelFunctions.CreateFoundation(version, new PxDefaultAllocator(), new PxDefaultErrorCallback());
        PxVehicleTopLevelFunctions.InitVehicleExtension(foundation);
        return PxTopLevelFunctions.CreatePhysics(version, foundation, SCALE);
    }

    private void addWheel(int i, VehicleSpec spec, double gravity) {
        WheelSpec wheel = spec.wheels().get(i);
        SuspensionSpec strut = wheel.suspension();
        BaseVehicleParams base = car.getBaseParams();
        // PhysX has no preload, so its springs are mounted lower by their sag.
        double sprung = spec.mass().mass()
                / 2
                * (1 - Math.abs(wheel.x() - spec.mass().centre().x()) / spec.wheelbase());
        PxVehicleSuspensionParams suspension = base.getSuspensionParams(i);
        suspension.setSuspensionAttachment(at(wheel.hub()
                .minus(spec.mass().centre())
                .plus(Vec3.Z.times(strut.travel() - sprung * gravity / strut.spring()))));
        suspension.setSuspensionTravelDir(vector(Vec3.Z.times(-1)));
        suspension.setSuspensionTravelDist((float) strut.travel());
        suspension.setWheelAttachment(at(Vec3.ZERO));
        base.getSuspensionForceParams(i).setStiffness((float) strut.spring());
        base.getSuspensionForceParams(i).setDamping((float) strut.damper());
        base.getSuspensionForceParams(i).setSprungMass((float) sprung);

        PxVehicleWheelParams rim = base.getWheelParams(i);
        rim.setRadius((float) wheel.tyre().radius());
        rim.setHalfWidth(0.1f);
        rim.setMass((float) wheel.tyre().mass());
        rim.setMoi((float) wheel.tyre().spinInertia());
        rim.setDampingRate((float) wheel.tyre().damping());

        Traction slope = new Traction();
        wheel.tyre().grip().evaluate(sprung * gravity, 0, 0, slope);
        PxVehicleTireForceParams tyre = base.getTireForceParams(i);
        tyre.setRestLoad((float) (sprung * gravity));
        tyre.setLongStiff((float) (slope.forwardSecant() * sprung * gravity));
        tyre.setLatStiffX(0);
        tyre.setLatStiffY((float) (slope.sidewaysSecant() * sprung * gravity));
        tyre.setCamberStiff(0);
        for (int point = 0; point < 3; point++) {
            PxVehicleTireForceParamsExt.setFrictionVsSlip(tyre, point, 0, point / 2f);
            PxVehicleTireForceParamsExt.setFrictionVsSlip(tyre, point, 1, (float) slope.forwardLimit());
        }
        for (int entry = 0; entry < 4; entry++) {
            PxVehicleTireForceParamsExt.setLoadFilter(tyre, entry / 2, entry % 2, entry / 2 * 5);
        }
    }

    private static void respond(
            PxVehicleCommandResponseParams response, double most, VehicleSpec spec, ToDoubleFunction<WheelSpec> share) {
        respond(response, most, i -> share.applyAsDouble(spec.wheels().get(i)));
    }

    private static void respond(PxVehicleCommandResponseParams response, double most, IntToDoubleFunction share) {
        response.setMaxResponse((float) most);
        for (int i = 0; i < 4; i++) {
            response.setWheelResponseMultipliers(i, (float) share.applyAsDouble(i));
        }
    }

    private static PxVec3 vector(Vec3 v) {
        return new PxVec3((float) v.x(), (float) v.y(), (float) v.z());
    }

    private static PxTransform at(Vec3 place) {
        return new PxTransform(vector(place), new PxQuat(PxIDENTITYEnum.PxIdentity));
    }

    /** Sets the pedals and the steering, as shares of their most, and drives for a time. */
    public void drive(double seconds, double throttle, double brake, double steer) {
        commands.setThrottle((float) throttle);
        commands.setNbBrakes(1);
        commands.setBrakes(0, (float) brake);
        for (long i = Math.round(seconds / step); i > 0; i--) {
            step(steer);
        }
    }

    /** Solves the wheels once in each step, where PhysX's own vehicle takes several substeps. */
    public void dropSubsteps() {
        setSubsteps(1);
    }

    void setSubsteps(int count) {
        car.getComponentSequence().setSubsteps(car.getComponentSequenceSubstepGroupHandle(), (byte) count);
    }

    /** Makes a wheel more like a WheelCollider: its grip falls past the peak, and its forces act at their height above the road. */
    void likeCollider(int wheel, FrictionCurve curve, double belowMount) {
        PxVehicleTireForceParams tyre = car.getBaseParams().getTireForceParams(wheel);
        double[] slips = {0, curve.extremumSlip(), curve.asymptoteSlip()};
        for (int point = 0; point < 3; point++) {
            PxVehicleTireForceParamsExt.setFrictionVsSlip(tyre, point, 0, (float) slips[point]);
            PxVehicleTireForceParamsExt.setFrictionVsSlip(
                    tyre, point, 1, (float) curve.grip(slips[Math.max(1, point)]));
        }
        car.getBaseParams()
                .getSuspensionComplianceParams(wheel)
                .getTireForceAppPoint()
                .addPair(0, vector(Vec3.Z.times(-belowMount)));
    }

    /** PhysX's tyre has one stiffness at any load, where a WheelCollider's force grows with the load. */
    void stiffenWithLoad(int wheel, FrictionCurve curve) {
        car.getBaseParams().getTireForceParams(wheel).setLongStiff((float)
                (curve.secant(0) * Math.max(1, load(wheel))));
    }

    /** Takes one step in which another controller gives each wheel its torques and its steering, and pushes the body. */
    void step(
            IntToDoubleFunction drive, IntToDoubleFunction brake, IntToDoubleFunction steer, Vec3 force, Vec3 torque) {
        respond(car.getDirectDriveParams().getDirectDriveThrottleResponseParams(), 1, drive);
        respond(car.getBaseParams().getBrakeResponseParams(0), 1, brake);
        respond(car.getBaseParams().getSteerResponseParams(), 1, steer);
        body.addForce(vector(force));
        body.addTorque(vector(torque));
        drive(step, 1, 1, 1);
    }

    /**
     * How the body lies and moves.
     *
     * @param turn with {@code w}, a quaternion
     * @param velocity of the centre of mass
     */
    record Body(Vec3 turn, double w, Vec3 velocity, Vec3 spin) {
        static Body level(Vec3 velocity) {
            return new Body(Vec3.ZERO, 1, velocity, Vec3.ZERO);
        }
    }

    Body body() {
        PxQuat turn = body.getGlobalPose().getQ();
        return new Body(
                new Vec3(turn.getX(), turn.getY(), turn.getZ()),
                turn.getW(),
                own(body.getLinearVelocity()),
                own(body.getAngularVelocity()));
    }

    private static Vec3 own(PxVec3 v) {
        return new Vec3(v.getX(), v.getY(), v.getZ());
    }

    double spin(int wheel) {
        return car.getBaseState().getWheelRigidBody1dStates(wheel).getRotationSpeed();
    }

    double load(int wheel) {
        return car.getBaseState().getSuspensionForces(wheel).getNormalForce();
    }

    double slip(int wheel) {
        return car.getBaseState().getTireSlipStates(wheel).getSlips(0);
    }

    /** Takes one step with the pedals as they were. */
    public void step(double steer) {
        commands.setSteer((float) steer);
        car.step(step, context);
        scene.simulate(step);
        scene.fetchResults(true);
    }

    public double speed() {
        return body.getLinearVelocity().magnitude();
    }

    double x() {
        return body.getGlobalPose().getP().getX();
    }

    public double yawRate() {
        return body.getAngularVelocity().getZ();
    }

    /** How far a wheel's spring is pressed from its free length. */
    double sag(int wheel) {
        return car.getBaseState().getSuspensionStates(wheel).getJounce();
    }
}
