/**
 */
package org.voxdrag.model.impl;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.voxdrag.model.Powertrain;
import org.voxdrag.model.VoxdragPackage;

/**
 * <!-- begin-user-doc -->
 * An implementation of the model object '<em><b>Powertrain</b></em>'.
 * <!-- end-user-doc -->
 * <p>
 * The following features are implemented:
 * </p>
 * <ul>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getDriveTorque <em>Drive Torque</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getPower <em>Power</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getBrakeTorque <em>Brake Torque</em>}</li>
 * </ul>
 *
 * @generated
 */
public class PowertrainImpl extends ElementImpl implements Powertrain {
	/**
	 * The default value of the '{@link #getDriveTorque() <em>Drive Torque</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDriveTorque()
	 * @generated
	 * @ordered
	 */
	protected static final double DRIVE_TORQUE_EDEFAULT = 750.0;

	/**
	 * The cached value of the '{@link #getDriveTorque() <em>Drive Torque</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDriveTorque()
	 * @generated
	 * @ordered
	 */
	protected double driveTorque = DRIVE_TORQUE_EDEFAULT;

	/**
	 * The default value of the '{@link #getPower() <em>Power</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPower()
	 * @generated
	 * @ordered
	 */
	protected static final double POWER_EDEFAULT = 90000.0;

	/**
	 * The cached value of the '{@link #getPower() <em>Power</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPower()
	 * @generated
	 * @ordered
	 */
	protected double power = POWER_EDEFAULT;

	/**
	 * The default value of the '{@link #getBrakeTorque() <em>Brake Torque</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBrakeTorque()
	 * @generated
	 * @ordered
	 */
	protected static final double BRAKE_TORQUE_EDEFAULT = 1200.0;

	/**
	 * The cached value of the '{@link #getBrakeTorque() <em>Brake Torque</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBrakeTorque()
	 * @generated
	 * @ordered
	 */
	protected double brakeTorque = BRAKE_TORQUE_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected PowertrainImpl() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return VoxdragPackage.Literals.POWERTRAIN;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getDriveTorque() {
		return driveTorque;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setDriveTorque(double newDriveTorque) {
		double oldDriveTorque = driveTorque;
		driveTorque = newDriveTorque;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__DRIVE_TORQUE, oldDriveTorque, driveTorque));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getPower() {
		return power;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setPower(double newPower) {
		double oldPower = power;
		power = newPower;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__POWER, oldPower, power));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getBrakeTorque() {
		return brakeTorque;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setBrakeTorque(double newBrakeTorque) {
		double oldBrakeTorque = brakeTorque;
		brakeTorque = newBrakeTorque;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__BRAKE_TORQUE, oldBrakeTorque, brakeTorque));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case VoxdragPackage.POWERTRAIN__DRIVE_TORQUE:
				return getDriveTorque();
			case VoxdragPackage.POWERTRAIN__POWER:
				return getPower();
			case VoxdragPackage.POWERTRAIN__BRAKE_TORQUE:
				return getBrakeTorque();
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
			case VoxdragPackage.POWERTRAIN__DRIVE_TORQUE:
				setDriveTorque((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__POWER:
				setPower((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__BRAKE_TORQUE:
				setBrakeTorque((Double)newValue);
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
			case VoxdragPackage.POWERTRAIN__DRIVE_TORQUE:
				setDriveTorque(DRIVE_TORQUE_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__POWER:
				setPower(POWER_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__BRAKE_TORQUE:
				setBrakeTorque(BRAKE_TORQUE_EDEFAULT);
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
			case VoxdragPackage.POWERTRAIN__DRIVE_TORQUE:
				return driveTorque != DRIVE_TORQUE_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__POWER:
				return power != POWER_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__BRAKE_TORQUE:
				return brakeTorque != BRAKE_TORQUE_EDEFAULT;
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
		result.append(" (driveTorque: ");
		result.append(driveTorque);
		result.append(", power: ");
		result.append(power);
		result.append(", brakeTorque: ");
		result.append(brakeTorque);
		result.append(')');
		return result.toString();
	}

} //PowertrainImpl
