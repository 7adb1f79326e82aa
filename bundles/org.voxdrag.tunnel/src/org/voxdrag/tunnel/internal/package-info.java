/** Wind-tunnel runs in OpenFOAM: the case, its processes and its results. The dictionaries in {@code case} are templates. */
@NonNullByDefault
package org.voxdrag.tunnel.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
