package org.voxdrag.ui.editor.internal.voxels;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.voxdrag.aero.Voxel;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Numbers;
import org.voxdrag.model.HandGroup;
import org.voxdrag.model.data.VoxelColumn;
import org.voxdrag.ui.internal.DeskView;
import org.voxdrag.ui.internal.Icons;
import org.voxdrag.ui.internal.RunAction;

/** Lists the voxels in view. Those placed by hand can be edited, added and deleted. */
public final class VoxelsView extends DeskView {
    private static final List<VoxelColumn> COLUMNS = List.of(VoxelColumn.values());

    private final Action add = new RunAction("Add a voxel", "add", () -> add(List.of()));
    private final Action duplicate =
            new RunAction("Duplicate the selected voxels, as hand-placed ones", "duplicate", () -> add(selected()));
    private final Action delete =
            new RunAction("Delete the selected voxels", "delete", () -> edits().delete(selected()));
    private @Nullable Table table;
    private @Nullable CellInput input;
    private @Nullable Label status;
    private VoxelRows rows = VoxelRows.NONE;

    private Table table() {
        return Objects.requireNonNull(table);
    }

    private VoxelEdits edits() {
        return new VoxelEdits(desk.document().orElseThrow());
    }

    @Override
    protected void create(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Table made = new Table(parent, SWT.VIRTUAL | SWT.MULTI | SWT.FULL_SELECTION);
        table = made;
        input = new CellInput(made);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(made);
        made.setHeaderVisible(true);
        made.setLinesVisible(true);
        new TableColumn(made, SWT.LEFT).setText("Group");
        for (VoxelColumn column : COLUMNS) {
            new TableColumn(made, SWT.RIGHT)
                    .setText(column.key() + (column.unit().isEmpty() ? "" : " (" + column.unit() + ")"));
        }
        made.addListener(SWT.Resize, event -> shareWidth());
        made.addListener(SWT.SetData, event -> {
            // GTK also asks for rows that it is in the middle of removing.
            if (event.index >= 0 && event.index < rows.size()) {
                fill((TableItem) event.item, rows.row(event.index));
            }
        });
        made.addListener(SWT.Selection, event -> selectionChanged());
        made.addListener(SWT.MouseUp, this::click);
        made.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.DEL && delete.isEnabled()) {
                delete.run();
            } else if ((event.keyCode == SWT.F2 || event.keyCode == SWT.CR) && made.getSelectionIndex() >= 0) {
                edit(made.getSelectionIndex(), 0);
            }
        });
        Label line = new Label(parent, SWT.NONE);
        GridDataFactory.fillDefaults().indent(8, 3).hint(100, SWT.DEFAULT).applyTo(line);
        status = line;
        List.of(add, duplicate, delete).forEach(getViewSite().getActionBars().getToolBarManager()::add);
    }

    private void shareWidth() {
        int width = table().getClientArea().width - 14;
        int used = 0;
        for (int c = 1; c < table().getColumnCount(); c++) {
            TableColumn column = table().getColumn(c);
            column.setWidth(Math.max(
                    Math.max(56, (width - 220) / COLUMNS.size()),
                    8 * column.getText().length() + 8));
            used += column.getWidth();
        }
        table().getColumn(0).setWidth(Math.max(90, width - used));
    }

    private static void fill(TableItem item, VoxelRows.Row row) {
        Voxel voxel = row.voxel();
        item.setText(0, row.run().name());
        for (int c = 0; c < COLUMNS.size(); c++) {
            double value = COLUMNS.get(c).of(voxel);
            item.setText(
                    c + 1,
                    Numbers.rounded(
                            COLUMNS.get(c) == VoxelColumn.AREA ? value : Math.rint(1000 * value) / 1000,
                            COLUMNS.get(c) == VoxelColumn.AREA ? 3 : 7));
        }
        item.setForeground(row.handGroup().isPresent() ? null : Icons.QUIET);
    }

    private List<VoxelRows.Row> selected() {
        return Arrays.stream(table().getSelectionIndices()).mapToObj(rows::row).toList();
    }

    private void selectionChanged() {
        List<VoxelRows.Row> selected = selected();
        duplicate.setEnabled(!selected.isEmpty());
        delete.setEnabled(selected.stream().anyMatch(row -> row.handGroup().isPresent()));
        desk.document()
                .ifPresent(document -> document.mark(
                        selected.stream().map(row -> row.voxel().position()).toList()));
    }

    private void click(Event event) {
        TableItem item = table().getItem(new Point(event.x, event.y));
        if (item != null && event.button == 1 && (event.stateMask & SWT.MODIFIER_MASK) == 0) {
            IntStream.range(0, COLUMNS.size())
                    .filter(c -> item.getBounds(c + 1).contains(event.x, event.y))
                    .findFirst()
                    .ifPresent(c -> edit(table().indexOf(item), c));
        }
    }

    private void edit(int index, int column) {
        VoxelRows.Row row = rows.row(index);
        if (row.handGroup().isEmpty()) {
            say(
                    "A rule places this voxel, so it cannot be edited. Add or duplicate one to place it by hand.",
                    Icons.QUIET);
            return;
        }
        Objects.requireNonNull(input)
                .open(
                        index,
                        column + 1,
                        Numbers.plain(COLUMNS.get(column).of(row.voxel())),
                        text -> {
                            try {
                                edits().set(row, COLUMNS.get(column), text);
                                return true;
                            } catch (InputException e) {
                                say(
                                        "Not changed: " + COLUMNS.get(column).key() + ": " + e.getMessage() + ".",
                                        Icons.WORSE);
                                return false;
                            }
                        },
                        step -> edit(index, Math.floorMod(column + step, COLUMNS.size())));
    }

    private void add(List<VoxelRows.Row> like) {
        desk.attempt("Add Voxel", () -> {
            HandGroup group = edits().add(like);
            if (rows.lastRowOf(group) < 0) {
                edits().document().select(group);
            }
            table().setSelection(rows.lastRowOf(group));
            selectionChanged();
        });
    }

    private void say(String text, Color colour) {
        Objects.requireNonNull(status).setText(LegacyActionTools.escapeMnemonics(text));
        Objects.requireNonNull(status).setForeground(colour);
    }

    @Override
    protected void refresh() {
        VoxelRows next = desk.document().map(VoxelRows::of).orElse(VoxelRows.NONE);
        add.setEnabled(desk.document().isPresent());
        if (next.equals(rows) && next != VoxelRows.NONE) {
            return;
        }
        boolean sameRows = next.size() == rows.size()
                && next.runs().stream()
                        .map(VoxelRows.Run::group)
                        .toList()
                        .equals(rows.runs().stream().map(VoxelRows.Run::group).toList());
        rows = next;
        if (!sameRows) {
            Objects.requireNonNull(input).close();
            table().removeAll();
            table().setItemCount(rows.size());
        }
        table().clearAll();
        String listed = rows.size() < rows.total() ? ", of which " + Numbers.count(rows.size()) + " are listed" : "";
        say(
                Numbers.count(rows.total()) + " voxels" + listed
                        + ". Click a number to edit it; grey rows are placed by a rule.",
                Icons.QUIET);
        selectionChanged();
    }

    @Override
    public void setFocus() {
        table().setFocus();
    }
}
