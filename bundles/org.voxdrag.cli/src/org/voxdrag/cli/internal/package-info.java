/** The command line: one class for each command, and the options and output that they share. */
@NonNullByDefault
package org.voxdrag.cli.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
