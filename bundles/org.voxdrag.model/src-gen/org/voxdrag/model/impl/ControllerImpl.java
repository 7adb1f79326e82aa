/**
 */
package org.voxdrag.model.impl;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.voxdrag.model.Controller;
import org.voxdrag.model.ControllerKind;
import org.voxdrag.model.VoxdragPackage;

/**
 * <!-- begin-user-doc -->
 * An implementation of the model object '<em><b>Controller</b></em>'.
 * <!-- end-user-doc -->
 * <p>
 * The following features are implemented:
 * </p>
 * <ul>
 *   <li>{@link org.voxdrag.model.impl.ControllerImpl#getKind <em>Kind</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ControllerImpl#getSteerAtRest <em>Steer At Rest</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ControllerImpl#getSteerAtLimit <em>Steer At Limit</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ControllerImpl#getAckermann <em>Ackermann</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ControllerImpl#getForwardLimit <em>Forward Limit</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ControllerImpl#getBackwardLimit <em>Backward Limit</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ControllerImpl#isAbs <em>Abs</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ControllerImpl#isTractionControl <em>Traction Control</em>}</li>
 * </ul>
 *
 * @generated
 */
public class ControllerImpl extends ElementImpl implements Controller {
	/**
	 * The default value of the '{@link #getKind() <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getKind()
	 * @generated
	 * @ordered
	 */
	protected static final ControllerKind KIND_EDEFAULT = ControllerKind.STANDARD;

	/**
	 * The cached value of the '{@link #getKind() <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getKind()
	 * @generated
	 * @ordered
	 */
	protected ControllerKind kind = KIND_EDEFAULT;

	/**
	 * The default value of the '{@link #getSteerAtRest() <em>Steer At Rest</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSteerAtRest()
	 * @generated
	 * @ordered
	 */
	protected static final double STEER_AT_REST_EDEFAULT = 30.0;

	/**
	 * The cached value of the '{@link #getSteerAtRest() <em>Steer At Rest</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSteerAtRest()
	 * @generated
	 * @ordered
	 */
	protected double steerAtRest = STEER_AT_REST_EDEFAULT;

	/**
	 * The default value of the '{@link #getSteerAtLimit() <em>Steer At Limit</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSteerAtLimit()
	 * @generated
	 * @ordered
	 */
	protected static final double STEER_AT_LIMIT_EDEFAULT = 10.0;

	/**
	 * The cached value of the '{@link #getSteerAtLimit() <em>Steer At Limit</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSteerAtLimit()
	 * @generated
	 * @ordered
	 */
	protected double steerAtLimit = STEER_AT_LIMIT_EDEFAULT;

	/**
	 * The default value of the '{@link #getAckermann() <em>Ackermann</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAckermann()
	 * @generated
	 * @ordered
	 */
	protected static final double ACKERMANN_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getAckermann() <em>Ackermann</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAckermann()
	 * @generated
	 * @ordered
	 */
	protected double ackermann = ACKERMANN_EDEFAULT;

	/**
	 * The default value of the '{@link #getForwardLimit() <em>Forward Limit</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getForwardLimit()
	 * @generated
	 * @ordered
	 */
	protected static final double FORWARD_LIMIT_EDEFAULT = 55.55555555555556;

	/**
	 * The cached value of the '{@link #getForwardLimit() <em>Forward Limit</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getForwardLimit()
	 * @generated
	 * @ordered
	 */
	protected double forwardLimit = FORWARD_LIMIT_EDEFAULT;

	/**
	 * The default value of the '{@link #getBackwardLimit() <em>Backward Limit</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackwardLimit()
	 * @generated
	 * @ordered
	 */
	protected static final double BACKWARD_LIMIT_EDEFAULT = 11.11111111111111;

	/**
	 * The cached value of the '{@link #getBackwardLimit() <em>Backward Limit</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackwardLimit()
	 * @generated
	 * @ordered
	 */
	protected double backwardLimit = BACKWARD_LIMIT_EDEFAULT;

