/** The table of results, and the export of the report. */
@NonNullByDefault
package org.voxdrag.ui.results.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
