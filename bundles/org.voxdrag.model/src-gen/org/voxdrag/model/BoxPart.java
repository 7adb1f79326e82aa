/**
 */
package org.voxdrag.model;


/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Box Part</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A box about its centre. With one side of zero it is a thin plate.
 * <!-- end-model-doc -->
 *
 *
 * @see org.voxdrag.model.VoxdragPackage#getBoxPart()
 * @model annotation="urn:voxdrag:parameter label='Box'"
 * @generated
 */
public interface BoxPart extends Block {
} // BoxPart
