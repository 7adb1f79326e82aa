package org.voxdrag.ui.editor.internal.voxels;

import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.TableEditor;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;

/** A text box over one cell of a table. Enter or leaving it commits, Escape cancels, and Tab goes to the next cell. */
final class CellInput {
    private final Table table;
    private final TableEditor editor;

    CellInput(Table table) {
        this.table = table;
        editor = new TableEditor(table);
        editor.grabHorizontal = true;
    }

    /**
     * @param commit takes the text, and says whether it was good
     * @param move is given 1 or -1 on Tab or Shift+Tab
     */
    void open(int row, int column, String value, Predicate<String> commit, IntConsumer move) {
        close();
        Text text = new Text(table, SWT.RIGHT);
        text.setText(value);
        text.selectAll();
        Predicate<Boolean> finish = leaving -> {
            if (editor.getEditor() != text) {
                return false;
            }
            String typed = text.getText();
            // The commit refreshes the table, which must not find this box still open.
            editor.setEditor(null);
            boolean good = typed.equals(value) || commit.test(typed);
            if (good || leaving) {
                remove(text);
            } else {
                editor.setEditor(text, table.getItem(row), column);
            }
            return good;
        };
        text.addListener(SWT.DefaultSelection, event -> finish.test(false));
        text.addListener(SWT.FocusOut, event -> finish.test(true));
        text.addListener(SWT.Traverse, event -> {
            if (event.detail == SWT.TRAVERSE_ESCAPE) {
                event.doit = false;
                close();
            } else if (event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS) {
                int step = event.detail == SWT.TRAVERSE_TAB_NEXT ? 1 : -1;
                event.detail = SWT.TRAVERSE_NONE;
                if (finish.test(false)) {
                    move.accept(step);
                }
            }
        });
        editor.setEditor(text, table.getItem(row), column);
        text.setFocus();
    }

    void close() {
        Control open = editor.getEditor();
        editor.setEditor(null);
        if (open != null) {
            remove(open);
        }
    }

    private void remove(Control box) {
        if (!box.isDisposed()) {
            if (box.isFocusControl()) {
                table.setFocus();
            }
            box.setVisible(false);
            box.getDisplay().asyncExec(box::dispose);
        }
    }
}
