/** Small things that every bundle needs: limits, number formats, text, colours and safe writing. */
@NonNullByDefault
package org.voxdrag.base.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
