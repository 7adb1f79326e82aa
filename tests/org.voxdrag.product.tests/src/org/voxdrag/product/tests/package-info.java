/** Tests of the built product, through its launcher and with no display. */
@NonNullByDefault
package org.voxdrag.product.tests;

import org.eclipse.jdt.annotation.NonNullByDefault;
