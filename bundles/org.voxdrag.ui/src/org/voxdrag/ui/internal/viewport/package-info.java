/** The 3D picture of a vehicle on an SWT canvas, shared by the editor and the simulation view. */
@NonNullByDefault
package org.voxdrag.ui.internal.viewport;

import org.eclipse.jdt.annotation.NonNullByDefault;
