/** Reads users' mesh files. Each format has one reader, and {@code MeshFiles} chooses among them. */
@NonNullByDefault
package org.voxdrag.geometry.io;

import org.eclipse.jdt.annotation.NonNullByDefault;
