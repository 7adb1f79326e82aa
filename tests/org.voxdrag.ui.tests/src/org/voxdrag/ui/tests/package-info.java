/** Tests that use the real window, with real keys and a real pointer. */
@NonNullByDefault
package org.voxdrag.ui.tests;

import org.eclipse.jdt.annotation.NonNullByDefault;
