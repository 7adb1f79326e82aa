package org.voxdrag.render;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.voxdrag.aero.AeroState;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.base.colour.BodyColours;
import org.voxdrag.geometry.Bounds;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;

/**
 * One picture's worth of things to draw. Meshes and layouts are sent to the graphics card once, for as long as the same
 * objects come again.
 *
 * @param pose from the vehicle's axes, in which all but the props are given, to the road's
 * @param grounded whether there is a road to draw
 * @param footprint the box whose shadow lies on the road
 * @param air says which voxels lead; with none, all are drawn alike
 * @param peakPressure where above 0, voxels are coloured by their force up to this, and arrows show through the body
 * @param props what else there is to see, in the road's axes
 * @param marks places to ring, such as selected voxels
 * @param dots where there are any, they are drawn in place of the voxels
 * @param landscape where there is one, it takes the place of the plain road
 */
public record Scene(
        Transform pose,
        boolean grounded,
        Bounds footprint,
        List<Scene.Item> items,
        VoxelLayout voxels,
        @Nullable AeroState air,
        double peakPressure,
        List<Scene.Arrow> arrows,
        List<MeshInstance> props,
        List<Vec3> marks,
        List<Dots> dots,
        Optional<Landscape> landscape) {
    public static final int LEADING = 0xF08A00;
    public static final int IDLE = 0x5C7FA3;
    public static final int MARK = 0xD6249F;
    public static final int SHADOWED = 0x3A3F45;
    public static final int TRAILING = 0xA9B4BF;
    /** From no force to the most. It falls in lightness, so it reads with any colour vision. */
    public static final List<Integer> RAMP = List.of(0xFFF0A0, 0xF08A00, 0x8C0F2E);

    private static final VoxelLayout NO_VOXELS = VoxelLayout.join(List.of());

    /**
     * A shaded mesh. Colours are 0xRRGGBB.
     *
     * @param ownColours how strongly the colours of the mesh's triangles cover the item's, from 0 to 1
     */
    public record Item(Mesh mesh, Transform pose, int colour, double ownColours) {
        /** An item of one colour, whatever its mesh's are. */
        public Item(Mesh mesh, Transform pose, int colour) {
            this(mesh, pose, colour, 0);
        }

        public Item moved(Transform by) {
            return new Item(mesh, pose.then(by), colour, ownColours);
        }
    }

    /** A solid arrow. */
    public record Arrow(Vec3 tail, Vec3 tip, double thickness, int colour) {}

    public Scene(
            Transform pose,
            boolean grounded,
            Bounds footprint,
            List<Item> items,
            VoxelLayout voxels,
            @Nullable AeroState air,
            double peakPressure,
            List<Arrow> arrows,
            List<MeshInstance> props,
            List<Vec3> marks) {
        this(
                pose,
                grounded,
                footprint,
                items,
                voxels,
                air,
                peakPressure,
                arrows,
                props,
                marks,
                List.of(),
                Optional.empty());
    }

    /** Meshes at rest, with no voxels. */
    public static Scene ofMeshes(boolean grounded, Bounds footprint, List<Item> items, List<MeshInstance> props) {
        return new Scene(
                Transform.IDENTITY, grounded, footprint, items, NO_VOXELS, null, 0, List.of(), props, List.of());
    }

    /** Its meshes alone, at rest. */
    public Scene bare() {
        return ofMeshes(grounded, footprint, items, props);
    }

    /** The items and the arrows, in the road's axes. */
    List<MeshInstance> vehicle() {
        MeshInstance.Finish finish = peakPressure > 0 ? MeshInstance.Finish.THROUGH : MeshInstance.Finish.LIT;
        double strongest = voxels.size() > 0 || !dots.isEmpty() ? BodyColours.UNDER_VOXELS : BodyColours.FULL;
        return Stream.concat(
                        items.stream()
                                .map(item -> new MeshInstance(
                                        item.mesh(),
                                        item.pose(),
                                        item.colour(),
                                        Math.min(item.ownColours(), strongest),
                                        MeshInstance.Finish.LIT)),
                        arrows.stream()
                                .flatMap(arrow -> MeshInstance.arrow(
                                        arrow.tail(), arrow.tip(), arrow.thickness(), arrow.colour(), finish)))
                .map(prop -> prop.moved(pose))
                .toList();
    }

    public Scene withMarks(List<Vec3> places) {
        return new Scene(
                pose, grounded, footprint, items, voxels, air, peakPressure, arrows, props, places, dots, landscape);
    }

    public Scene withDots(List<Dots> shown) {
        return new Scene(
                pose, grounded, footprint, items, voxels, air, peakPressure, arrows, props, marks, shown, landscape);
    }

    public Scene on(Landscape land) {
        return new Scene(
                pose,
                grounded,
                footprint,
                items,
                voxels,
                air,
                peakPressure,
                arrows,
                props,
                marks,
                dots,
                Optional.of(land));
    }

    /** Colours each voxel by its own share, from 0 to 1, of a ramp of colours. */
    public Scene withShades(float[] shades, List<Integer> ramp) {
        return withDots(List.of(Dots.shaded(voxels, shades, ramp)));
    }

    public Scene inFlow(AeroState state, double peak, List<Arrow> shown) {
        return new Scene(pose, grounded, footprint, items, voxels, state, peak, shown, props, marks);
    }
}
