/** Finds the wings that lifting voxels make up, and the regions of a part that are thin enough to lift. */
@NonNullByDefault
package org.voxdrag.aero.wing;

import org.eclipse.jdt.annotation.NonNullByDefault;
