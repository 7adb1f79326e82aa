/** The wind tunnel in the window. */
@NonNullByDefault
package org.voxdrag.ui.tunnel.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