	/**
	 * The default value of the '{@link #isAbs() <em>Abs</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isAbs()
	 * @generated
	 * @ordered
	 */
	protected static final boolean ABS_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isAbs() <em>Abs</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isAbs()
	 * @generated
	 * @ordered
	 */
	protected boolean abs = ABS_EDEFAULT;

	/**
	 * The default value of the '{@link #isTractionControl() <em>Traction Control</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isTractionControl()
	 * @generated
	 * @ordered
	 */
	protected static final boolean TRACTION_CONTROL_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isTractionControl() <em>Traction Control</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isTractionControl()
	 * @generated
	 * @ordered
	 */
	protected boolean tractionControl = TRACTION_CONTROL_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected ControllerImpl() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return VoxdragPackage.Literals.CONTROLLER;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public ControllerKind getKind() {
		return kind;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setKind(ControllerKind newKind) {
		ControllerKind oldKind = kind;
		kind = newKind == null ? KIND_EDEFAULT : newKind;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CONTROLLER__KIND, oldKind, kind));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getSteerAtRest() {
		return steerAtRest;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setSteerAtRest(double newSteerAtRest) {
		double oldSteerAtRest = steerAtRest;
		steerAtRest = newSteerAtRest;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CONTROLLER__STEER_AT_REST, oldSteerAtRest, steerAtRest));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getSteerAtLimit() {
		return steerAtLimit;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setSteerAtLimit(double newSteerAtLimit) {
		double oldSteerAtLimit = steerAtLimit;
		steerAtLimit = newSteerAtLimit;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CONTROLLER__STEER_AT_LIMIT, oldSteerAtLimit, steerAtLimit));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getAckermann() {
		return ackermann;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setAckermann(double newAckermann) {
		double oldAckermann = ackermann;
		ackermann = newAckermann;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CONTROLLER__ACKERMANN, oldAckermann, ackermann));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getForwardLimit() {
		return forwardLimit;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setForwardLimit(double newForwardLimit) {
		double oldForwardLimit = forwardLimit;
		forwardLimit = newForwardLimit;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CONTROLLER__FORWARD_LIMIT, oldForwardLimit, forwardLimit));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getBackwardLimit() {
		return backwardLimit;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setBackwardLimit(double newBackwardLimit) {
		double oldBackwardLimit = backwardLimit;
		backwardLimit = newBackwardLimit;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CONTROLLER__BACKWARD_LIMIT, oldBackwardLimit, backwardLimit));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public boolean isAbs() {
		return abs;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setAbs(boolean newAbs) {
		boolean oldAbs = abs;
		abs = newAbs;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CONTROLLER__ABS, oldAbs, abs));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public boolean isTractionControl() {
		return tractionControl;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setTractionControl(boolean newTractionControl) {
		boolean oldTractionControl = tractionControl;
		tractionControl = newTractionControl;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CONTROLLER__TRACTION_CONTROL, oldTractionControl, tractionControl));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case VoxdragPackage.CONTROLLER__KIND:
				return getKind();
			case VoxdragPackage.CONTROLLER__STEER_AT_REST:
				return getSteerAtRest();
			case VoxdragPackage.CONTROLLER__STEER_AT_LIMIT:
				return getSteerAtLimit();
			case VoxdragPackage.CONTROLLER__ACKERMANN:
				return getAckermann();
			case VoxdragPackage.CONTROLLER__FORWARD_LIMIT:
				return getForwardLimit();
			case VoxdragPackage.CONTROLLER__BACKWARD_LIMIT:
				return getBackwardLimit();
			case VoxdragPackage.CONTROLLER__ABS:
				return isAbs();
			case VoxdragPackage.CONTROLLER__TRACTION_CONTROL:
				return isTractionControl();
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
			case VoxdragPackage.CONTROLLER__KIND:
				setKind((ControllerKind)newValue);
				return;
			case VoxdragPackage.CONTROLLER__STEER_AT_REST:
				setSteerAtRest((Double)newValue);
				return;
			case VoxdragPackage.CONTROLLER__STEER_AT_LIMIT:
				setSteerAtLimit((Double)newValue);
				return;
			case VoxdragPackage.CONTROLLER__ACKERMANN:
				setAckermann((Double)newValue);
				return;
			case VoxdragPackage.CONTROLLER__FORWARD_LIMIT:
				setForwardLimit((Double)newValue);
				return;
			case VoxdragPackage.CONTROLLER__BACKWARD_LIMIT:
				setBackwardLimit((Double)newValue);
				return;
			case VoxdragPackage.CONTROLLER__ABS:
				setAbs((Boolean)newValue);
				return;
			case VoxdragPackage.CONTROLLER__TRACTION_CONTROL:
				setTractionControl((Boolean)newValue);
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
			case VoxdragPackage.CONTROLLER__KIND:
				setKind(KIND_EDEFAULT);
				return;
			case VoxdragPackage.CONTROLLER__STEER_AT_REST:
				setSteerAtRest(STEER_AT_REST_EDEFAULT);
				return;
			case VoxdragPackage.CONTROLLER__STEER_AT_LIMIT:
				setSteerAtLimit(STEER_AT_LIMIT_EDEFAULT);
				return;
			case VoxdragPackage.CONTROLLER__ACKERMANN:
				setAckermann(ACKERMANN_EDEFAULT);
				return;
			case VoxdragPackage.CONTROLLER__FORWARD_LIMIT:
				setForwardLimit(FORWARD_LIMIT_EDEFAULT);
				return;
			case VoxdragPackage.CONTROLLER__BACKWARD_LIMIT:
				setBackwardLimit(BACKWARD_LIMIT_EDEFAULT);
				return;
			case VoxdragPackage.CONTROLLER__ABS:
				setAbs(ABS_EDEFAULT);
				return;
			case VoxdragPackage.CONTROLLER__TRACTION_CONTROL:
				setTractionControl(TRACTION_CONTROL_EDEFAULT);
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
			case VoxdragPackage.CONTROLLER__KIND:
				return kind != KIND_EDEFAULT;
			case VoxdragPackage.CONTROLLER__STEER_AT_REST:
				return steerAtRest != STEER_AT_REST_EDEFAULT;
			case VoxdragPackage.CONTROLLER__STEER_AT_LIMIT:
				return steerAtLimit != STEER_AT_LIMIT_EDEFAULT;
			case VoxdragPackage.CONTROLLER__ACKERMANN:
				return ackermann != ACKERMANN_EDEFAULT;
			case VoxdragPackage.CONTROLLER__FORWARD_LIMIT:
				return forwardLimit != FORWARD_LIMIT_EDEFAULT;
			case VoxdragPackage.CONTROLLER__BACKWARD_LIMIT:
				return backwardLimit != BACKWARD_LIMIT_EDEFAULT;
			case VoxdragPackage.CONTROLLER__ABS:
				return abs != ABS_EDEFAULT;
			case VoxdragPackage.CONTROLLER__TRACTION_CONTROL:
				return tractionControl != TRACTION_CONTROL_EDEFAULT;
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
		result.append(" (kind: ");
		result.append(kind);
		result.append(", steerAtRest: ");
		result.append(steerAtRest);
		result.append(", steerAtLimit: ");
		result.append(steerAtLimit);
		result.append(", ackermann: ");
		result.append(ackermann);
		result.append(", forwardLimit: ");
		result.append(forwardLimit);
		result.append(", backwardLimit: ");
		result.append(backwardLimit);
		result.append(", abs: ");
		result.append(abs);
		result.append(", tractionControl: ");
		result.append(tractionControl);
		result.append(')');
		return result.toString();
	}

} //ControllerImpl
