/** What a scenario's values make of its ground. */
@NonNullByDefault
package org.voxdrag.model.ground;

import org.eclipse.jdt.annotation.NonNullByDefault;
