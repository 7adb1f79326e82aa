package org.voxdrag.study;

import java.util.List;
import org.voxdrag.aero.DragEstimate;
import org.voxdrag.aero.EvenPlacement;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.aero.WettedSurface;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.DepthView;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.geometry.io.NamedMesh;
import org.voxdrag.study.internal.Memo;

/** A shape as triangles, with the measures that take time to find. Each is found once; threads may share it. */
public final class Hull {
    /** One part with its triangles in vehicle axes. */
    public record Piece(PartSpec part, Mesh mesh) {}

    /** Up to this many voxels are placed from one sampling of the surface. */
    private static final int SHARED_SAMPLING = 60_000;

    private final List<Piece> pieces;
    private final Mesh mesh;
    private final Memo<Vec3, Double> silhouettes = new Memo<>(8);
    private final Memo<Vec3, DragEstimate> estimates = new Memo<>(8);
    private final Memo<Integer, WettedSurface> surfaces = new Memo<>(2);

    public Hull(List<PartSpec> parts) {
        pieces = parts.stream().map(part -> new Piece(part, part.mesh())).toList();
        mesh = Mesh.join(pieces.stream().map(Piece::mesh).toList());
    }

    /** A hull of meshes as they lie. */
    public static Hull of(List<NamedMesh> meshes) {
        return new Hull(meshes.stream()
                .map(piece -> new PartSpec(piece.name(), piece::mesh, Transform.IDENTITY, false))
                .toList());
    }

    public List<Piece> pieces() {
        return pieces;
    }

    public Mesh mesh() {
        return mesh;
    }

    public boolean isEmpty() {
        return mesh.triangleCount() == 0;
    }

    /** The area of the outline along a direction, in m². */
    public double silhouette(Vec3 direction) {
        return silhouettes.get(direction.unit(), () -> DepthView.silhouette(mesh, direction));
    }

    public DragEstimate estimate(Vec3 velocity, Progress progress) {
        return estimates.get(
                velocity, () -> DragEstimate.of(mesh, surface(0, progress).area(), velocity));
    }

    /** About this many voxels, spread evenly over the wetted outside. */
    public VoxelLayout placeEvenly(int count, double drag, double pressure, Progress progress) {
        return EvenPlacement.place(
                surface(count, progress.slice(0, 0.8)), count, drag, pressure, progress.slice(0.8, 1));
    }

    private WettedSurface surface(int voxels, Progress progress) {
        int fineness = Math.max(voxels, SHARED_SAMPLING);
        return surfaces.get(fineness, () -> WettedSurface.of(mesh, fineness, progress));
    }
}
