/** The hot loops: the force kernels over plain arrays, the shadows that weight them, and the sampling of a surface. */
@NonNullByDefault
package org.voxdrag.aero.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
