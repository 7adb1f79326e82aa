/** Tests of everything that needs no display. Expected values come from closed forms or published measurements. */
@NonNullByDefault
package org.voxdrag.core.tests;

import org.eclipse.jdt.annotation.NonNullByDefault;
