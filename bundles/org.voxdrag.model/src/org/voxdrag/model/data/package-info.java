/** Bulk values that the model holds whole rather than as an object for each item. All are immutable. */
@NonNullByDefault
package org.voxdrag.model.data;

import org.eclipse.jdt.annotation.NonNullByDefault;
