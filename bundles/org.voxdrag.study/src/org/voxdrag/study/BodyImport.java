package org.voxdrag.study;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.voxdrag.aero.Wing;
import org.voxdrag.base.Progress;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.dynamics.MassSpec;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.geometry.Bounds;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.AirSource;
import org.voxdrag.model.CrossSource;
import org.voxdrag.model.DragSource;
import org.voxdrag.model.MassProperties;
import org.voxdrag.model.MassSource;
import org.voxdrag.model.Part;
import org.voxdrag.model.RuleGroup;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.Study;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.rules.Elements;
import org.voxdrag.model.rules.Parameter;
import org.voxdrag.study.internal.WingedParts;

/** Makes a flying body of meshes: it has no wheels, its thin parts lift, and it is thrown from a height. */
final class BodyImport {
    /** With these coefficients a plate across the flow has a Cd of 1.1, a sphere 0.6 and a slender cone 0.15, before friction. */
    static final double DRAG = 0.1;

    static final double PRESSURE = 1;

    /** Aircraft and models of them weigh about this much for the room that they take, in kg/m³. */
    private static final double DENSITY = 150;

    /** That of writing paper, in kg/m². */
    private static final double SHEET = 0.08;

    /** Of a throw that is not a glide, in m/s. */
    private static final double THROW = 10;

    /** The air's kinematic viscosity, in m²/s. */
    private static final double VISCOSITY = 1.5e-5;

    /** What a body with a fin is balanced for, in chords. */
    private static final double MARGIN = 0.1;

    /** An upright surface below this share of the largest is a curled edge or a strut, and no fin. */
    private static final double LEAST_FIN = 0.02;

    /** A centre of gravity within this share of the body's size of its middle plane is off it only by chance. */
    private static final double CENTRED = 0.005;

    private static final int MOST_NAMED = 6;

    private final Workshop workshop = new Workshop();
    private final Vehicle vehicle = Templates.vehicle("Base");
    private final List<String> assumptions = new ArrayList<>();
    private final Study study;
    private final double size;

    BodyImport(String name, MeshSet set, Hull hull, RuleGroup group, Progress progress) {
        Bounds bounds = hull.mesh().bounds();
        size = bounds.size().length();
        vehicle.getAxles().clear();
        vehicle.getAero().setSource(DragSource.RAW);
        vehicle.getAero().setCross(CrossSource.NONE);
        // Its middle goes to the origin, so it does not stand on z = 0 as on a road.
        study = Templates.study(
                Parameter.storable(name), MeshImport.parts(set, Vec3.ZERO.minus(bounds.centre())), vehicle, group);
        weigh(hull);
        setFriction(bounds);
        Elements.tree(study).forEach(MeshImport::clamp);
        chooseLiftingParts(progress.slice(0.6, 0.9));
        Progress last = progress.slice(0.9, 1);
        balance(workshop.assemble(vehicle, last).spec());
        addFlight(Glide.of(workshop.assemble(vehicle, last).spec()));
    }

    Study study() {
        return study;
    }

    List<String> assumptions() {
        return assumptions;
    }

    private void weigh(Hull hull) {
        double solid = DENSITY * hull.solid().total();
        double skin = SHEET * hull.mesh().area();
        MassProperties body = vehicle.getBody();
        body.setMass(round(solid + skin));
        body.setSource(solid > skin ? MassSource.SHAPE : MassSource.VOXELS);
        MeshImport.clamp(body);
        assumptions.add("Mass: " + Numbers.plain(body.getMass()) + " kg, as if its surface were paper of "
                + Numbers.plain(1000 * SHEET) + " g/m²"
                + (solid > 0.01 * skin ? " and its inside weighed " + Numbers.plain(DENSITY) + " kg/m³" : "")
                + ". Give the real one (mass), as every speed follows from it");
    }

    /** Prandtl's law for a turbulent plate. */
    private void setFriction(Bounds bounds) {
        double length = Math.max(bounds.size().x(), 0.1 * size);
        double friction = Double.parseDouble(Numbers.rounded(0.074 / Math.pow(THROW * length / VISCOSITY, 0.2), 2));
        vehicle.getAero().setFriction(friction);
        assumptions.add("Drag: that of the voxels in free air, on both faces of a sheet, with a skin friction of "
                + Numbers.plain(friction)
                + ". It may be off by a factor of 2; aero.friction and the layout's coefficients set it");
    }

