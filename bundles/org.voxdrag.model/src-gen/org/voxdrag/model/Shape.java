/**
 */
package org.voxdrag.model;

import org.eclipse.emf.common.util.EList;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Shape</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A body made of parts, in vehicle axes: x forward, y left, z up, with the ground at rest at z = 0.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.voxdrag.model.Shape#getParts <em>Parts</em>}</li>
 * </ul>
 *
 * @see org.voxdrag.model.VoxdragPackage#getShape()
 * @model annotation="urn:voxdrag:parameter label='Shape'"
 * @generated
 */
public interface Shape extends Named {
	/**
	 * Returns the value of the '<em><b>Parts</b></em>' containment reference list.
	 * The list contents are of type {@link org.voxdrag.model.Part}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The pieces of the body; they may overlap.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Parts</em>' containment reference list.
	 * @see org.voxdrag.model.VoxdragPackage#getShape_Parts()
	 * @model containment="true"
	 * @generated
	 */
	EList<Part> getParts();

} // Shape
