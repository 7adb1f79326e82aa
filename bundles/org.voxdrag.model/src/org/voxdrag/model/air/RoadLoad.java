package org.voxdrag.model.air;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jdt.annotation.Nullable;
import org.voxdrag.base.Finding;
import org.voxdrag.base.lang.Optionals;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.model.Aerodynamics;
import org.voxdrag.model.Axle;
import org.voxdrag.model.DragSource;
import org.voxdrag.model.Part;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.VoxdragPackage;
import org.voxdrag.model.rules.Problem;

/**
 * What a measured road load does to a vehicle's wheels. A belongs to the mass and the tyres that it had when A was given, so a change of either shows on top.
 * C is a known drag area.
 */
public final class RoadLoad {
    /** The air that C is given in, in kg/m³, and the gravity that A is given in, in m/s². */
    private static final double DENSITY = 1.225;

    private static final double GRAVITY = 9.81;

    private RoadLoad() {}

    /** The drag area that was measured, as itself or as C, in m². */
    public static double knownArea(Aerodynamics aero) {
        return aero.getSource() == DragSource.ROAD_LOAD ? 2 * aero.getRoadLoadC() / DENSITY : aero.getDragArea();
    }

    /** What ties A to the vehicle as it now is. */
    public static Map<EStructuralFeature, Object> records(Vehicle vehicle) {
        return Map.of(
                VoxdragPackage.Literals.AERODYNAMICS__ROAD_LOAD_MASS,
                mass(vehicle),
                VoxdragPackage.Literals.AERODYNAMICS__ROAD_LOAD_ROLLING,
                meanRolling(vehicle));
    }

    private static double mass(Vehicle vehicle) {
        return vehicle.getBody().getMass()
                + Optionals.of(vehicle.getShape()).stream()
                        .flatMap(shape -> shape.getParts().stream())
                        .filter(Part::isEnabled)
                        .mapToDouble(Part::getMass)
                        .sum();
    }

    private static double meanRolling(Vehicle vehicle) {
        return vehicle.getAxles().stream()
                .mapToDouble(Axle::getRolling)
                .average()
                .orElse(0);
    }

    /** An axle's rolling resistance, for each unit of load. */
    public static double rolling(Axle axle) {
        if (!(axle.eContainer() instanceof Vehicle vehicle) || vehicle.getAero().getRoadLoadA() == 0) {
            return axle.getRolling();
        }
        Aerodynamics aero = vehicle.getAero();
        boolean tied = aero.getRoadLoadMass() > 0;
        double measured = aero.getRoadLoadA() / ((tied ? aero.getRoadLoadMass() : mass(vehicle)) * GRAVITY);
        return Math.max(0, measured + (tied ? meanRolling(vehicle) - aero.getRoadLoadRolling() : 0));
    }

    /** The torque against the spin of each of an axle's wheels, in N·m·s/rad. It is below 0 where B is. */
    public static double damping(Axle axle) {
        if (!(axle.eContainer() instanceof Vehicle vehicle) || !isGiven(vehicle.getAero())) {
            return axle.getDamping();
        }
        int wheels = vehicle.getAxles().stream()
                .mapToInt(each -> each.isSingle() ? 1 : 2)
                .sum();
        return vehicle.getAero().getRoadLoadB() * axle.getRadius() * axle.getRadius() / wheels;
    }

    private static boolean isGiven(Aerodynamics aero) {
        return aero.getRoadLoadA() != 0 || aero.getRoadLoadB() != 0;
    }

    /** What was assumed about a vehicle's road load, or why it cannot be one. */
    public static List<Problem> problems(Vehicle vehicle) {
        @Nullable Aerodynamics aero = vehicle.getAero();
        if (aero == null || vehicle.getBody() == null || vehicle.getAxles().isEmpty()) {
            return List.of();
        }
        List<Problem> problems = new ArrayList<>();
        boolean hasC = aero.getSource() == DragSource.ROAD_LOAD;
        double a = rolling(vehicle.getAxles().get(0)) * mass(vehicle) * GRAVITY;
        double b = aero.getRoadLoadB();
        if (hasC && b < 0 && b * b >= 4 * a * aero.getRoadLoadC()) {
            problems.add(new Problem(
                    vehicle,
                    "its road load falls below 0 at " + Numbers.rounded(-1.8 * b / aero.getRoadLoadC(), 3)
                            + " km/h, which no coastdown can give; check the units of A, B and C",
                    true));
        }
        if (hasC && aero.getRoadLoadA() == 0) {
            problems.add(assumed(
                    vehicle, "roadload.a", "its road load has no A, so the tyres' own rolling resistance counts"));
        } else if (isGiven(aero) && !hasC && aero.getSource() != DragSource.KNOWN) {
            problems.add(
                    assumed(vehicle, "roadload.c", "its road load has no C, so the drag is not that of the coastdown"));
        }
        if (aero.getRoadLoadA() > 0
                && aero.getRoadLoadMass() > 0
                && Math.abs(mass(vehicle) / aero.getRoadLoadMass() - 1) > 1e-9) {
            problems.add(
                    assumed(
                            vehicle,
                            "roadload.a",
                            "A belongs to a mass of " + Numbers.rounded(aero.getRoadLoadMass(), 5)
                                    + " kg, and is scaled with the mass; if it was measured at this one, give it after the mass"));
        }
        return problems;
    }

    private static Problem assumed(Vehicle vehicle, String key, String message) {
        return new Problem(vehicle, message, false, Finding.Kind.ASSUMED, key);
    }
}