    private void chooseLiftingParts(Progress progress) {
        List<Part> parts = vehicle.getShape().getParts();
        parts.forEach(part -> part.setLifting(true));
        BitSet winged = WingedParts.of(workshop.cover(vehicle, progress));
        IntStream.range(0, parts.size()).forEach(i -> parts.get(i).setLifting(winged.get(i)));
        List<String> names = parts.stream()
                .filter(Part::isLifting)
                .map(part -> "'" + part.getName() + "'")
                .toList();
        if (names.isEmpty()) {
            assumptions.add("Lift: none, as no part has enough voxels on a thin, flat region to be a wing or a fin");
            return;
        }
        Wing largest = workshop.cover(vehicle, progress.slice(1, 1))
                .body()
                .wings()
                .surfaces()
                .get(0);
        assumptions.add("Lift: the thin regions of "
                + String.join(", ", names.subList(0, Math.min(MOST_NAMED, names.size())))
                + (names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more" : "")
                + " are lifting surfaces; the largest has "
                + Numbers.rounded(largest.area(), 3) + " m² and an aspect ratio of "
                + Numbers.rounded(largest.aspect(), 2));
    }

    /** A fin at the back shows that a body is meant to fly nose first, and such a body is always weighted to do so. */
    private void balance(VehicleSpec even) {
        MassSpec mass = even.mass();
        boolean finned = hasFin(even.aero().wings().surfaces());
        Optional<Glide> unstable = Glide.of(even).filter(glide -> finned && glide.staticMargin() < MARGIN);
        if (unstable.isEmpty()) {
            assumptions.add("Balance: its mass is spread evenly, with the centre of gravity at x = "
                    + Numbers.plain(place(mass.centre().x())) + " m from the middle of the body");
            return;
        }
        MassProperties body = vehicle.getBody();
        body.setSource(MassSource.TYPED);
        body.setCentreX(
                place(unstable.get().neutralPoint() + MARGIN * unstable.get().chord()));
        body.setCentreY(
                Math.abs(mass.centre().y()) < CENTRED * size
                        ? 0
                        : place(mass.centre().y()));
        // A typed centre cannot lie below z = 0, so the body is moved to have it there.
        vehicle.getShape()
                .getParts()
                .forEach(part -> part.setZ(part.getZ() - place(mass.centre().z())));
        body.setCentreHeight(0);
        body.setRollGyration(round(Math.sqrt(mass.inertia().x() / mass.mass())));
        body.setPitchGyration(round(Math.sqrt(mass.inertia().y() / mass.mass())));
        body.setYawGyration(round(Math.sqrt(mass.inertia().z() / mass.mass())));
        MeshImport.clamp(body);
        assumptions.add(
                "Balance: as it has a fin, its centre of gravity is put at x = " + Numbers.plain(body.getCentreX())
                        + " m from the middle of the body, for a static margin of " + Math.round(100 * MARGIN) + " %");
    }

    /** Whether an upright surface of some size lies at the largest one or behind it. */
    private boolean hasFin(List<Wing> surfaces) {
        return surfaces.stream()
                .anyMatch(wing -> Math.abs(wing.normal().y()) > 0.7
                        && wing.area() > LEAST_FIN * surfaces.get(0).area()
                        && wing.centre().x() < surfaces.get(0).centre().x() + 0.05 * size);
    }

    private void addFlight(Optional<Glide> glide) {
        Scenario flight = Templates.scenario(ScenarioKind.FLIGHT);
        flight.setHeight(Double.parseDouble(Numbers.rounded(Math.max(50, 40 * size), 1)));
        flight.setDuration(1200);
        flight.setAir(AirSource.ATMOSPHERE);
        flight.setSpeed(THROW);
        glide.flatMap(Glide::trim).ifPresent(trim -> {
            double descent = Math.toDegrees(Math.atan(1 / trim.ratio()));
            flight.setSpeed(round(trim.speed()));
            flight.setClimb(round(-descent));
            flight.setPitch(round(descent - trim.angle()));
        });
        MeshImport.clamp(flight);
        study.getScenarios().clear();
        study.getScenarios().add(flight);
        Elements.assignIds(study);
        assumptions.add("Flight: thrown at " + Numbers.plain(flight.getSpeed()) + " m/s from a height of "
                + Numbers.plain(flight.getHeight()) + " m"
                + glide.map(found -> found.trim()
                                .map(trim -> ", into a glide of " + Numbers.rounded(trim.ratio(), 2) + " to 1")
                                .orElse("; it holds no glide, as " + found.whyNoTrim()))
                        .orElse(""));
    }

    private static double round(double value) {
        return Double.parseDouble(Numbers.rounded(value, 3));
    }

    /** To about a ten-thousandth of the body's size. */
    private double place(double metres) {
        double steps = Math.pow(10, Math.ceil(4 - Math.log10(size)));
        return Math.round(metres * steps) / steps;
    }
}
