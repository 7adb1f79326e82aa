/** Delimited text and its numbers, for every table that is read. */
@NonNullByDefault
package org.voxdrag.model.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
