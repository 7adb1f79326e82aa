/** Triangle meshes, the shapes that we can make from a few measures, and what is seen or hidden along a direction. */
@NonNullByDefault
package org.voxdrag.geometry;

import org.eclipse.jdt.annotation.NonNullByDefault;
