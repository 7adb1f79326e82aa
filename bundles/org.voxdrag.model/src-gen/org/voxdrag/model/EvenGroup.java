/**
 */
package org.voxdrag.model;


/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Even Group</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Voxels spread evenly over the wetted outside of the vehicle's shape. They are recomputed, never stored.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.voxdrag.model.EvenGroup#getCount <em>Count</em>}</li>
 *   <li>{@link org.voxdrag.model.EvenGroup#getDrag <em>Drag</em>}</li>
 *   <li>{@link org.voxdrag.model.EvenGroup#getPressure <em>Pressure</em>}</li>
 * </ul>
 *
 * @see org.voxdrag.model.VoxdragPackage#getEvenGroup()
 * @model annotation="urn:voxdrag:parameter label='Even group'"
 * @generated
 */
public interface EvenGroup extends VoxelGroup {
	/**
	 * Returns the value of the '<em><b>Count</b></em>' attribute.
	 * The default value is <code>"20000"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * About how many voxels to place.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Count</em>' attribute.
	 * @see #setCount(int)
	 * @see org.voxdrag.model.VoxdragPackage#getEvenGroup_Count()
	 * @model default="20000"
	 *        annotation="urn:voxdrag:parameter label='Voxels' section='Placement' key='voxels' unit='' min='8' max='1000000'"
	 * @generated
	 */
	int getCount();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.EvenGroup#getCount <em>Count</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Count</em>' attribute.
	 * @see #getCount()
	 * @generated
	 */
	void setCount(int value);

	/**
	 * Returns the value of the '<em><b>Drag</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Scales the force that opposes each voxel's motion.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Drag</em>' attribute.
	 * @see #setDrag(double)
	 * @see org.voxdrag.model.VoxdragPackage#getEvenGroup_Drag()
	 * @model default="1.0"
	 *        annotation="urn:voxdrag:parameter label='Drag coefficient' section='Placement' key='drag' unit='' min='0' max='100'"
	 * @generated
	 */
	double getDrag();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.EvenGroup#getDrag <em>Drag</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Drag</em>' attribute.
	 * @see #getDrag()
	 * @generated
	 */
	void setDrag(double value);

	/**
	 * Returns the value of the '<em><b>Pressure</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Scales the force along each voxel's normal, which gives lift and side force.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Pressure</em>' attribute.
	 * @see #setPressure(double)
	 * @see org.voxdrag.model.VoxdragPackage#getEvenGroup_Pressure()
	 * @model default="0.0"
	 *        annotation="urn:voxdrag:parameter label='Pressure coefficient' section='Placement' key='pressure' unit='' min='0' max='100'"
	 * @generated
	 */
	double getPressure();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.EvenGroup#getPressure <em>Pressure</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Pressure</em>' attribute.
	 * @see #getPressure()
	 * @generated
	 */
	void setPressure(double value);

} // EvenGroup
