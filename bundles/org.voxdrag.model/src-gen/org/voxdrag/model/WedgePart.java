/**
 */
package org.voxdrag.model;


/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Wedge Part</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A wedge about the centre of its box, with its thin edge at the front and bottom.
 * <!-- end-model-doc -->
 *
 *
 * @see org.voxdrag.model.VoxdragPackage#getWedgePart()
 * @model annotation="urn:voxdrag:parameter label='Wedge'"
 * @generated
 */
public interface WedgePart extends Block {
} // WedgePart
