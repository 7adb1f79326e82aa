/** The Properties view: forms that are made from the model's own description of each parameter. */
@NonNullByDefault
package org.voxdrag.ui.editor.internal.form;

import org.eclipse.jdt.annotation.NonNullByDefault;
