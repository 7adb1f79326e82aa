package org.voxdrag.study;

import java.util.List;
import org.voxdrag.aero.AeroBody;

/** A layout placed on a hull, before it is scaled to any source. */
public record Coverage(Hull hull, AeroBody body, List<Coverage.Group> groups) {
    /** The voxels of one group, which are a run of the layout's. */
    public record Group(String id, int first, int count) {}
}
