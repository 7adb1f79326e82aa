package org.voxdrag.study.internal.air;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.Wrench;
import org.voxdrag.aero.YawCorrection;
import org.voxdrag.base.InputException;
import org.voxdrag.formats.table.YawTable;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.VoxdragPackage;
import org.voxdrag.model.tables.StoredTable;

/** The user's table of coefficients against yaw. */
final class YawTableForces extends YawSeries {
    @Override
    Added whole(AirInput input, AeroBody voxels) {
        return new Added(
                List.of(table(
                        YawTable.of(StoredTable.tableOf(input.aero(), VoxdragPackage.Literals.AERODYNAMICS__YAW_TABLE)),
                        voxels,
                        input.hull().silhouette(Vec3.X),
                        input.front(),
                        input.rear())),
                label(input));
    }

    @Override
    String label(AirInput input) {
        return "yaw table";
    }

    @Override
    public Optional<String> origin() {
        return Optional.of("the yaw table's");
    }

    /** The table gives only the growth of drag with yaw, so that the drag source and later edits still set its size. */
    private static YawCorrection table(YawTable table, AeroBody voxels, double area, double front, double rear) {
        if (area <= 0) {
            throw new InputException("a yaw table needs a shape, for its frontal area");
        }
        Vec3 middle = new Vec3((front + rear) / 2, 0, 0);
        double dragScale = voxels.dragArea() / -table.rows().get(0.0).force().x();
        Map<Double, Wrench> wanted = new HashMap<>();
        table.rows().forEach((yaw, row) -> {
            Wrench own = voxels.areas(yaw, 0);
            Vec3 ownMoment = own.about(middle);
            Vec3 moment = row.torque().times(area * (front - rear));
            Set<String> has = table.columns();
            Vec3 force = new Vec3(
                    row.force().x() * dragScale,
                    row.force().y() * area,
                    has.contains("cl") ? row.force().z() * area : own.force().z());
            Vec3 torque = new Vec3(
                    (has.contains("cmx") ? moment : ownMoment).x(),
                    (has.contains("cmy") ? moment : ownMoment).y(),
                    (has.contains("cmz") ? moment : ownMoment).z());
            wanted.put(yaw, new Wrench(force, torque.plus(middle.cross(force))));
        });
        return YawCorrection.toward(wanted, voxels, middle);
    }

    @Override
    public boolean measuresYaw(AirInput input) {
        return true;
    }
}
