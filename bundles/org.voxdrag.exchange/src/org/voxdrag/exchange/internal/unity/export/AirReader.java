package org.voxdrag.exchange.internal.unity.export;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.CrossForce;
import org.voxdrag.aero.Flow;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.Wrench;
import org.voxdrag.aero.YawCorrection;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Progress;
import org.voxdrag.base.io.Limit;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.exchange.internal.unity.UnityAxes;
import org.voxdrag.geometry.Bounds;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.Aerodynamics;
import org.voxdrag.model.Axle;
import org.voxdrag.model.BoxPart;
import org.voxdrag.model.CrossSource;
import org.voxdrag.model.DragSource;
import org.voxdrag.model.ForceSource;
import org.voxdrag.model.HandGroup;
import org.voxdrag.model.LawKind;
import org.voxdrag.model.Layout;
import org.voxdrag.model.Shape;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.VoxdragFactory;
import org.voxdrag.model.data.VoxelTable;
import org.voxdrag.model.rules.Elements;
import org.voxdrag.study.Assembly;
import org.voxdrag.study.Coverage;
import org.voxdrag.study.Hull;
import org.voxdrag.study.PartSpec;
import org.voxdrag.study.Workshop;

/**
 * Reads back exported air forces. The voxels and the typed areas come back as they are. A study has no place for the side forces and
 * the yaw tables themselves, so it gets the source that gives them most nearly.
 *
 * @param origin where the origin of the exported points is, in vehicle axes
 */
record AirReader(ExportedValues air, Vec3 origin) {
    private static final VoxdragFactory FACTORY = VoxdragFactory.eINSTANCE;

    /** Forces that differ by less than this share are the same. */
    private static final double SAME = 0.002;

    /** The size of a part that only carries typed forces, in m. */
    private static final double TOKEN = 0.01;

    /** The yaw rate at which forces are compared too, in rad/s. */
    private static final double TURN = 0.3;

    /** The yaws at which they are compared, in degrees. */
    private static final double[] YAWS = {0, 2, -5, 10, -20, 35, -90, 150};

    List<Voxel> voxels() {
        double[] drags = air.numbers("dragAreas");
        double[] pressures = air.numbers("pressureAreas");
        Limit.VOXELS.require(drags.length);
        if (pressures.length != drags.length) {
            throw air.fault(
                    "pressureAreas", "it has " + pressures.length + " numbers, for " + drags.length + " voxels");
        }
        List<Vec3> positions = air.vectors("positions", drags.length);
        List<Vec3> normals = air.vectors("normals", drags.length);
        List<Voxel> voxels = new ArrayList<>();
        for (int i = 0; i < drags.length; i++) {
            // Only the products of the area and the coefficients were exported.
            double area = air.flag("classic") ? drags[i] : Math.max(drags[i], pressures[i]);
            try {
                voxels.add(new Voxel(
                        UnityAxes.fromUnity(positions.get(i)).plus(origin),
                        UnityAxes.fromUnity(normals.get(i)),
                        area,
                        area > 0 ? drags[i] / area : 1,
                        area > 0 && !air.flag("classic") ? pressures[i] / area : 0));
            } catch (InputException e) {
                throw e.in("voxel " + (i + 1));
            }
        }
        List<ExportedValues> panels = air.children("wings");
        Limit.VOXELS.require((long) drags.length + panels.size());
        panels.forEach(panel -> voxels.add(panel(panel)));
        return voxels;
    }

    private Voxel panel(ExportedValues values) {
        Vec3 point = values.point("point").plus(origin);
        Vec3 normal = values.point("normal");
        double[] numbers = Stream.of("area", "drag", "pressure", "liftSlope", "aspectRatio", "chord")
                .mapToDouble(values::number)
                .toArray();
        try {
            return new Voxel(point, normal, numbers[0], numbers[1], numbers[2])
                    .withLift(numbers[3], numbers[4])
                    .withChord(numbers[5]);
        } catch (InputException e) {
            throw e.in(values.path().substring(0, values.path().length() - 1));
        }
    }

