package org.voxdrag.render;

/**
 * The colours of what surrounds the vehicle, as 0xRRGGBB.
 *
 * @param daylight multiplies the colours that a ground has of its own
 */
public record Backdrop(int sky, int road, int grid, double daylight) {
    public static final Backdrop LIGHT = new Backdrop(0xE9EFF5, 0xCCD4DB, 0x000000, 1);
    public static final Backdrop DARK = new Backdrop(0x20252B, 0x3A424B, 0xC8D2DC, 0.6);
}
