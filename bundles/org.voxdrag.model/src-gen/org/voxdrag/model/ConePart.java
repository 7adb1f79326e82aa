/**
 */
package org.voxdrag.model;


/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Cone Part</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A cone about the middle of its axis, with its tip forward.
 * <!-- end-model-doc -->
 *
 *
 * @see org.voxdrag.model.VoxdragPackage#getConePart()
 * @model annotation="urn:voxdrag:parameter label='Cone'"
 * @generated
 */
public interface ConePart extends RoundPart {
} // ConePart
