/**
 */
package org.voxdrag.model;


/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Ellipsoid Part</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * An ellipsoid about its centre; a sphere where the three extents are equal.
 * <!-- end-model-doc -->
 *
 *
 * @see org.voxdrag.model.VoxdragPackage#getEllipsoidPart()
 * @model annotation="urn:voxdrag:parameter label='Ellipsoid'"
 * @generated
 */
public interface EllipsoidPart extends Block {
} // EllipsoidPart
