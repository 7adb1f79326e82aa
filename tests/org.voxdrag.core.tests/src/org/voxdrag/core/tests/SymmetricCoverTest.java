package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.EvenPlacement;
import org.voxdrag.aero.WettedSurface;
import org.voxdrag.aero.Wrench;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.MeshBuilder;
import org.voxdrag.geometry.Primitive;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.MassSource;
import org.voxdrag.model.Vehicle;
import org.voxdrag.study.Workshop;

/** A symmetric shape gets symmetric forces, however few voxels cover it. */
class SymmetricCoverTest {
    private static final Vec3 AXIS = new Vec3(0.3, 0.2, -0.1);

    private static AeroBody cover(Mesh mesh, int voxels, double pressure) {
        return new AeroBody(
                EvenPlacement.placeSymmetrically(
                        WettedSurface.of(mesh, voxels, Progress.NONE), voxels, 1, pressure, Progress.NONE),
                mesh);
    }

    /** A cone on a tube with fins that are sheets, whose axis misses the origin. */
    private static Mesh rocket(int fins) {
        List<Mesh> parts = new ArrayList<>(List.of(
                new Primitive.Cylinder(0.05, 1).mesh(),
                new Primitive.Cone(0.05, 0.2).mesh().transformed(Transform.translation(Vec3.X.times(0.6)))));
        MeshBuilder fin = new MeshBuilder();
        fin.triangle(new Vec3(-0.5, 0, 0.05), new Vec3(-0.2, 0, 0.05), new Vec3(-0.55, 0, 0.2));
        for (int i = 0; i < fins; i++) {
            parts.add(fin.build().transformed(Transform.rotation(2 * Math.PI * i / fins, 0, 0)));
        }
        return Mesh.join(parts).transformed(Transform.translation(AXIS));
    }

    @Slow
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4})
    void nothingTurnsARocketThatFliesAlongItsAxis(int fins) {
        AeroBody body = cover(rocket(fins), 501, 2);
        Wrench ahead = body.areas(0, 0);
        double drag = -ahead.force().x();
        assertEquals(0, Math.hypot(ahead.force().y(), ahead.force().z()), 1e-5 * drag);
        assertEquals(0, ahead.about(AXIS).length(), 1e-5 * drag);

        Wrench left = body.areas(0.3, 0.2);
        Wrench right = body.areas(-0.3, 0.2);
        assertEquals(left.force().y(), -right.force().y(), 1e-4 * drag);
        assertEquals(left.about(AXIS).x(), -right.about(AXIS).x(), 1e-4 * drag);
    }

    @Slow
    @Test
    void aBodyWithNoWheelsIsCoveredSo() {
        Vehicle parachute = (Vehicle) Fixtures.example("parachute").getDesigns().get(0);
        Wrench ahead = new Workshop().cover(parachute, Progress.NONE).body().areas(0, 0);
        assertEquals(0, ahead.torque().length(), 1e-5 * ahead.force().length());
    }

    @Test
    void aDetailOnOneSideIsNotMirrored() {
        Mesh tab = new Primitive.Box(0.01, 0.2, 0.2).mesh().transformed(Transform.translation(new Vec3(0, 0.6, 0)));
        Wrench ahead =
                cover(Mesh.join(List.of(Fixtures.cube(0, 0, 0), tab)), 4000, 0).areas(0, 0);
        assertEquals(0.04 * 0.6, ahead.torque().z(), 0.003);
    }

    @Slow
    @Test
    void theCentreOfASymmetricSolidIsOnItsAxis() {
        Vehicle vane = (Vehicle) Fixtures.example("weathervane").getDesigns().get(0);
        vane.getBody().setSource(MassSource.SHAPE);
        Vec3 centre = new Workshop().assemble(vane, Progress.NONE).spec().mass().centre();
        assertEquals(0, Math.hypot(centre.y(), centre.z()), 1e-8);
    }
}
