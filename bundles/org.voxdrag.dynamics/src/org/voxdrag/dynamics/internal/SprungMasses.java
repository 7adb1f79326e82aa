package org.voxdrag.dynamics.internal;

import java.util.List;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.voxdrag.dynamics.MassSpec;
import org.voxdrag.dynamics.WheelSpec;
import org.voxdrag.geometry.Vec3;

/** Shares the mass among the wheels: the solution of least norm to the balance of the force and of both moments. */
final class SprungMasses {
    private SprungMasses() {}

    public static double[] of(MassSpec mass, List<WheelSpec> wheels) {
        // With a row (1, x, y) of A for each wheel, the shares are A λ, where AᵀA λ = (m, 0, 0).
        Vec3 centre = mass.centre();
        List<Vector3d> rows = wheels.stream()
                .map(wheel -> new Vector3d(1, wheel.x() - centre.x(), wheel.y() - centre.y()))
                .toList();
        // The small diagonal keeps wheels that stand in one line solvable.
        Matrix3d normal = new Matrix3d().scaling(1e-12);
        for (Vector3d row : rows) {
            normal.add(new Matrix3d(
                    new Vector3d(row).mul(row.x), new Vector3d(row).mul(row.y), new Vector3d(row).mul(row.z)));
        }
        Vector3d lambda = normal.invert().transform(new Vector3d(mass.mass(), 0, 0));
        return rows.stream().mapToDouble(row -> Math.max(0, row.dot(lambda))).toArray();
    }
}
