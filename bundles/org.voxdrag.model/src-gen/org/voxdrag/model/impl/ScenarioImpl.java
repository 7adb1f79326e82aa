/**
 */
package org.voxdrag.model.impl;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.voxdrag.model.AirSource;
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
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getAir <em>Air</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getAirDensity <em>Air Density</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getAltitude <em>Altitude</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getTemperature <em>Temperature</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getHeadwind <em>Headwind</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getGravity <em>Gravity</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getGrade <em>Grade</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#isFalls <em>Falls</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getHeight <em>Height</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getCourse <em>Course</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getClimb <em>Climb</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getRoll <em>Roll</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getPitch <em>Pitch</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getYaw <em>Yaw</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getSpinX <em>Spin X</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getSpinY <em>Spin Y</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.ScenarioImpl#getSpinZ <em>Spin Z</em>}</li>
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
	 * The default value of the '{@link #getAir() <em>Air</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAir()
	 * @generated
	 * @ordered
	 */
	protected static final AirSource AIR_EDEFAULT = AirSource.TYPED;

	/**
	 * The cached value of the '{@link #getAir() <em>Air</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAir()
	 * @generated
	 * @ordered
	 */
	protected AirSource air = AIR_EDEFAULT;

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
	 * The default value of the '{@link #getAltitude() <em>Altitude</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAltitude()
	 * @generated
	 * @ordered
	 */
	protected static final double ALTITUDE_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getAltitude() <em>Altitude</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAltitude()
	 * @generated
	 * @ordered
	 */
	protected double altitude = ALTITUDE_EDEFAULT;

	/**
	 * The default value of the '{@link #getTemperature() <em>Temperature</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTemperature()
	 * @generated
	 * @ordered
	 */
	protected static final double TEMPERATURE_EDEFAULT = 15.0;

	/**
	 * The cached value of the '{@link #getTemperature() <em>Temperature</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTemperature()
	 * @generated
	 * @ordered
	 */
	protected double temperature = TEMPERATURE_EDEFAULT;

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
	 * The default value of the '{@link #isFalls() <em>Falls</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isFalls()
	 * @generated
	 * @ordered
	 */
	protected static final boolean FALLS_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isFalls() <em>Falls</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isFalls()
	 * @generated
	 * @ordered
	 */
	protected boolean falls = FALLS_EDEFAULT;

	/**
	 * The default value of the '{@link #getHeight() <em>Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeight()
	 * @generated
	 * @ordered
	 */
	protected static final double HEIGHT_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getHeight() <em>Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeight()
	 * @generated
	 * @ordered
	 */
	protected double height = HEIGHT_EDEFAULT;

	/**
	 * The default value of the '{@link #getCourse() <em>Course</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCourse()
	 * @generated
	 * @ordered
	 */
	protected static final double COURSE_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getCourse() <em>Course</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCourse()
	 * @generated
	 * @ordered
	 */
	protected double course = COURSE_EDEFAULT;

	/**
	 * The default value of the '{@link #getClimb() <em>Climb</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClimb()
	 * @generated
	 * @ordered
	 */
	protected static final double CLIMB_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getClimb() <em>Climb</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClimb()
	 * @generated
	 * @ordered
	 */
	protected double climb = CLIMB_EDEFAULT;

	/**
	 * The default value of the '{@link #getRoll() <em>Roll</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRoll()
	 * @generated
	 * @ordered
	 */
	protected static final double ROLL_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getRoll() <em>Roll</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRoll()
	 * @generated
	 * @ordered
	 */
	protected double roll = ROLL_EDEFAULT;

	/**
	 * The default value of the '{@link #getPitch() <em>Pitch</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPitch()
	 * @generated
	 * @ordered
	 */
	protected static final double PITCH_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getPitch() <em>Pitch</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPitch()
	 * @generated
	 * @ordered
	 */
	protected double pitch = PITCH_EDEFAULT;

	/**
	 * The default value of the '{@link #getYaw() <em>Yaw</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getYaw()
	 * @generated
	 * @ordered
	 */
	protected static final double YAW_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getYaw() <em>Yaw</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getYaw()
	 * @generated
	 * @ordered
	 */
	protected double yaw = YAW_EDEFAULT;

	/**
	 * The default value of the '{@link #getSpinX() <em>Spin X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpinX()
	 * @generated
	 * @ordered
	 */
	protected static final double SPIN_X_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getSpinX() <em>Spin X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpinX()
	 * @generated
	 * @ordered
	 */
	protected double spinX = SPIN_X_EDEFAULT;

	/**
	 * The default value of the '{@link #getSpinY() <em>Spin Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpinY()
	 * @generated
	 * @ordered
	 */
	protected static final double SPIN_Y_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getSpinY() <em>Spin Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpinY()
	 * @generated
	 * @ordered
	 */
	protected double spinY = SPIN_Y_EDEFAULT;

	/**
	 * The default value of the '{@link #getSpinZ() <em>Spin Z</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpinZ()
	 * @generated
	 * @ordered
	 */
	protected static final double SPIN_Z_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getSpinZ() <em>Spin Z</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpinZ()
	 * @generated
	 * @ordered
	 */
	protected double spinZ = SPIN_Z_EDEFAULT;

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
	public AirSource getAir() {
		return air;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setAir(AirSource newAir) {
		AirSource oldAir = air;
		air = newAir == null ? AIR_EDEFAULT : newAir;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.SCENARIO__AIR, oldAir, air));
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
	public double getAltitude() {
		return altitude;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setAltitude(double newAltitude) {
		double oldAltitude = altitude;
		altitude = newAltitude;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.SCENARIO__ALTITUDE, oldAltitude, altitude));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getTemperature() {
		return temperature;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setTemperature(double newTemperature) {
		double oldTemperature = temperature;
		temperature = newTemperature;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.SCENARIO__TEMPERATURE, oldTemperature, temperature));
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
	public boolean isFalls() {
		return falls;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setFalls(boolean newFalls) {
		boolean oldFalls = falls;
		falls = newFalls;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.SCENARIO__FALLS, oldFalls, falls));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getHeight() {
		return height;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setHeight(double newHeight) {
		double oldHeight = height;
		height = newHeight;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.SCENARIO__HEIGHT, oldHeight, height));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getCourse() {
		return course;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setCourse(double newCourse) {
		double oldCourse = course;
		course = newCourse;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.SCENARIO__COURSE, oldCourse, course));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getClimb() {
		return climb;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setClimb(double newClimb) {
		double oldClimb = climb;
		climb = newClimb;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.SCENARIO__CLIMB, oldClimb, climb));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getRoll() {
		return roll;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setRoll(double newRoll) {
		double oldRoll = roll;
		roll = newRoll;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.SCENARIO__ROLL, oldRoll, roll));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getPitch() {
		return pitch;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setPitch(double newPitch) {
		double oldPitch = pitch;
		pitch = newPitch;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.SCENARIO__PITCH, oldPitch, pitch));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getYaw() {
		return yaw;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setYaw(double newYaw) {
		double oldYaw = yaw;
		yaw = newYaw;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.SCENARIO__YAW, oldYaw, yaw));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getSpinX() {
		return spinX;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setSpinX(double newSpinX) {
		double oldSpinX = spinX;
		spinX = newSpinX;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.SCENARIO__SPIN_X, oldSpinX, spinX));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getSpinY() {
		return spinY;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setSpinY(double newSpinY) {
		double oldSpinY = spinY;
		spinY = newSpinY;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.SCENARIO__SPIN_Y, oldSpinY, spinY));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getSpinZ() {
		return spinZ;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setSpinZ(double newSpinZ) {
		double oldSpinZ = spinZ;
		spinZ = newSpinZ;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.SCENARIO__SPIN_Z, oldSpinZ, spinZ));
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
			case VoxdragPackage.SCENARIO__AIR:
				return getAir();
			case VoxdragPackage.SCENARIO__AIR_DENSITY:
				return getAirDensity();
			case VoxdragPackage.SCENARIO__ALTITUDE:
				return getAltitude();
			case VoxdragPackage.SCENARIO__TEMPERATURE:
				return getTemperature();
			case VoxdragPackage.SCENARIO__HEADWIND:
				return getHeadwind();
			case VoxdragPackage.SCENARIO__GRAVITY:
				return getGravity();
			case VoxdragPackage.SCENARIO__GRADE:
				return getGrade();
			case VoxdragPackage.SCENARIO__FALLS:
				return isFalls();
			case VoxdragPackage.SCENARIO__HEIGHT:
				return getHeight();
			case VoxdragPackage.SCENARIO__COURSE:
				return getCourse();
			case VoxdragPackage.SCENARIO__CLIMB:
				return getClimb();
			case VoxdragPackage.SCENARIO__ROLL:
				return getRoll();
			case VoxdragPackage.SCENARIO__PITCH:
				return getPitch();
			case VoxdragPackage.SCENARIO__YAW:
				return getYaw();
			case VoxdragPackage.SCENARIO__SPIN_X:
				return getSpinX();
			case VoxdragPackage.SCENARIO__SPIN_Y:
				return getSpinY();
			case VoxdragPackage.SCENARIO__SPIN_Z:
				return getSpinZ();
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
			case VoxdragPackage.SCENARIO__AIR:
				setAir((AirSource)newValue);
				return;
			case VoxdragPackage.SCENARIO__AIR_DENSITY:
				setAirDensity((Double)newValue);
				return;
			case VoxdragPackage.SCENARIO__ALTITUDE:
				setAltitude((Double)newValue);
				return;
			case VoxdragPackage.SCENARIO__TEMPERATURE:
				setTemperature((Double)newValue);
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
			case VoxdragPackage.SCENARIO__FALLS:
				setFalls((Boolean)newValue);
				return;
			case VoxdragPackage.SCENARIO__HEIGHT:
				setHeight((Double)newValue);
				return;
			case VoxdragPackage.SCENARIO__COURSE:
				setCourse((Double)newValue);
				return;
			case VoxdragPackage.SCENARIO__CLIMB:
				setClimb((Double)newValue);
				return;
			case VoxdragPackage.SCENARIO__ROLL:
				setRoll((Double)newValue);
				return;
			case VoxdragPackage.SCENARIO__PITCH:
				setPitch((Double)newValue);
				return;
			case VoxdragPackage.SCENARIO__YAW:
				setYaw((Double)newValue);
				return;
			case VoxdragPackage.SCENARIO__SPIN_X:
				setSpinX((Double)newValue);
				return;
			case VoxdragPackage.SCENARIO__SPIN_Y:
				setSpinY((Double)newValue);
				return;
			case VoxdragPackage.SCENARIO__SPIN_Z:
				setSpinZ((Double)newValue);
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
			case VoxdragPackage.SCENARIO__AIR:
				setAir(AIR_EDEFAULT);
				return;
			case VoxdragPackage.SCENARIO__AIR_DENSITY:
				setAirDensity(AIR_DENSITY_EDEFAULT);
				return;
			case VoxdragPackage.SCENARIO__ALTITUDE:
				setAltitude(ALTITUDE_EDEFAULT);
				return;
			case VoxdragPackage.SCENARIO__TEMPERATURE:
				setTemperature(TEMPERATURE_EDEFAULT);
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
			case VoxdragPackage.SCENARIO__FALLS:
				setFalls(FALLS_EDEFAULT);
				return;
			case VoxdragPackage.SCENARIO__HEIGHT:
				setHeight(HEIGHT_EDEFAULT);
				return;
			case VoxdragPackage.SCENARIO__COURSE:
				setCourse(COURSE_EDEFAULT);
				return;
			case VoxdragPackage.SCENARIO__CLIMB:
				setClimb(CLIMB_EDEFAULT);
				return;
			case VoxdragPackage.SCENARIO__ROLL:
				setRoll(ROLL_EDEFAULT);
				return;
			case VoxdragPackage.SCENARIO__PITCH:
				setPitch(PITCH_EDEFAULT);
				return;
			case VoxdragPackage.SCENARIO__YAW:
				setYaw(YAW_EDEFAULT);
				return;
			case VoxdragPackage.SCENARIO__SPIN_X:
				setSpinX(SPIN_X_EDEFAULT);
				return;
			case VoxdragPackage.SCENARIO__SPIN_Y:
				setSpinY(SPIN_Y_EDEFAULT);
				return;
			case VoxdragPackage.SCENARIO__SPIN_Z:
				setSpinZ(SPIN_Z_EDEFAULT);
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
			case VoxdragPackage.SCENARIO__AIR:
				return air != AIR_EDEFAULT;
			case VoxdragPackage.SCENARIO__AIR_DENSITY:
				return airDensity != AIR_DENSITY_EDEFAULT;
			case VoxdragPackage.SCENARIO__ALTITUDE:
				return altitude != ALTITUDE_EDEFAULT;
			case VoxdragPackage.SCENARIO__TEMPERATURE:
				return temperature != TEMPERATURE_EDEFAULT;
			case VoxdragPackage.SCENARIO__HEADWIND:
				return headwind != HEADWIND_EDEFAULT;
			case VoxdragPackage.SCENARIO__GRAVITY:
				return gravity != GRAVITY_EDEFAULT;
			case VoxdragPackage.SCENARIO__GRADE:
				return grade != GRADE_EDEFAULT;
			case VoxdragPackage.SCENARIO__FALLS:
				return falls != FALLS_EDEFAULT;
			case VoxdragPackage.SCENARIO__HEIGHT:
				return height != HEIGHT_EDEFAULT;
			case VoxdragPackage.SCENARIO__COURSE:
				return course != COURSE_EDEFAULT;
			case VoxdragPackage.SCENARIO__CLIMB:
				return climb != CLIMB_EDEFAULT;
			case VoxdragPackage.SCENARIO__ROLL:
				return roll != ROLL_EDEFAULT;
			case VoxdragPackage.SCENARIO__PITCH:
				return pitch != PITCH_EDEFAULT;
			case VoxdragPackage.SCENARIO__YAW:
				return yaw != YAW_EDEFAULT;
			case VoxdragPackage.SCENARIO__SPIN_X:
				return spinX != SPIN_X_EDEFAULT;
			case VoxdragPackage.SCENARIO__SPIN_Y:
				return spinY != SPIN_Y_EDEFAULT;
			case VoxdragPackage.SCENARIO__SPIN_Z:
				return spinZ != SPIN_Z_EDEFAULT;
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
		result.append(", air: ");
		result.append(air);
		result.append(", airDensity: ");
		result.append(airDensity);
		result.append(", altitude: ");
		result.append(altitude);
		result.append(", temperature: ");
		result.append(temperature);
		result.append(", headwind: ");
		result.append(headwind);
		result.append(", gravity: ");
		result.append(gravity);
		result.append(", grade: ");
		result.append(grade);
		result.append(", falls: ");
		result.append(falls);
		result.append(", height: ");
		result.append(height);
		result.append(", course: ");
		result.append(course);
		result.append(", climb: ");
		result.append(climb);
		result.append(", roll: ");
		result.append(roll);
		result.append(", pitch: ");
		result.append(pitch);
		result.append(", yaw: ");
		result.append(yaw);
		result.append(", spinX: ");
		result.append(spinX);
		result.append(", spinY: ");
		result.append(spinY);
		result.append(", spinZ: ");
		result.append(spinZ);
		result.append(')');
		return result.toString();
	}

} //ScenarioImpl
