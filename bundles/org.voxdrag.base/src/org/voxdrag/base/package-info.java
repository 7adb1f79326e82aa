/** What every layer shares: errors in users' input, progress, safe writing, and how numbers and colours are shown. */
@NonNullByDefault
package org.voxdrag.base;

import org.eclipse.jdt.annotation.NonNullByDefault;
