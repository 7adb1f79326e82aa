package org.voxdrag.ui.results.internal;

import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Control;
import org.voxdrag.study.Comparison;

/** One tab of the comparison. */
interface ComparisonPage {
    Control control();

    void show(Comparison comparison);

    /** What it shows, as rows of cells for a spreadsheet. */
    List<List<String>> cells();

    /** Its chart or charts as a picture, where it has any. */
    default Optional<java.awt.image.BufferedImage> picture() {
        return Optional.empty();
    }

    /** Scrolls to a vehicle, where it may be out of sight. */
    default void reveal(int vehicle) {}
}
