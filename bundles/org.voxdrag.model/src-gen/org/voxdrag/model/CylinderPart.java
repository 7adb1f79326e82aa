/**
 */
package org.voxdrag.model;


/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Cylinder Part</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A cylinder about its centre.
 * <!-- end-model-doc -->
 *
 *
 * @see org.voxdrag.model.VoxdragPackage#getCylinderPart()
 * @model annotation="urn:voxdrag:parameter label='Cylinder'"
 * @generated
 */
public interface CylinderPart extends RoundPart {
} // CylinderPart
