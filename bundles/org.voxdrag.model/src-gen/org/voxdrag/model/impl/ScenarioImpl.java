/**
 */
package org.voxdrag.model.impl;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.voxdrag.model.Scenario;
import org.voxdrag.model.ScenarioType;
import org.voxdrag.model.VoxdragPackage;

/**
 * <!-- begin-user-doc -->
 * An implementation of the model object '<em><b>Scenario</b></em>'.
 * <!-- end-user-doc -->
 * <p>
 * The following features are implemented:
 * </p>
 * <ul>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getKind <em>Kind</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getSpeed <em>Speed</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getEndSpeed <em>End Speed</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getDuration <em>Duration</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getStep <em>Step</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getAirDensity <em>Air Density</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getHeadwind <em>Headwind</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getGravity <em>Gravity</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getGrade <em>Grade</em>}</li>
 * </ul>
 *
 * @generated
 */
public class ScenarioImpl extends NamedImpl implements Scenario {
	/**
	 * The default value of the '{@link #getKind() <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getKind()
	 * @generated
	 * @ordered
	 */
	protected static final ScenarioType KIND_EDEFAULT = ScenarioType.ACCELERATE;

	/**
	 * The cached value of the '{@link #getKind() <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getKind()
	 * @generated
	 * @ordered
	 */
	protected ScenarioType kind = KIND_EDEFAULT;

	/**
	 * The default value of the '{@link #getSpeed() <em>Speed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpeed()
	 * @generated
	 * @ordered
	 */
	protected static final double SPEED_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getSpeed() <em>Speed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpeed()
	 * @generated
	 * @ordered
	 */
	protected double speed = SPEED_EDEFAULT;

	/**
	 * The default value of the '{@link #getEndSpeed() <em>End Speed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEndSpeed()
	 * @generated
	 * @ordered
	 */
	protected static final double END_SPEED_EDEFAULT = 4.166666666666667;

	/**
	 * The cached value of the '{@link #getEndSpeed() <em>End Speed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEndSpeed()
	 * @generated
	 * @ordered
	 */
	protected double endSpeed = END_SPEED_EDEFAULT;

	/**
	 * The default value of the '{@link #getDuration() <em>Duration</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDuration()
	 * @generated
	 * @ordered
	 */
	protected static final double DURATION_EDEFAULT = 120.0;

	/**
	 * The cached value of the '{@link #getDuration() <em>Duration</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDuration()
	 * @generated
	 * @ordered
	 */
	protected double duration = DURATION_EDEFAULT;

	/**
	 * The default value of the '{@link #getStep() <em>Step</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getStep()
	 * @generated
	 * @ordered
	 */
	protected static final double STEP_EDEFAULT = 0.005;

	/**
	 * The cached value of the '{@link #getStep() <em>Step</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getStep()
	 * @generated
	 * @ordered
	 */
	protected double step = STEP_EDEFAULT;

	/**
	 * The default value of the '{@link #getAirDensity() <em>Air Density</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAirDensity()
	 * @generated
	 * @ordered
	 */
	protected static final double AIR_DENSITY_EDEFAULT = 1.225;

	/**
	 * The cached value of the '{@link #getAirDensity() <em>Air Density</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAirDensity()
	 * @generated
	 * @ordered
	 */
	protected double airDensity = AIR_DENSITY_EDEFAULT;

	/**
	 * The default value of the '{@link #getHeadwind() <em>Headwind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeadwind()
	 * @generated
	 * @ordered
	 */
	protected static final double HEADWIND_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getHeadwind() <em>Headwind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeadwind()
	 * @generated
	 * @ordered
	 */
	protected double headwind = HEADWIND_EDEFAULT;

	/**
	 * The default value of the '{@link #getGravity() <em>Gravity</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGravity()
	 * @generated
	 * @ordered
	 */
	protected static final double GRAVITY_EDEFAULT = 9.81;

	/**
	 * The cached value of the '{@link #getGravity() <em>Gravity</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGravity()
	 * @generated
	 * @ordered
	 */
	protected double gravity = GRAVITY_EDEFAULT;

