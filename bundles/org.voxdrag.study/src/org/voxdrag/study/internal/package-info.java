/** The mapping from model to solver, the cache behind it, and the guesses that an import makes. */
@NonNullByDefault
package org.voxdrag.study.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
