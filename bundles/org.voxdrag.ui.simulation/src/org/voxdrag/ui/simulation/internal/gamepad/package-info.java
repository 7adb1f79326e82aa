/** Reads gamepads through SDL. Nothing here knows the screen. */
@NonNullByDefault
package org.voxdrag.ui.simulation.internal.gamepad;

import org.eclipse.jdt.annotation.NonNullByDefault;
