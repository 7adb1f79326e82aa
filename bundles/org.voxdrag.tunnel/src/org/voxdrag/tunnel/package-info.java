/** Wind-tunnel runs in OpenFOAM: the case, its processes and its results. */
@NonNullByDefault
package org.voxdrag.tunnel;

import org.eclipse.jdt.annotation.NonNullByDefault;