    /** Gives a vehicle, which has its shape and its mass, its layout and its force law. */
    void cover(Vehicle vehicle, Consumer<String> notes) {
        List<Voxel> voxels = voxels();
        HandGroup group = FACTORY.createHandGroup();
        group.setName("Exported voxels");
        group.setShadows(false);
        group.setVoxels(VoxelTable.of(voxels));
        Layout layout = FACTORY.createLayout();
        layout.setName(vehicle.getName() + " voxels");
        layout.getGroups().add(group);
        vehicle.setLayout(layout);
        Aerodynamics aero = FACTORY.createAerodynamics();
        aero.setSource(DragSource.RAW);
        aero.setCross(CrossSource.NONE);
        if (air.flag("classic")) {
            aero.setLaw(LawKind.CLASSIC);
            aero.setApplyCap(air.number("cap") < VehicleJson.NO_CAP);
            aero.setCap(aero.isApplyCap() ? air.number("cap") : aero.getCap());
            freeFromShape(vehicle, voxels, notes);
        }
        vehicle.setAero(aero);
        air.children("areas").forEach(areas -> addPart(areas, vehicle.getShape()));
    }

    /** Under the classic law, a voxel that is over 1 mm off a shape gives no force here. In Unity it does. */
    private static void freeFromShape(Vehicle vehicle, List<Voxel> voxels, Consumer<String> notes) {
        Hull hull = new Hull(PartSpec.of(vehicle.getShape()));
        if (!hull.isEmpty()
                && voxels.stream()
                        .anyMatch(
                                voxel -> voxel.area() > 0 && !hull.mesh().rays().isNear(voxel.position(), 0.001))) {
            vehicle.getShape().getParts().forEach(part -> part.setEnabled(false));
            vehicle.getBody().setShapeInertia(false);
            notes.accept(
                    "Shape: its parts were switched off, as the voxels do not lie on them, and would give no force under the classic law");
        }
    }

    private void addPart(ExportedValues areas, Shape shape) {
        Vec3 point = areas.point("point").plus(origin);
        BoxPart part = FACTORY.createBoxPart();
        part.setName(Elements.freeName("Exported forces", shape.getParts()));
        part.setLength(TOKEN);
        part.setWidth(TOKEN);
        part.setHeight(TOKEN);
        part.setX(point.x());
        part.setY(point.y());
        part.setZ(point.z());
        part.setTypedForces(true);
        part.setDragArea(areas.number("dragArea"));
        part.setLiftArea(areas.number("liftArea"));
        shape.getParts().add(part);
    }

    private List<CrossForce> sideways() {
        List<CrossForce> forces = new ArrayList<>();
        air.children("sideForces")
                .forEach(side ->
                        forces.add(new CrossForce.Side(side.point("point").plus(origin), side.number("slope"))));
        for (ExportedValues table : air.children("yawTables")) {
            double[] angles = table.numbers("angles");
            List<Vec3> pushes = table.vectors("forces", angles.length);
            List<Vec3> torques = table.vectors("torques", angles.length);
            NavigableMap<Double, Wrench> rows = new TreeMap<>();
            for (int i = 0; i < angles.length; i++) {
                Vec3 force = UnityAxes.fromUnity(pushes.get(i));
                rows.put(
                        0 - angles[i],
                        new Wrench(force, origin.cross(force).minus(UnityAxes.fromUnity(torques.get(i)))));
            }
            if (rows.size() > 1) {
                forces.add(new YawCorrection(table.point("point").plus(origin), rows));
            }
        }
        return forces;
    }

    /** Once the covered vehicle is whole, gives it its side force, and says how near that came. */
    void restoreSideForce(Vehicle vehicle, Consumer<String> notes, Progress progress) {
        List<CrossForce> sideways = sideways();
        if (sideways.isEmpty()) {
            return;
        }
        Workshop workshop = new Workshop();
        Aerodynamics plain = vehicle.getAero();
        try {
            Assembly bare = workshop.assemble(vehicle, progress);
            AeroBody wanted = bare.spec().aero().with(sideways);
            AeroBody got = bare.spec().aero();
            for (Aerodynamics candidate : candidates(vehicle, bare, sideways)) {
                if (error(wanted, got, 0) >= SAME) {
                    vehicle.setAero(candidate);
                    got = workshop.assemble(vehicle, progress).spec().aero();
                }
            }
            if (error(wanted, got, TURN) >= SAME) {
                notes.accept(
                        "Air: the side force was rebuilt from the exported one. Its forces and moments differ from Unity's by up to "
                                + percent(error(wanted, got, 0)) + " in a steady cross flow, and by "
                                + percent(error(wanted, got, TURN))
                                + " while turning at " + Numbers.plain(TURN) + " rad/s");
            }
        } catch (InputException e) {
            vehicle.setAero(plain);
            notes.accept(
                    "Air: the exported side force was left out, as the vehicle cannot be built: " + e.getMessage());
        }
    }

