/** Tests of the built product, through its launcher. */
@NonNullByDefault
package org.voxdrag.product.tests;

import org.eclipse.jdt.annotation.NonNullByDefault;
