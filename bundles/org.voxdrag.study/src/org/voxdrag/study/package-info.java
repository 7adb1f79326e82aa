/** Turns the model into the solver's immutable inputs, and runs, compares and imports. The window and the command line both work through it. */
@NonNullByDefault
package org.voxdrag.study;

import org.eclipse.jdt.annotation.NonNullByDefault;