    private static String percent(double share) {
        return Numbers.rounded(Math.rint(1000 * share) / 10, 3) + " %";
    }

    /** A typed slope, which is exact on the shape that it was exported from; and then a table of the totals, which is near on any. */
    private static List<Aerodynamics> candidates(Vehicle vehicle, Assembly bare, List<CrossForce> sideways) {
        List<Aerodynamics> candidates = new ArrayList<>();
        if (sideways.get(0) instanceof CrossForce.Side side && side.slope() > 0) {
            Aerodynamics typed = EcoreUtil.copy(vehicle.getAero());
            typed.setSideSource(ForceSource.TYPED);
            typed.setSideSlope(side.slope());
            typed.setSideX(side.point().x());
            // Raw drag has no growth with yaw, and any other has it as a table.
            if (sideways.stream().anyMatch(YawCorrection.class::isInstance)) {
                typed.setSource(DragSource.KNOWN);
                typed.setDragArea(Double.parseDouble(Numbers.rounded(bare.drag().dragArea(), 6)));
            }
            candidates.add(typed);
        }
        Aerodynamics tabled = EcoreUtil.copy(vehicle.getAero());
        tabled.setCross(CrossSource.TABLE);
        tabled.setYawTable(table(vehicle, bare.coverage(), sideways));
        candidates.add(tabled);
        return candidates;
    }

    /** The coefficients at every degree, about the middle of the wheelbase, for which a body with no wheels has its quarter points. */
    private static String table(Vehicle vehicle, Coverage coverage, List<CrossForce> sideways) {
        Bounds bounds = coverage.hull().mesh().bounds();
        double front = vehicle.getAxles().stream()
                .mapToDouble(Axle::getX)
                .max()
                .orElse(bounds.centre().x() + bounds.size().x() / 4);
        double rear = vehicle.getAxles().stream()
                .mapToDouble(Axle::getX)
                .min()
                .orElse(bounds.centre().x() - bounds.size().x() / 4);
        double area = coverage.hull().silhouette(Vec3.X);
        // The wings come on top of a table.
        AeroBody body = coverage.body().withoutWings().with(sideways);
        StringBuilder text = new StringBuilder("yaw,cd,cs,cl,cmx,cmy,cmz\n");
        for (int degrees = -180; degrees <= 180; degrees++) {
            Wrench total = body.areas(Math.toRadians(degrees), 0).times(1 / area);
            Vec3 force = total.force();
            Vec3 moment = total.about(Vec3.X.times((front + rear) / 2)).times(1 / (front - rear));
            text.append(DoubleStream.of(degrees, -force.x(), force.y(), force.z(), moment.x(), moment.y(), moment.z())
                    .mapToObj(value -> Numbers.rounded(value, 6))
                    .collect(Collectors.joining(",", "", "\n")));
        }
        return text.toString();
    }

    /** The largest relative difference in force and in torque at an arm of 1 m, at a yaw rate in rad/s. */
    private static double error(AeroBody wanted, AeroBody got, double turn) {
        double largest = 0;
        for (double yaw : YAWS) {
            Flow flow =
                    new Flow(Flow.from(Math.toRadians(yaw), 0).velocity(), Vec3.Z.times(turn), Flow.AHEAD.density());
            Wrench theirs = wanted.evaluate(flow, Vec3.ZERO).wrench();
            Wrench gap = got.evaluate(flow, Vec3.ZERO).wrench().plus(theirs.times(-1));
            double size = theirs.force().length() + theirs.torque().length();
            largest = Math.max(
                    largest, size > 0 ? (gap.force().length() + gap.torque().length()) / size : 0);
        }
        return largest;
    }
}
