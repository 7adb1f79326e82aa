/** The simulation view, and the thread that steps the solver in real time for it. */
@NonNullByDefault
package org.voxdrag.ui.simulation.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
