package org.voxdrag.dynamics.internal;

import org.joml.Vector3d;

/** Where one wheel meets the ground as it moves along its strut, which is the body's z axis. Vectors are in body axes. */
abstract class Footing {
    /** The compression at which the wheel would just touch the ground; minus infinity where it would not. */
    double reach;
    /** Of the ground, and of length 1. */
    final Vector3d normal = new Vector3d();
    /** From the wheel's lowest point on the strut's line to where it touches. */
    final Vector3d offset = new Vector3d();
    /** What multiplies the tyre's grip. */
    double grip;
    /** Whether the wheel stands on a sharp edge, around which a tyre gives way. */
    boolean onEdge;

    /** Finds all of these from where the body now is, as far as a distance under the wheel's full droop, in m. */
    abstract void cast(double beyond);

    /** How far the tyre can be squashed beyond the bump stop, in m. */
    abstract double mostSquash();
}
