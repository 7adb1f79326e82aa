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
 *   <li>{@link org.voxdrag.model.impl.HandGroupImpl#isShadows <em>Shadows</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.HandGroupImpl#getOrigin <em>Origin</em>}</li>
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
	 * The default value of the '{@link #isShadows() <em>Shadows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isShadows()
	 * @generated
	 * @ordered
	 */
	protected static final boolean SHADOWS_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isShadows() <em>Shadows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isShadows()
	 * @generated
	 * @ordered
	 */
	protected boolean shadows = SHADOWS_EDEFAULT;

	/**
	 * The default value of the '{@link #getOrigin() <em>Origin</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOrigin()
	 * @generated
	 * @ordered
	 */
	protected static final String ORIGIN_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getOrigin() <em>Origin</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOrigin()
	 * @generated
	 * @ordered
	 */
	protected String origin = ORIGIN_EDEFAULT;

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
	public boolean isShadows() {
		return shadows;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setShadows(boolean newShadows) {
		boolean oldShadows = shadows;
		shadows = newShadows;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.HAND_GROUP__SHADOWS, oldShadows, shadows));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String getOrigin() {
		return origin;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setOrigin(String newOrigin) {
		String oldOrigin = origin;
		origin = newOrigin;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.HAND_GROUP__ORIGIN, oldOrigin, origin));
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
			case VoxdragPackage.HAND_GROUP__SHADOWS:
				return isShadows();
			case VoxdragPackage.HAND_GROUP__ORIGIN:
				return getOrigin();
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
			case VoxdragPackage.HAND_GROUP__SHADOWS:
				setShadows((Boolean)newValue);
				return;
			case VoxdragPackage.HAND_GROUP__ORIGIN:
				setOrigin((String)newValue);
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
			case VoxdragPackage.HAND_GROUP__SHADOWS:
				setShadows(SHADOWS_EDEFAULT);
				return;
			case VoxdragPackage.HAND_GROUP__ORIGIN:
				setOrigin(ORIGIN_EDEFAULT);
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
			case VoxdragPackage.HAND_GROUP__SHADOWS:
				return shadows != SHADOWS_EDEFAULT;
			case VoxdragPackage.HAND_GROUP__ORIGIN:
				return ORIGIN_EDEFAULT == null ? origin != null : !ORIGIN_EDEFAULT.equals(origin);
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
		result.append(", shadows: ");
		result.append(shadows);
		result.append(", origin: ");
		result.append(origin);
		result.append(')');
		return result.toString();
	}

} //HandGroupImpl
