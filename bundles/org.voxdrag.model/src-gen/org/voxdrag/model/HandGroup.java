/**
 */
package org.voxdrag.model;

import org.voxdrag.model.data.VoxelTable;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Hand Group</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Voxels placed one by one.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.voxdrag.model.HandGroup#getVoxels <em>Voxels</em>}</li>
 * </ul>
 *
 * @see org.voxdrag.model.VoxdragPackage#getHandGroup()
 * @model annotation="urn:voxdrag:parameter label='Hand-placed group'"
 * @generated
 */
public interface HandGroup extends VoxelGroup {
	/**
	 * Returns the value of the '<em><b>Voxels</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The position, normal, area and coefficients of each voxel.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Voxels</em>' attribute.
	 * @see #setVoxels(VoxelTable)
	 * @see org.voxdrag.model.VoxdragPackage#getHandGroup_Voxels()
	 * @model dataType="org.voxdrag.model.VoxelTable" required="true"
	 * @generated
	 */
	VoxelTable getVoxels();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.HandGroup#getVoxels <em>Voxels</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Voxels</em>' attribute.
	 * @see #getVoxels()
	 * @generated
	 */
	void setVoxels(VoxelTable value);

} // HandGroup
