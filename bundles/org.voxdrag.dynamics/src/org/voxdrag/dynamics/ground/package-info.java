/** Grounds that are generated: the proving ground, and rough roads. */
@NonNullByDefault
package org.voxdrag.dynamics.ground;

import org.eclipse.jdt.annotation.NonNullByDefault;
