/** The mesh design, the files of a case, and OpenFOAM's output. The dictionaries in {@code case} are templates. */
@NonNullByDefault
package org.voxdrag.tunnel.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
