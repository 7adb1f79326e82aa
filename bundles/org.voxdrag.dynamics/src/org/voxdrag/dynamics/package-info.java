/** A rigid body on raycast wheels: its immutable settings, and the simulation that steps it. Everything is in SI units. */
@NonNullByDefault
package org.voxdrag.dynamics;

import org.eclipse.jdt.annotation.NonNullByDefault;
