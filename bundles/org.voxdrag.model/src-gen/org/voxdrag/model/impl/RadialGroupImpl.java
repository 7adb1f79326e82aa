/**
 */
package org.voxdrag.model.impl;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.voxdrag.model.RadialGroup;
import org.voxdrag.model.VoxdragPackage;

/**
 * <!-- begin-user-doc -->
 * An implementation of the model object '<em><b>Radial Group</b></em>'.
 * <!-- end-user-doc -->
 * <p>
 * The following features are implemented:
 * </p>
 * <ul>
 *   <li>{@link org.voxdrag.model.impl.RadialGroupImpl#getResolution <em>Resolution</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.RadialGroupImpl#getMaxDistance <em>Max Distance</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.RadialGroupImpl#isNormalised <em>Normalised</em>}</li>
 * </ul>
 *
 * @generated
 */
public class RadialGroupImpl extends RuleGroupImpl implements RadialGroup {
	/**
	 * The default value of the '{@link #getResolution() <em>Resolution</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getResolution()
	 * @generated
	 * @ordered
	 */
	protected static final int RESOLUTION_EDEFAULT = 2;

	/**
	 * The cached value of the '{@link #getResolution() <em>Resolution</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getResolution()
	 * @generated
	 * @ordered
	 */
	protected int resolution = RESOLUTION_EDEFAULT;

	/**
	 * The default value of the '{@link #getMaxDistance() <em>Max Distance</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMaxDistance()
	 * @generated
	 * @ordered
	 */
	protected static final double MAX_DISTANCE_EDEFAULT = 10.0;

	/**
	 * The cached value of the '{@link #getMaxDistance() <em>Max Distance</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMaxDistance()
	 * @generated
	 * @ordered
	 */
	protected double maxDistance = MAX_DISTANCE_EDEFAULT;

	/**
	 * The default value of the '{@link #isNormalised() <em>Normalised</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isNormalised()
	 * @generated
	 * @ordered
	 */
	protected static final boolean NORMALISED_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isNormalised() <em>Normalised</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isNormalised()
	 * @generated
	 * @ordered
	 */
	protected boolean normalised = NORMALISED_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected RadialGroupImpl() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return VoxdragPackage.Literals.RADIAL_GROUP;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public int getResolution() {
		return resolution;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setResolution(int newResolution) {
		int oldResolution = resolution;
		resolution = newResolution;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.RADIAL_GROUP__RESOLUTION, oldResolution, resolution));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getMaxDistance() {
		return maxDistance;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setMaxDistance(double newMaxDistance) {
		double oldMaxDistance = maxDistance;
		maxDistance = newMaxDistance;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.RADIAL_GROUP__MAX_DISTANCE, oldMaxDistance, maxDistance));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public boolean isNormalised() {
		return normalised;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setNormalised(boolean newNormalised) {
		boolean oldNormalised = normalised;
		normalised = newNormalised;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.RADIAL_GROUP__NORMALISED, oldNormalised, normalised));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case VoxdragPackage.RADIAL_GROUP__RESOLUTION:
				return getResolution();
			case VoxdragPackage.RADIAL_GROUP__MAX_DISTANCE:
				return getMaxDistance();
			case VoxdragPackage.RADIAL_GROUP__NORMALISED:
				return isNormalised();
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
			case VoxdragPackage.RADIAL_GROUP__RESOLUTION:
				setResolution((Integer)newValue);
				return;
			case VoxdragPackage.RADIAL_GROUP__MAX_DISTANCE:
				setMaxDistance((Double)newValue);
				return;
			case VoxdragPackage.RADIAL_GROUP__NORMALISED:
				setNormalised((Boolean)newValue);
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
			case VoxdragPackage.RADIAL_GROUP__RESOLUTION:
				setResolution(RESOLUTION_EDEFAULT);
				return;
			case VoxdragPackage.RADIAL_GROUP__MAX_DISTANCE:
				setMaxDistance(MAX_DISTANCE_EDEFAULT);
				return;
			case VoxdragPackage.RADIAL_GROUP__NORMALISED:
				setNormalised(NORMALISED_EDEFAULT);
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
			case VoxdragPackage.RADIAL_GROUP__RESOLUTION:
				return resolution != RESOLUTION_EDEFAULT;
			case VoxdragPackage.RADIAL_GROUP__MAX_DISTANCE:
				return maxDistance != MAX_DISTANCE_EDEFAULT;
			case VoxdragPackage.RADIAL_GROUP__NORMALISED:
				return normalised != NORMALISED_EDEFAULT;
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
		result.append(" (resolution: ");
		result.append(resolution);
		result.append(", maxDistance: ");
		result.append(maxDistance);
		result.append(", normalised: ");
		result.append(normalised);
		result.append(')');
		return result.toString();
	}

} //RadialGroupImpl
