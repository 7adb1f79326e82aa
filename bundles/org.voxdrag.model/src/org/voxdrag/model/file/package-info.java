/** Loads and saves the {@code .voxdrag} file. */
@NonNullByDefault
package org.voxdrag.model.file;

import org.eclipse.jdt.annotation.NonNullByDefault;
