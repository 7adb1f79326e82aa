/** Layouts as tables, and vehicles from and to Unity. */
@NonNullByDefault
package org.voxdrag.exchange;

import org.eclipse.jdt.annotation.NonNullByDefault;
