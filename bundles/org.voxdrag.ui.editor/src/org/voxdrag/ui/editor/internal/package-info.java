/** The study's editor, its tree, and the views and commands that change it. */
@NonNullByDefault
package org.voxdrag.ui.editor.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
