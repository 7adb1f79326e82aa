/** What the readers and writers of tables and of Unity's files share. */
@NonNullByDefault
package org.voxdrag.exchange.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
