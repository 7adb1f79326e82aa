/** The Excel report of a comparison. */
@NonNullByDefault
package org.voxdrag.report;

import org.eclipse.jdt.annotation.NonNullByDefault;
