package org.voxdrag.ui.internal.viewport;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.voxdrag.aero.AeroState;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.aero.Wrench;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.VehicleState;
import org.voxdrag.dynamics.WheelSpec;
import org.voxdrag.dynamics.WheelState;
import org.voxdrag.geometry.Bounds;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Primitive;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.render.internal.Scene;
import org.voxdrag.study.Hull;
import org.voxdrag.study.PartSpec;

/** How one vehicle is drawn. Making it can be slow, so that is done off the UI thread; posing it is quick. */
public final class VehicleLook {
    public static final int AIR_FORCE = 0xC1272D;
    public static final int TYRE_FORCE = 0x00795A;
    /** The air's force is drawn this many times longer than an equal force of the road, as far as that fits. */
    public static final int AIR_ENLARGEMENT = 10;

    private static final int SELECTED = 0x8FC7F2;
    private static final int MOST_STROKES = 120;
    private static final VoxelLayout NO_VOXELS = VoxelLayout.byHand(List.of());

    private final List<Scene.Item> body = new ArrayList<>();
    private final List<WheelSpec> wheels;
    private final List<WheelLook> wheelLooks;
    private final Bounds bounds;

    /** @param selected parts to draw in the colour of selection, whether or not they are fitted */
    public VehicleLook(Hull hull, List<WheelSpec> wheels, int colour, List<PartSpec> selected) {
        this.wheels = wheels;
        List<Mesh> importedWheels = new ArrayList<>();
        // With a wheel selected, the parts are drawn as the air meets them.
        boolean turning = !wheels.isEmpty() && selected.stream().noneMatch(PartSpec::wheel);
        for (Hull.Piece piece : hull.pieces()) {
            if (turning && piece.part().wheel()) {
                importedWheels.add(piece.part().solid() instanceof Primitive ? Mesh.EMPTY : piece.mesh());
            } else if (selected.stream()
                    .noneMatch(part -> part.id().equals(piece.part().id()))) {
                body.add(new Scene.Item(piece.mesh(), Transform.IDENTITY, tint(colour)));
            }
        }
        selected.forEach(part -> body.add(new Scene.Item(part.mesh(), Transform.IDENTITY, SELECTED)));
        Mesh imported = Mesh.join(importedWheels);
        wheelLooks = turning
                ? wheels.stream()
                        .map(wheel -> WheelLook.of(imported, wheel, wheels))
                        .toList()
                : List.of();
        bounds = wheels.stream()
                .map(wheel -> new Vec3(wheel.x(), wheel.y(), 0))
                .reduce(hull.mesh().bounds(), Bounds::with, Bounds::with);
    }

    /** Most of the way to white, so that voxels show against it. */
    private static int tint(int colour) {
        return 0xD2D2D2 + (colour >> 3 & 0x1F1F1F);
    }

    public Scene atRest(VoxelLayout voxels, AeroState air) {
        List<WheelState> still = wheels.stream()
                .map(wheel -> new WheelState(wheel.hub(), 0, 0, 0, Vec3.ZERO, 0))
                .toList();
        return new Scene(
                Transform.IDENTITY,
                !wheels.isEmpty(),
                bounds,
                items(still),
                voxels,
                air,
                0,
                List.of(),
                List.of(),
                List.of());
    }

    public Scene inMotion(VehicleSpec spec, VehicleState state, boolean showVoxels, boolean showForces) {
        List<Scene.Arrow> arrows = new ArrayList<>();
        List<Scene.Stroke> strokes = List.of();
        if (showForces) {
            double size = bounds.size().length();
            double scale = 0.6 * size / (9.81 * spec.mass().mass());
            Wrench air = state.aero().wrench();
            // Arrows start outside the body: the air's behind it on its line of action, and the road's beside each
            // wheel.
            Vec3 along = air.force().unit();
            Vec3 half = bounds.size().times(0.5);
            Vec3 at = air.actsNear(bounds.centre())
                    .plus(along.times(
                            new Vec3(along.x() * half.x(), along.y() * half.y(), along.z() * half.z()).length()));
            arrows.add(new Scene.Arrow(
                    at,
                    at.plus(along.times(Math.min(
                            0.6 * size, AIR_ENLARGEMENT * scale * air.force().length()))),
                    0.011 * size,
                    AIR_FORCE));
            for (int i = 0; i < wheels.size(); i++) {
                WheelState wheel = state.wheels().get(i);
                Vec3 contact = wheel.hub()
                        .plus(new Vec3(0, Math.copySign(0.55, wheel.hub().y()), -1)
                                .times(wheels.get(i).tyre().radius()));
                arrows.add(
                        new Scene.Arrow(contact, contact.plus(wheel.force().times(scale)), 0.006 * size, TYRE_FORCE));
            }
            strokes = strokes(spec.aero().layout(), state.aero(), 0.12 * size);
        }
        return new Scene(
                state.pose(),
                state.onRoad(),
                bounds,
                items(state.wheels()),
                showVoxels ? spec.aero().layout() : NO_VOXELS,
                state.aero(),
                0,
                arrows,
                strokes,
                List.of());
    }

    private List<Scene.Item> items(List<WheelState> states) {
        return Stream.concat(
                        body.stream(),
                        IntStream.range(0, wheelLooks.size())
                                .boxed()
                                .flatMap(i -> wheelLooks.get(i).at(states.get(i))))
                .toList();
    }

    /** The force on a share of the voxels. The longest stroke grows with speed, up to the given length. */
    private static List<Scene.Stroke> strokes(VoxelLayout layout, AeroState air, double longest) {
        int stride = 1 + layout.size() / (4 * MOST_STROKES);
        int[] shown = IntStream.iterate(0, i -> i < layout.size(), i -> i + stride)
                .filter(air::isLeading)
                .toArray();
        double largest = Arrays.stream(shown)
                .mapToDouble(i -> air.force(i).length())
                .max()
                .orElse(0);
        double scale = largest > 0 ? longest * Math.min(1, air.flow().velocity().length() / 25) / largest : 0;
        return Arrays.stream(shown)
                .mapToObj(i -> new Scene.Stroke(
                        layout.voxel(i).position().minus(air.force(i).times(scale)),
                        layout.voxel(i).position()))
                .toList();
    }
}
