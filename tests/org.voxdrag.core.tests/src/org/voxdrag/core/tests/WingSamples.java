package org.voxdrag.core.tests;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.Flow;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Primitive;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.DragSource;
import org.voxdrag.model.MeshPart;
import org.voxdrag.model.Study;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.VoxdragFactory;
import org.voxdrag.model.data.PackedMesh;
import org.voxdrag.model.rules.Elements;
import org.voxdrag.study.Coverage;
import org.voxdrag.study.Templates;

/** Wings for tests, by hand and on parts. */
final class WingSamples {
    private WingSamples() {}

    /** One face of a level rectangle, as a grid of thin plates. */
    static List<Voxel> grid(Vec3 centre, double chord, double span, int rows, int columns) {
        List<Voxel> voxels = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                Vec3 place = new Vec3(chord * ((row + 0.5) / rows - 0.5), span * ((column + 0.5) / columns - 0.5), 0);
                voxels.add(new Voxel(centre.plus(place), Vec3.Z, chord * span / rows / columns, 1, 0)
                        .withLift(Voxel.THIN_PLATE, 0));
            }
        }
        return voxels;
    }

    /** The same voxels, with those of a lower face so far below. */
    static List<Voxel> bothFaces(List<Voxel> upper, double thickness) {
        return Stream.concat(
                        upper.stream(),
                        upper.stream()
                                .map(voxel -> voxel.withPose(
                                        voxel.position().minus(Vec3.Z.times(thickness)),
                                        voxel.normal().times(-1))))
                .toList();
    }

    static AeroBody body(List<Voxel> voxels) {
        return new AeroBody(VoxelLayout.byHand(voxels), Mesh.EMPTY);
    }

    /** A level sheet with straight edges, whose root chord runs back from x = 0. */
    static Mesh sheet(double root, double tip, double span, double sweptBack) {
        float half = (float) span / 2;
        float back = (float) -sweptBack;
        float[] points = {
            0,
            0,
            0,
            (float) -root,
            0,
            0,
            back,
            half,
            0,
            back - (float) tip,
            half,
            0,
            back,
            -half,
            0,
            back - (float) tip,
            -half,
            0
        };
        return Mesh.of(points, new int[] {0, 1, 2, 1, 3, 2, 0, 4, 1, 1, 4, 5});
    }

    static Mesh box(double chord, double span, double thickness, Vec3 centre) {
        return new Primitive.Box(chord, span, thickness).mesh().transformed(Transform.translation(centre));
    }

    /** A fuselage with a wing of 2 m by 0.25 m at 3°, a tail of 0.6 m by 0.15 m and a fin of 0.3 m by 0.15 m, as one mesh. */
    static Mesh aeroplane() {
        return Mesh.join(List.of(
                box(1.4, 0.06, 0.06, new Vec3(-0.3, 0, 0)),
                box(0.25, 2, 0.01, Vec3.ZERO)
                        .transformed(Transform.rotation(0, Math.toRadians(-3), 0))
                        .transformed(Transform.translation(new Vec3(0, 0, 0.05))),
                box(0.15, 0.6, 0.006, new Vec3(-0.9, 0, 0)),
                box(0.15, 0.006, 0.3, new Vec3(-0.9, 0, 0.18))));
    }

    static MeshPart liftingPart(String name, Mesh mesh) {
        MeshPart part = VoxdragFactory.eINSTANCE.createMeshPart();
        part.setName(name);
        part.setMesh(PackedMesh.of(mesh));
        part.setLifting(true);
        return part;
    }

    /** A study whose vehicle is one lifting part with no wheels, under an even cover, with raw drag. */
    static Study study(Mesh mesh, int voxels) {
        Study study = Templates.study("Wing");
        Vehicle vehicle = vehicle(study);
        vehicle.getAxles().clear();
        vehicle.getAero().setSource(DragSource.RAW);
        vehicle.getShape().getParts().set(0, liftingPart("Wing", mesh));
        vehicle.getLayout().getGroups().set(0, Templates.evenGroup(voxels));
        vehicle.getLayout().getGroups().get(0).setName("Surface");
        study.getScenarios().clear();
        Elements.assignIds(study);
        return study;
    }

    static Vehicle vehicle(Study study) {
        return (Vehicle) study.getDesigns().get(0);
    }

    static Coverage cover(Mesh mesh, int voxels) {
        return Answers.WORKSHOP.cover(vehicle(study(mesh, voxels)), Progress.NONE);
    }

    /** The lift area at an angle of attack in degrees, at right angles to the flow. */
    static double lift(AeroBody body, double degrees) {
        double angle = Math.toRadians(degrees);
        return body.areas(0, angle).force().dot(new Vec3(Math.sin(angle), 0, Math.cos(angle)));
    }

    static double drag(AeroBody body, double degrees) {
        double angle = Math.toRadians(degrees);
        return body.areas(0, angle).dragAgainst(Flow.from(0, angle).velocity());
    }
}
