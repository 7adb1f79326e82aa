package org.voxdrag.study;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Numbers;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.Bounds;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.geometry.io.MeshAxes;
import org.voxdrag.geometry.io.MeshFiles;
import org.voxdrag.geometry.io.NamedMesh;
import org.voxdrag.model.MeshPart;
import org.voxdrag.model.Part;
import org.voxdrag.model.Study;
import org.voxdrag.model.VoxdragFactory;
import org.voxdrag.model.data.PackedMesh;
import org.voxdrag.model.rules.Elements;
import org.voxdrag.model.rules.Parameter;
import org.voxdrag.study.internal.SizeCheck;
import org.voxdrag.study.internal.Stance;
import org.voxdrag.study.internal.WheelFinder;

/**
 * A study made from meshes, which are the parts of one vehicle.
 *
 * @param assumptions what had to be guessed, a line each
 * @param warnings what suggests that the unit or the axes are wrong
 */
public record MeshImport(Study study, List<String> assumptions, List<String> warnings) {
    /** A road car weighs about this much for each m³ of its frontal area times its length, in kg. */
    private static final double DENSITY = 150;

    /** Reads all the files, in metres and vehicle axes. */
    public static List<NamedMesh> read(List<Path> files, MeshAxes axes, Progress progress) {
        List<NamedMesh> meshes = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            meshes.addAll(MeshFiles.read(
                    files.get(i), axes, progress.slice((double) i / files.size(), (i + 1.0) / files.size())));
        }
        return meshes;
    }

    public static MeshImport of(String name, List<Path> files, MeshAxes axes, int voxels, Progress progress) {
        Map<NamedMesh, Path> origins = new LinkedHashMap<>();
        for (int i = 0; i < files.size(); i++) {
            Path file = files.get(i);
            Progress share = progress.slice(0.6 * i / files.size(), 0.6 * (i + 1) / files.size());
            MeshFiles.read(file, axes, share).forEach(mesh -> origins.put(mesh, file));
        }
        progress.report("Looking for wheels", 0.6);
        Hull hull = Hull.of(List.copyOf(origins.keySet()));
        Bounds bounds = hull.mesh().bounds();
        List<String> warnings = SizeCheck.warnings(bounds, axes);
        double longest = Math.max(
                bounds.size().x(), Math.max(bounds.size().y(), bounds.size().z()));
        if (longest > 60 || longest < 0.02) {
            throw new InputException(files.get(0) + ": " + warnings.get(0));
        }
        WheelFinder wheels = new WheelFinder(hull);
        double mass = DENSITY * Math.max(hull.silhouette(Vec3.X) * bounds.size().x(), 1e-3 * Math.pow(longest, 3));
        Stance stance = Stance.of(bounds, wheels.axles(), mass);

        List<Part> parts = new ArrayList<>();
        origins.forEach((piece, file) -> {
            progress.report("Packing " + piece.name(), 0.8);
            wheels.split(piece.mesh()).forEach((isWheel, mesh) -> {
                String partName = piece.name() + (isWheel && mesh != piece.mesh() ? " wheels" : "");
                parts.add(part(
                        Elements.freeName(Parameter.storable(partName), parts), mesh, file, isWheel, stance.shift()));
            });
        });
        Study study =
                Templates.study(Parameter.storable(name), parts, stance.car().vehicle("Base"), voxels);
        List<String> assumptions = new ArrayList<>();
        assumptions.add(Numbers.count(hull.mesh().triangleCount()) + " triangles in " + parts.size()
                + (parts.size() == 1 ? " part: " : " parts: ") + SizeCheck.describe(bounds) + ", frontal area "
                + Numbers.figure(hull.silhouette(Vec3.X)) + " m²");
        assumptions.addAll(stance.assumptions());
        assumptions.add("Drag: estimated from the shape, good to about ±25 %, on " + Numbers.count(voxels)
                + " evenly placed voxels. Set aero.cda if you know the drag area");
        study.setNotes("Assumed on import:\n" + String.join(".\n", assumptions.subList(1, assumptions.size())) + ".");
        return new MeshImport(study, List.copyOf(assumptions), warnings);
    }

    /** What suggests that meshes were read with the wrong unit or axes. */
    public static List<String> sizeWarnings(Bounds bounds, MeshAxes axes) {
        return SizeCheck.warnings(bounds, axes);
    }

    private static Part part(String name, Mesh mesh, Path file, boolean wheel, Vec3 shift) {
        MeshPart part = VoxdragFactory.eINSTANCE.createMeshPart();
        part.setName(name);
        part.setOrigin(Parameter.storable(String.valueOf(file.getFileName())));
        part.setWheel(wheel);
        // A shift beyond a part's range is put into the mesh itself.
        boolean far = shift.length() > 1000;
        part.setMesh(PackedMesh.of(far ? mesh.transformed(Transform.translation(shift)) : mesh));
        part.setX(far ? 0 : shift.x());
        part.setY(far ? 0 : shift.y());
        part.setZ(far ? 0 : shift.z());
        return part;
    }
}
