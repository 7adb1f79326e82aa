package org.voxdrag.ui.simulation.internal.scene;

import org.voxdrag.ui.viewport.CameraPlacement;

/** The ways that the camera follows the vehicle. */
public enum CameraMode {
    CHASE("Chase", new CameraPlacement(170, 12, 2, false), 0.3),
    ORBIT("Orbit", new CameraPlacement(50, 20, 1.9, false), Double.POSITIVE_INFINITY),
    SIDE("Side", new CameraPlacement(-90, 5, 1.8, false), 0.1),
    TOP("Top", new CameraPlacement(-90, 90, 5, true), Double.POSITIVE_INFINITY);

    private final String label;
    private final CameraPlacement placement;

    /** How long it takes to swing after the vehicle, in s. The lag shows a turn. */
    final double lag;

    CameraMode(String label, CameraPlacement placement, double lag) {
        this.label = label;
        this.placement = placement;
        this.lag = lag;
    }

    public String label() {
        return label;
    }

    public CameraPlacement placement() {
        return placement;
    }

    public CameraMode next() {
        return values()[(ordinal() + 1) % values().length];
    }
}
