package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.EvenPlacement;
import org.voxdrag.aero.Flow;
import org.voxdrag.aero.WettedSurface;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Primitive;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.Study;
import org.voxdrag.model.file.StudyFile;

/** What several tests start from. */
final class Fixtures {
    static final Path ROOT = Path.of(System.getProperty("voxdrag.root"));

    private Fixtures() {}

    static Study example(String name) {
        return StudyFile.load(ROOT.resolve("examples/" + name + ".voxdrag"));
    }

    /** A sample mesh by other people, which is not in the repository. The test is skipped where it is absent. */
    static Path sample(String name) {
        Path file = ROOT.resolve("../shared/data/meshes").resolve(name).normalize();
        assumeTrue(Files.exists(file), "no sample data");
        return file;
    }

    /** A sample file by other people, from a folder beside that of the meshes. */
    static Path sample(String folder, String name) {
        return sample("../" + folder + "/" + name);
    }

    static Mesh cube(double x, double y, double z) {
        return new Primitive.Box(1, 1, 1).mesh().transformed(Transform.translation(new Vec3(x, y, z)));
    }

    static AeroBody cover(Mesh mesh, int voxels, double drag, double pressure) {
        return new AeroBody(
                EvenPlacement.place(
                        WettedSurface.of(mesh, voxels, Progress.NONE), voxels, drag, pressure, Progress.NONE),
                mesh);
    }

    /** The drag over the dynamic pressure, when moving along a direction. */
    static double dragArea(AeroBody body, Vec3 direction) {
        Flow flow = new Flow(direction.unit().times(30), Vec3.ZERO, 1.2);
        return body.evaluate(flow, Vec3.ZERO).wrench().dragAgainst(direction) / flow.dynamicPressure();
    }

    static void assertWithin(double percent, double expected, double actual) {
        assertEquals(expected, actual, Math.abs(expected) * percent / 100);
    }

    /** The action must fail on its input, with all these words in its message. */
    static void assertRefused(org.junit.jupiter.api.function.Executable action, String... words) {
        String message = assertThrows(InputException.class, action).getMessage();
        for (String word : words) {
            assertTrue(message.contains(word), () -> "'" + word + "' is not in: " + message);
        }
    }
}
