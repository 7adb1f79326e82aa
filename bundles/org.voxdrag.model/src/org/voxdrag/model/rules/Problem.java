package org.voxdrag.model.rules;

import org.eclipse.emf.ecore.EObject;

/**
 * Something wrong or doubtful in a study.
 *
 * @param subject the element that the user should look at
 * @param isError whether it stops a run
 */
public record Problem(EObject subject, String message, boolean isError) {
    /** The place and the cause, in one line. */
    public String text() {
        return Elements.place(subject) + ": " + message;
    }
}
