/** The readers of height maps. */
@NonNullByDefault
package org.voxdrag.formats.heights;

import org.eclipse.jdt.annotation.NonNullByDefault;
