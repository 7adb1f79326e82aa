/** What the model holds as text (tables, tyre files and tunnel results), its readers, and the copying of elements. */
@NonNullByDefault
package org.voxdrag.model.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
