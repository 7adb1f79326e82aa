/** Charts on SWT canvases, which JFreeChart draws. */
@NonNullByDefault
package org.voxdrag.ui.internal.chart;

import org.eclipse.jdt.annotation.NonNullByDefault;
