package org.voxdrag.study.internal;

import java.util.ArrayList;
import java.util.List;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.Atmosphere;
import org.voxdrag.aero.ForceLaw;
import org.voxdrag.dynamics.Conditions;
import org.voxdrag.dynamics.ControllerSpec;
import org.voxdrag.dynamics.FrictionCurve;
import org.voxdrag.dynamics.Launch;
import org.voxdrag.dynamics.MassSpec;
import org.voxdrag.dynamics.PowertrainSpec;
import org.voxdrag.dynamics.SuspensionSpec;
import org.voxdrag.dynamics.TyreSpec;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.WheelSpec;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.dynamics.scenario.ScenarioSpec;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.Aerodynamics;
import org.voxdrag.model.AirSource;
import org.voxdrag.model.Axle;
import org.voxdrag.model.Controller;
import org.voxdrag.model.ControllerKind;
import org.voxdrag.model.LawKind;
import org.voxdrag.model.Powertrain;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.ScenarioType;
import org.voxdrag.model.Vehicle;

/** Copies the model's numbers into the solver's records, in SI units. */
public final class Specs {
    private Specs() {}

    public static VehicleSpec vehicle(Vehicle vehicle, MassSpec mass, AeroBody aero) {
        List<WheelSpec> wheels = new ArrayList<>();
        for (Axle axle : vehicle.getAxles()) {
            double factor = !axle.isBraked()
                    ? 0
                    : vehicle.getController().getKind() == ControllerKind.CLASSIC
                            ? 1
                            : 2
                                    * (axle.getX() > 0
                                            ? vehicle.getPowertrain().getBrakeBalance()
                                            : 1 - vehicle.getPowertrain().getBrakeBalance());
            wheels.add(wheel(axle, 1, factor));
            wheels.add(wheel(axle, -1, factor));
        }
        Powertrain drive = vehicle.getPowertrain();
        Controller controller = vehicle.getController();
        return new VehicleSpec(
                mass,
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

    public static ForceLaw law(Aerodynamics aero) {
        double multiplier = (aero.isApplyCoefficient() ? aero.getCoefficient() : 1)
                * (aero.isApplyDensity() ? aero.getDensity() : 1);
        return aero.getLaw() == LawKind.PHYSICAL
                ? ForceLaw.PHYSICAL
                : new ForceLaw.Classic(multiplier, aero.isApplyCap() ? aero.getCap() : Double.POSITIVE_INFINITY);
    }

    private static WheelSpec wheel(Axle axle, int side, double brake) {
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
                axle.getX(), side * axle.getTrack() / 2, tyre, suspension, axle.isSteered(), axle.isDriven(), brake);
    }

    public static ScenarioSpec scenario(Scenario scenario) {
        boolean flight = scenario.getKind() == ScenarioType.FLIGHT;
        Conditions conditions = new Conditions(
                scenario.getAir() == AirSource.TYPED
                        ? scenario.getAirDensity()
                        : Atmosphere.density(scenario.getAltitude(), scenario.getTemperature()),
                scenario.getHeadwind(),
                flight && !scenario.isFalls() ? 0 : scenario.getGravity(),
                flight ? 0 : Math.toRadians(scenario.getGrade()),
                scenario.getStep());
        Launch launch = new Launch(
                scenario.getHeight(),
                new Vec3(scenario.getRoll(), scenario.getPitch(), scenario.getYaw()).times(Math.PI / 180),
                Transform.rotation(0, -Math.toRadians(scenario.getClimb()), Math.toRadians(scenario.getCourse()))
                        .xAxis(),
                new Vec3(scenario.getSpinX(), scenario.getSpinY(), scenario.getSpinZ()));
        ScenarioKind kind =
                ScenarioKind.withKey(scenario.getKind().getLiteral()).orElseThrow();
        return new ScenarioSpec(
                kind, scenario.getSpeed(), scenario.getEndSpeed(), scenario.getDuration(), conditions, launch);
    }
}
