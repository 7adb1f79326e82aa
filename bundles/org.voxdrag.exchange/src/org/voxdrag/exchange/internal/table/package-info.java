/** Finds the header of a layout table in text or in a workbook, and reads and writes its rows. */
@NonNullByDefault
package org.voxdrag.exchange.internal.table;

import org.eclipse.jdt.annotation.NonNullByDefault;