	/**
	 * The default value of the '{@link #getGrade() <em>Grade</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGrade()
	 * @generated
	 * @ordered
	 */
	protected static final double GRADE_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getGrade() <em>Grade</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGrade()
	 * @generated
	 * @ordered
	 */
	protected double grade = GRADE_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected ScenarioImpl() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return VoxdragPackage.Literals.SCENARIO;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public ScenarioType getKind() {
		return kind;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setKind(ScenarioType newKind) {
		ScenarioType oldKind = kind;
		kind = newKind == null ? KIND_EDEFAULT : newKind;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.SCENARIO__KIND, oldKind, kind));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getSpeed() {
		return speed;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setSpeed(double newSpeed) {
		double oldSpeed = speed;
		speed = newSpeed;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.SCENARIO__SPEED, oldSpeed, speed));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getEndSpeed() {
		return endSpeed;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setEndSpeed(double newEndSpeed) {
		double oldEndSpeed = endSpeed;
		endSpeed = newEndSpeed;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.SCENARIO__END_SPEED, oldEndSpeed, endSpeed));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getDuration() {
		return duration;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setDuration(double newDuration) {
		double oldDuration = duration;
		duration = newDuration;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.SCENARIO__DURATION, oldDuration, duration));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getStep() {
		return step;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setStep(double newStep) {
		double oldStep = step;
		step = newStep;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.SCENARIO__STEP, oldStep, step));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getAirDensity() {
		return airDensity;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setAirDensity(double newAirDensity) {
		double oldAirDensity = airDensity;
		airDensity = newAirDensity;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.SCENARIO__AIR_DENSITY, oldAirDensity, airDensity));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getHeadwind() {
		return headwind;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setHeadwind(double newHeadwind) {
		double oldHeadwind = headwind;
		headwind = newHeadwind;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.SCENARIO__HEADWIND, oldHeadwind, headwind));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getGravity() {
		return gravity;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setGravity(double newGravity) {
		double oldGravity = gravity;
		gravity = newGravity;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.SCENARIO__GRAVITY, oldGravity, gravity));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getGrade() {
		return grade;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setGrade(double newGrade) {
		double oldGrade = grade;
		grade = newGrade;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.SCENARIO__GRADE, oldGrade, grade));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case VoxdragPackage.SCENARIO__KIND:
				return getKind();
			case VoxdragPackage.SCENARIO__SPEED:
				return getSpeed();
			case VoxdragPackage.SCENARIO__END_SPEED:
				return getEndSpeed();
			case VoxdragPackage.SCENARIO__DURATION:
				return getDuration();
			case VoxdragPackage.SCENARIO__STEP:
				return getStep();
			case VoxdragPackage.SCENARIO__AIR_DENSITY:
				return getAirDensity();
			case VoxdragPackage.SCENARIO__HEADWIND:
				return getHeadwind();
			case VoxdragPackage.SCENARIO__GRAVITY:
				return getGravity();
			case VoxdragPackage.SCENARIO__GRADE:
				return getGrade();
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
			case VoxdragPackage.SCENARIO__KIND:
				setKind((ScenarioType)newValue);
				return;
			case VoxdragPackage.SCENARIO__SPEED:
				setSpeed((Double)newValue);
				return;
			case VoxdragPackage.SCENARIO__END_SPEED:
				setEndSpeed((Double)newValue);
				return;
			case VoxdragPackage.SCENARIO__DURATION:
				setDuration((Double)newValue);
				return;
			case VoxdragPackage.SCENARIO__STEP:
				setStep((Double)newValue);
				return;
			case VoxdragPackage.SCENARIO__AIR_DENSITY:
				setAirDensity((Double)newValue);
				return;
			case VoxdragPackage.SCENARIO__HEADWIND:
				setHeadwind((Double)newValue);
				return;
			case VoxdragPackage.SCENARIO__GRAVITY:
				setGravity((Double)newValue);
				return;
			case VoxdragPackage.SCENARIO__GRADE:
				setGrade((Double)newValue);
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
			case VoxdragPackage.SCENARIO__KIND:
				setKind(KIND_EDEFAULT);
				return;
			case VoxdragPackage.SCENARIO__SPEED:
				setSpeed(SPEED_EDEFAULT);
				return;
			case VoxdragPackage.SCENARIO__END_SPEED:
				setEndSpeed(END_SPEED_EDEFAULT);
				return;
			case VoxdragPackage.SCENARIO__DURATION:
				setDuration(DURATION_EDEFAULT);
				return;
			case VoxdragPackage.SCENARIO__STEP:
				setStep(STEP_EDEFAULT);
				return;
			case VoxdragPackage.SCENARIO__AIR_DENSITY:
				setAirDensity(AIR_DENSITY_EDEFAULT);
				return;
			case VoxdragPackage.SCENARIO__HEADWIND:
				setHeadwind(HEADWIND_EDEFAULT);
				return;
			case VoxdragPackage.SCENARIO__GRAVITY:
				setGravity(GRAVITY_EDEFAULT);
				return;
			case VoxdragPackage.SCENARIO__GRADE:
				setGrade(GRADE_EDEFAULT);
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
			case VoxdragPackage.SCENARIO__KIND:
				return kind != KIND_EDEFAULT;
			case VoxdragPackage.SCENARIO__SPEED:
				return speed != SPEED_EDEFAULT;
			case VoxdragPackage.SCENARIO__END_SPEED:
				return endSpeed != END_SPEED_EDEFAULT;
			case VoxdragPackage.SCENARIO__DURATION:
				return duration != DURATION_EDEFAULT;
			case VoxdragPackage.SCENARIO__STEP:
				return step != STEP_EDEFAULT;
			case VoxdragPackage.SCENARIO__AIR_DENSITY:
				return airDensity != AIR_DENSITY_EDEFAULT;
			case VoxdragPackage.SCENARIO__HEADWIND:
				return headwind != HEADWIND_EDEFAULT;
			case VoxdragPackage.SCENARIO__GRAVITY:
				return gravity != GRAVITY_EDEFAULT;
			case VoxdragPackage.SCENARIO__GRADE:
				return grade != GRADE_EDEFAULT;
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
		result.append(", speed: ");
		result.append(speed);
		result.append(", endSpeed: ");
		result.append(endSpeed);
		result.append(", duration: ");
		result.append(duration);
		result.append(", step: ");
		result.append(step);
		result.append(", airDensity: ");
		result.append(airDensity);
		result.append(", headwind: ");
		result.append(headwind);
		result.append(", gravity: ");
		result.append(gravity);
		result.append(", grade: ");
		result.append(grade);
		result.append(')');
		return result.toString();
	}

} //ScenarioImpl
