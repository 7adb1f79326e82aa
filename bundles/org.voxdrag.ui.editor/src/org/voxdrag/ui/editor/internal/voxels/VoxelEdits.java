package org.voxdrag.ui.editor.internal.voxels;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.emf.common.command.Command;
import org.eclipse.emf.edit.command.AddCommand;
import org.eclipse.emf.edit.command.SetCommand;
import org.voxdrag.aero.Voxel;
import org.voxdrag.base.InputException;
import org.voxdrag.geometry.Bounds;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.HandGroup;
import org.voxdrag.model.Layout;
import org.voxdrag.model.VoxdragFactory;
import org.voxdrag.model.VoxdragPackage;
import org.voxdrag.model.data.VoxelColumn;
import org.voxdrag.model.data.VoxelTable;
import org.voxdrag.model.rules.Elements;
import org.voxdrag.model.rules.Units;
import org.voxdrag.ui.internal.StudyDocument;

/** Changes to hand-placed voxels, each as one step that can be undone. */
record VoxelEdits(StudyDocument document) {
    void set(VoxelRows.Row row, VoxelColumn column, String text) {
        HandGroup group = row.handGroup().orElseThrow();
        List<Voxel> voxels = group.getVoxels().voxels();
        voxels.set(row.index(), column.with(row.voxel(), Units.parse(text, column.unit(), column.unit())));
        document.execute("Edit voxel", List.of(replace(group, voxels)));
    }

    /**
     * Adds hand-placed copies of the rows, or with none a new voxel at the nose. They go to the group of the first row
     * or to the layout's first hand-placed group, which is made where there is none. Gives that group.
     */
    HandGroup add(List<VoxelRows.Row> like) {
        Layout layout = VoxelRows.layoutInView(document)
                .orElseThrow(() -> new InputException("There is no layout to add a voxel to."));
        List<Voxel> added = like.isEmpty()
                ? List.of(atNose())
                : like.stream().map(VoxelRows.Row::voxel).toList();
        Optional<HandGroup> existing = like.stream()
                .findFirst()
                .flatMap(VoxelRows.Row::handGroup)
                .or(() -> Elements.enclosing(document.selection(), HandGroup.class))
                .or(() -> layout.getGroups().stream()
                        .filter(HandGroup.class::isInstance)
                        .map(HandGroup.class::cast)
                        .findFirst());
        if (existing.isPresent()) {
            List<Voxel> voxels = Objects.requireNonNullElse(existing.get().getVoxels(), VoxelTable.EMPTY)
                    .voxels();
            voxels.addAll(added);
            document.execute("Add voxel", List.of(replace(existing.get(), voxels)));
            return existing.get();
        }
        HandGroup group = VoxdragFactory.eINSTANCE.createHandGroup();
        group.setName(Elements.freeName("By hand", layout.getGroups()));
        group.setVoxels(VoxelTable.of(added));
        Elements.assignIds(group, document.study());
        document.execute(
                "Add voxel",
                List.of(AddCommand.create(document.domain(), layout, VoxdragPackage.Literals.LAYOUT__GROUPS, group)));
        return group;
    }

    private Voxel atNose() {
        Bounds bounds = document.preview()
                .map(preview -> preview.coverage().hull().mesh().bounds())
                .orElse(Bounds.EMPTY);
        Vec3 nose = bounds.centre().plus(Vec3.X.times(bounds.size().x() / 2));
        return new Voxel(
                new Vec3(Math.ceil(100 * nose.x()) / 100, 0, Math.round(100 * nose.z()) / 100.0), Vec3.X, 0.01, 1, 0);
    }

    /** Deletes those of the rows that were placed by hand. */
    void delete(List<VoxelRows.Row> rows) {
        Map<HandGroup, BitSet> doomed = new LinkedHashMap<>();
        rows.forEach(row -> row.handGroup()
                .ifPresent(group ->
                        doomed.computeIfAbsent(group, key -> new BitSet()).set(row.index())));
        List<Command> commands = new ArrayList<>();
        doomed.forEach((group, gone) -> commands.add(replace(
                group,
                IntStream.range(0, group.getVoxels().size())
                        .filter(i -> !gone.get(i))
                        .mapToObj(group.getVoxels()::voxel)
                        .toList())));
        document.execute("Delete voxels", commands);
    }

    private Command replace(HandGroup group, List<Voxel> voxels) {
        return SetCommand.create(
                document.domain(), group, VoxdragPackage.Literals.HAND_GROUP__VOXELS, VoxelTable.of(voxels));
    }
}
