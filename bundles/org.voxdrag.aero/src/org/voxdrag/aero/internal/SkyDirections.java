package org.voxdrag.aero.internal;

import java.util.List;
import org.voxdrag.geometry.Vec3;

/** The lines along which a surface is looked at, to tell its outside from its inside. */
public final class SkyDirections {
    public static final int COUNT = 28;

    private SkyDirections() {}

    /** The three axes, along which ducts tend to run, then directions spread evenly over a half sphere. */
    public static Vec3 get(int index) {
        if (index < 3) {
            return List.of(Vec3.X, Vec3.Y, Vec3.Z)
                    .get(index)
                    .plus(new Vec3(0.007, 0.011, 0.013))
                    .unit();
        }
        int spread = COUNT - 3;
        // A stride that shares no factor with the count makes each few in a row look from all around.
        int i = (index - 3) * 11 % spread;
        double z = (i + 0.5) / spread;
        double angle = 0.6 + i * Math.PI * (3 - Math.sqrt(5));
        return new Vec3(Math.sqrt(1 - z * z) * Math.cos(angle), Math.sqrt(1 - z * z) * Math.sin(angle), z);
    }
}
