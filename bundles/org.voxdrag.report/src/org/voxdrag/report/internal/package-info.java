/** One class for each sheet of the workbook, and the styles and charts that they share. */
@NonNullByDefault
package org.voxdrag.report.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
