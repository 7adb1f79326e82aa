/** Turns a moment of a drive into a scene: the vehicles, their forces and the road. Nothing here knows the screen. */
@NonNullByDefault
package org.voxdrag.ui.simulation.internal.stage;

import org.eclipse.jdt.annotation.NonNullByDefault;
