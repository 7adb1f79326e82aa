package org.voxdrag.study.internal;

import java.util.ArrayList;
import java.util.List;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.dynamics.Conditions;
import org.voxdrag.dynamics.ControllerSpec;
import org.voxdrag.dynamics.FrictionCurve;
import org.voxdrag.dynamics.MassSpec;
import org.voxdrag.dynamics.PowertrainSpec;
import org.voxdrag.dynamics.SuspensionSpec;
import org.voxdrag.dynamics.TyreSpec;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.WheelSpec;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.dynamics.scenario.ScenarioSpec;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.Axle;
import org.voxdrag.model.Controller;
import org.voxdrag.model.ControllerKind;
import org.voxdrag.model.MassProperties;
import org.voxdrag.model.Powertrain;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.Vehicle;

/** Copies the model's numbers into the solver's records, in SI units. */
public final class Specs {
    private Specs() {}

    public static VehicleSpec vehicle(Vehicle vehicle, AeroBody aero) {
        List<WheelSpec> wheels = new ArrayList<>();
        for (Axle axle : vehicle.getAxles()) {
            wheels.add(wheel(axle, 1));
            wheels.add(wheel(axle, -1));
        }
        Powertrain drive = vehicle.getPowertrain();
        Controller controller = vehicle.getController();
        return new VehicleSpec(
                mass(vehicle.getBody()),
                aero,
                wheels,
                new PowertrainSpec(
                        drive.getDriveTorque(),
                        drive.getPower() > 0 ? drive.getPower() : Double.POSITIVE_INFINITY,
                        drive.getBrakeTorque()),
                new ControllerSpec(
                        controller.getKind() == ControllerKind.CLASSIC,
                        Math.toRadians(controller.getSteerAtRest()),
                        Math.toRadians(controller.getSteerAtLimit()),
                        controller.getForwardLimit(),
                        controller.getBackwardLimit()));
    }

    private static MassSpec mass(MassProperties body) {
        Vec3 squares = new Vec3(
                Math.pow(body.getRollGyration(), 2),
                Math.pow(body.getPitchGyration(), 2),
                Math.pow(body.getYawGyration(), 2));
        return new MassSpec(
                body.getMass(),
                new Vec3(body.getCentreX(), body.getCentreY(), body.getCentreHeight()),
                squares.times(body.getMass()));
    }

    private static WheelSpec wheel(Axle axle, int side) {
        TyreSpec tyre = new TyreSpec(
                axle.getRadius(),
                axle.getWheelMass(),
                axle.getDamping(),
                axle.getRolling(),
                new FrictionCurve(
                        axle.getForwardExtremumSlip(),
                        axle.getForwardExtremumValue(),
                        axle.getForwardAsymptoteSlip(),
                        axle.getForwardAsymptoteValue(),
                        axle.getForwardStiffness()),
                new FrictionCurve(
                        axle.getSidewaysExtremumSlip(),
                        axle.getSidewaysExtremumValue(),
                        axle.getSidewaysAsymptoteSlip(),
                        axle.getSidewaysAsymptoteValue(),
                        axle.getSidewaysStiffness()));
        SuspensionSpec suspension = new SuspensionSpec(
                axle.getTravel(), axle.getTargetPosition(), axle.getSpring(), axle.getDamper(), axle.getForceHeight());
        return new WheelSpec(
                axle.getX(),
                side * axle.getTrack() / 2,
                tyre,
                suspension,
                axle.isSteered(),
                axle.isDriven(),
                axle.getBrakeFactor());
    }

    public static ScenarioSpec scenario(Scenario scenario) {
        Conditions conditions = new Conditions(
                scenario.getAirDensity(),
                scenario.getHeadwind(),
                scenario.getGravity(),
                Math.toRadians(scenario.getGrade()),
                scenario.getStep());
        ScenarioKind kind =
                ScenarioKind.withKey(scenario.getKind().getLiteral()).orElseThrow();
        return new ScenarioSpec(kind, scenario.getSpeed(), scenario.getEndSpeed(), scenario.getDuration(), conditions);
    }
}
