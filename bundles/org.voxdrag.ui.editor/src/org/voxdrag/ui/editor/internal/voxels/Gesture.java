package org.voxdrag.ui.editor.internal.voxels;

import org.eclipse.swt.graphics.GC;
import org.voxdrag.geometry.internal.space.Lens;

/** What one press, drag and release does. It shows its work as a draft, and commits that once, at its end. */
interface Gesture {
    void drag(Lens lens, int x, int y);

    /** @param dragged whether the pointer moved since the press */
    void finish(Lens lens, boolean dragged);

    default void paint(GC gc) {}
}
