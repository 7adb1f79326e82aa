package org.voxdrag.ui.internal.viewport;

/** The places that the camera can jump to. All but the last show no perspective. */
public enum Viewpoint {
    FRONT("Front", 0, 0),
    SIDE("Side", -90, 0),
    TOP("Top", -90, 90),
    PERSPECTIVE("Perspective", 0, 0);

    private final String label;
    final double azimuth;
    final double elevation;

    Viewpoint(String label, double azimuth, double elevation) {
        this.label = label;
        this.azimuth = Math.toRadians(azimuth);
        this.elevation = Math.toRadians(elevation);
    }

    public String label() {
        return label;
    }
}
