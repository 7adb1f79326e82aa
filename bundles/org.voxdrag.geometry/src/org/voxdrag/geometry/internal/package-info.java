/** The readers of each mesh format, and what they share. */
@NonNullByDefault
package org.voxdrag.geometry.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
