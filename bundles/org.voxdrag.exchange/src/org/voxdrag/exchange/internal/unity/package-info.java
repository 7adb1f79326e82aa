/** Reads Unity's text assets into a study, and holds the data and the scripts that go back to Unity. */
@NonNullByDefault
package org.voxdrag.exchange.internal.unity;

import org.eclipse.jdt.annotation.NonNullByDefault;
