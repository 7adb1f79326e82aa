/** What every part of the window shares: the open studies, their previews, background work, prompts and icons. */
@NonNullByDefault
package org.voxdrag.ui.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
