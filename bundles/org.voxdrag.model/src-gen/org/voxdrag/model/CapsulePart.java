/**
 */
package org.voxdrag.model;


/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Capsule Part</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A cylinder with rounded ends, about its centre.
 * <!-- end-model-doc -->
 *
 *
 * @see org.voxdrag.model.VoxdragPackage#getCapsulePart()
 * @model annotation="urn:voxdrag:parameter label='Capsule'"
 * @generated
 */
public interface CapsulePart extends RoundPart {
} // CapsulePart
