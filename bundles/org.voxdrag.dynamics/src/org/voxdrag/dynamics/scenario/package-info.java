/** The standard tests: what each one measures, how it is run, and what comes out. */
@NonNullByDefault
package org.voxdrag.dynamics.scenario;

import org.eclipse.jdt.annotation.NonNullByDefault;
