/** The table of voxels. */
@NonNullByDefault
package org.voxdrag.ui.editor.internal.voxels;

import org.eclipse.jdt.annotation.NonNullByDefault;
