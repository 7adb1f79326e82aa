/** The workbench application: its window, its layout, and what it opens first. */
@NonNullByDefault
package org.voxdrag.app.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
