/** The changing state of a simulation: the body, the air's load on it, the wheels and the controller. */
@NonNullByDefault
package org.voxdrag.dynamics.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
