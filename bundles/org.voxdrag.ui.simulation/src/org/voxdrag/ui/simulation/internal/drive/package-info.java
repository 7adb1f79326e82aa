/** A drive in real time, and its recording. Nothing here knows the screen. */
@NonNullByDefault
package org.voxdrag.ui.simulation.internal.drive;

import org.eclipse.jdt.annotation.NonNullByDefault;
