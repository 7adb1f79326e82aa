/**
 */
package org.voxdrag.model.impl;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.voxdrag.model.RuleGroup;
import org.voxdrag.model.VoxdragPackage;

/**
 * <!-- begin-user-doc -->
 * An implementation of the model object '<em><b>Rule Group</b></em>'.
 * <!-- end-user-doc -->
 * <p>
 * The following features are implemented:
 * </p>
 * <ul>
 *   <li>{@link org.voxdrag.model.impl.RuleGroupImpl#getDrag <em>Drag</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.RuleGroupImpl#getPressure <em>Pressure</em>}</li>
 * </ul>
 *
 * @generated
 */
public abstract class RuleGroupImpl extends VoxelGroupImpl implements RuleGroup {
	/**
	 * The default value of the '{@link #getDrag() <em>Drag</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDrag()
	 * @generated
	 * @ordered
	 */
	protected static final double DRAG_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getDrag() <em>Drag</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDrag()
	 * @generated
	 * @ordered
	 */
	protected double drag = DRAG_EDEFAULT;

	/**
	 * The default value of the '{@link #getPressure() <em>Pressure</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPressure()
	 * @generated
	 * @ordered
	 */
	protected static final double PRESSURE_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getPressure() <em>Pressure</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPressure()
	 * @generated
	 * @ordered
	 */
	protected double pressure = PRESSURE_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected RuleGroupImpl() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return VoxdragPackage.Literals.RULE_GROUP;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getDrag() {
		return drag;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setDrag(double newDrag) {
		double oldDrag = drag;
		drag = newDrag;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.RULE_GROUP__DRAG, oldDrag, drag));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getPressure() {
		return pressure;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setPressure(double newPressure) {
		double oldPressure = pressure;
		pressure = newPressure;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.RULE_GROUP__PRESSURE, oldPressure, pressure));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case VoxdragPackage.RULE_GROUP__DRAG:
				return getDrag();
			case VoxdragPackage.RULE_GROUP__PRESSURE:
				return getPressure();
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
			case VoxdragPackage.RULE_GROUP__DRAG:
				setDrag((Double)newValue);
				return;
			case VoxdragPackage.RULE_GROUP__PRESSURE:
				setPressure((Double)newValue);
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
			case VoxdragPackage.RULE_GROUP__DRAG:
				setDrag(DRAG_EDEFAULT);
				return;
			case VoxdragPackage.RULE_GROUP__PRESSURE:
				setPressure(PRESSURE_EDEFAULT);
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
			case VoxdragPackage.RULE_GROUP__DRAG:
				return drag != DRAG_EDEFAULT;
			case VoxdragPackage.RULE_GROUP__PRESSURE:
				return pressure != PRESSURE_EDEFAULT;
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
		result.append(" (drag: ");
		result.append(drag);
		result.append(", pressure: ");
		result.append(pressure);
		result.append(')');
		return result.toString();
	}

} //RuleGroupImpl
