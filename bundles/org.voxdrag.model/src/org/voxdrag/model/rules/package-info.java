/** What the model means: its parameters with their units and ranges, how configurations resolve, and what is valid. */
@NonNullByDefault
package org.voxdrag.model.rules;

import org.eclipse.jdt.annotation.NonNullByDefault;
