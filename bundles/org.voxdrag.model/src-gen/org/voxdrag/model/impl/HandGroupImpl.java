/**
 */
package org.voxdrag.model.impl;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.voxdrag.model.HandGroup;
import org.voxdrag.model.VoxdragPackage;

import org.voxdrag.model.data.VoxelTable;

/**
 * <!-- begin-user-doc -->
 * An implementation of the model object '<em><b>Hand Group</b></em>'.
 * <!-- end-user-doc -->
 * <p>
 * The following features are implemented:
 * </p>
 * <ul>
 *   <li>{@link org.voxdrag.model.impl.HandGroupImpl#getVoxels <em>Voxels</em>}</li>
 * </ul>
 *
 * @generated
 */
public class HandGroupImpl extends VoxelGroupImpl implements HandGroup {
	/**
	 * The default value of the '{@link #getVoxels() <em>Voxels</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getVoxels()
	 * @generated
	 * @ordered
	 */
	protected static final VoxelTable VOXELS_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getVoxels() <em>Voxels</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getVoxels()
	 * @generated
	 * @ordered
	 */
	protected VoxelTable voxels = VOXELS_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected HandGroupImpl() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return VoxdragPackage.Literals.HAND_GROUP;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public VoxelTable getVoxels() {
		return voxels;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setVoxels(VoxelTable newVoxels) {
		VoxelTable oldVoxels = voxels;
		voxels = newVoxels;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.HAND_GROUP__VOXELS, oldVoxels, voxels));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case VoxdragPackage.HAND_GROUP__VOXELS:
				return getVoxels();
		}
		return super.eGet(featureID, resolve, coreType);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void eSet(int featureID, Object newValue) {
		switch (featureID) {
			case VoxdragPackage.HAND_GROUP__VOXELS:
				setVoxels((VoxelTable)newValue);
				return;
		}
		super.eSet(featureID, newValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void eUnset(int featureID) {
		switch (featureID) {
			case VoxdragPackage.HAND_GROUP__VOXELS:
				setVoxels(VOXELS_EDEFAULT);
				return;
		}
		super.eUnset(featureID);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public boolean eIsSet(int featureID) {
		switch (featureID) {
			case VoxdragPackage.HAND_GROUP__VOXELS:
				return VOXELS_EDEFAULT == null ? voxels != null : !VOXELS_EDEFAULT.equals(voxels);
		}
		return super.eIsSet(featureID);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String toString() {
		if (eIsProxy()) return super.toString();

		StringBuilder result = new StringBuilder(super.toString());
		result.append(" (voxels: ");
		result.append(voxels);
		result.append(')');
		return result.toString();
	}

} //HandGroupImpl
