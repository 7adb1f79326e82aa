package org.voxdrag.ui.editor.internal.form;

import org.voxdrag.model.Element;
import org.voxdrag.model.rules.Parameter;

/** One row of a form: a parameter of an element of the study, under a heading. */
record Entry(String section, String label, Element owner, Parameter parameter) {}
