package org.voxdrag.study;

import org.voxdrag.model.RuleGroup;

/** What imported meshes become. */
public enum ImportAs {
    /** A road car, on the wheels that are found or guessed. */
    CAR,
    /** A body with no wheels, which is thrown. */
    BODY;

    /** Sets a new group's coefficients to those that suit it. */
    public <T extends RuleGroup> T prepare(T group) {
        if (this == BODY) {
            group.setDrag(BodyImport.DRAG);
            group.setPressure(BodyImport.PRESSURE);
        }
        return group;
    }
}
