/** Voxels, where they are placed, and the force and torque that the air puts on them. */
@NonNullByDefault
package org.voxdrag.aero;

import org.eclipse.jdt.annotation.NonNullByDefault;
