package org.voxdrag.ui.editor.internal.form;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.voxdrag.model.Part;
import org.voxdrag.model.Shape;
import org.voxdrag.model.Study;
import org.voxdrag.model.VoxelGroup;
import org.voxdrag.model.rules.Elements;

/** A menu of ticks that chooses the parts of a group. With none ticked, the group takes the whole shape. */
final class PartsMenu {
    private PartsMenu() {}

    static void show(Control below, VoxelGroup group, Consumer<List<Part>> choose) {
        Menu menu = new Menu(below);
        item(menu, "The whole shape", group.getParts().isEmpty(), () -> choose.accept(List.of()));
        List<Shape> shapes = Elements.enclosing(group, Study.class)
                .<List<Shape>>map(Study::getShapes)
                .orElse(List.of());
        for (Shape shape : shapes) {
            new MenuItem(menu, SWT.SEPARATOR);
            for (Part part : shape.getParts()) {
                List<Part> toggled = new ArrayList<>(group.getParts());
                if (!toggled.remove(part)) {
                    toggled.add(part);
                }
                item(
                        menu,
                        (shapes.size() > 1 ? shape.getName() + ": " : "") + part.getName(),
                        group.getParts().contains(part),
                        () -> choose.accept(toggled));
            }
        }
        // The choice is delivered after the menu hides.
        menu.addListener(SWT.Hide, event -> menu.getDisplay().timerExec(1000, menu::dispose));
        menu.setVisible(true);
    }

    private static void item(Menu menu, String text, boolean ticked, Runnable action) {
        MenuItem item = new MenuItem(menu, SWT.CHECK);
        item.setText(LegacyActionTools.escapeMnemonics(text));
        item.setSelection(ticked);
        item.addListener(SWT.Selection, event -> action.run());
    }
}
