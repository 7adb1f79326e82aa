/**
 */
package org.voxdrag.model.impl;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.voxdrag.model.DriveKind;
import org.voxdrag.model.EngineLosses;
import org.voxdrag.model.Fuel;
import org.voxdrag.model.MotorLosses;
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
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getKind <em>Kind</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getDriveTorque <em>Drive Torque</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getPower <em>Power</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getDriveBalance <em>Drive Balance</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getEfficiency <em>Efficiency</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getRegeneration <em>Regeneration</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getRegenerationLimit <em>Regeneration Limit</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getBattery <em>Battery</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getCharging <em>Charging</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getAuxiliary <em>Auxiliary</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getMotorRatio <em>Motor Ratio</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getMotorCount <em>Motor Count</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getMotorTorque <em>Motor Torque</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getMotorSpeed <em>Motor Speed</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getMotorCurve <em>Motor Curve</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getMotorColumns <em>Motor Columns</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getMotorLosses <em>Motor Losses</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getMotorEfficiency <em>Motor Efficiency</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getMotorMap <em>Motor Map</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getMotorMapColumns <em>Motor Map Columns</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getMotorGearEfficiency <em>Motor Gear Efficiency</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getEngineCurve <em>Engine Curve</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getEngineColumns <em>Engine Columns</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getGears <em>Gears</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getFinalDrive <em>Final Drive</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getShiftTime <em>Shift Time</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getGearEfficiency <em>Gear Efficiency</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getEngineInertia <em>Engine Inertia</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getFuel <em>Fuel</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getTank <em>Tank</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#isStopStart <em>Stop Start</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getEngineLosses <em>Engine Losses</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getDisplacement <em>Displacement</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getEngineEfficiency <em>Engine Efficiency</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getEngineFriction <em>Engine Friction</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getFuelMap <em>Fuel Map</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getFuelMapColumns <em>Fuel Map Columns</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getFuelEnergy <em>Fuel Energy</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getBrakeTorque <em>Brake Torque</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getBrakeBalance <em>Brake Balance</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.PowertrainImpl#getParkingTorque <em>Parking Torque</em>}</li>
 * </ul>
 *
 * @generated
 */
public class PowertrainImpl extends ElementImpl implements Powertrain {
	/**
	 * The default value of the '{@link #getKind() <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getKind()
	 * @generated
	 * @ordered
	 */
	protected static final DriveKind KIND_EDEFAULT = DriveKind.ELECTRIC;

	/**
	 * The cached value of the '{@link #getKind() <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getKind()
	 * @generated
	 * @ordered
	 */
	protected DriveKind kind = KIND_EDEFAULT;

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
	 * The default value of the '{@link #getDriveBalance() <em>Drive Balance</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDriveBalance()
	 * @generated
	 * @ordered
	 */
	protected static final double DRIVE_BALANCE_EDEFAULT = 0.5;

	/**
	 * The cached value of the '{@link #getDriveBalance() <em>Drive Balance</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDriveBalance()
	 * @generated
	 * @ordered
	 */
	protected double driveBalance = DRIVE_BALANCE_EDEFAULT;

	/**
	 * The default value of the '{@link #getEfficiency() <em>Efficiency</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEfficiency()
	 * @generated
	 * @ordered
	 */
	protected static final double EFFICIENCY_EDEFAULT = 0.88;

	/**
	 * The cached value of the '{@link #getEfficiency() <em>Efficiency</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEfficiency()
	 * @generated
	 * @ordered
	 */
	protected double efficiency = EFFICIENCY_EDEFAULT;

	/**
	 * The default value of the '{@link #getRegeneration() <em>Regeneration</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRegeneration()
	 * @generated
	 * @ordered
	 */
	protected static final double REGENERATION_EDEFAULT = 0.6;

	/**
	 * The cached value of the '{@link #getRegeneration() <em>Regeneration</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRegeneration()
	 * @generated
	 * @ordered
	 */
	protected double regeneration = REGENERATION_EDEFAULT;

	/**
	 * The default value of the '{@link #getRegenerationLimit() <em>Regeneration Limit</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRegenerationLimit()
	 * @generated
	 * @ordered
	 */
	protected static final double REGENERATION_LIMIT_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getRegenerationLimit() <em>Regeneration Limit</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRegenerationLimit()
	 * @generated
	 * @ordered
	 */
	protected double regenerationLimit = REGENERATION_LIMIT_EDEFAULT;

	/**
	 * The default value of the '{@link #getBattery() <em>Battery</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBattery()
	 * @generated
	 * @ordered
	 */
	protected static final double BATTERY_EDEFAULT = 50.0;

	/**
	 * The cached value of the '{@link #getBattery() <em>Battery</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBattery()
	 * @generated
	 * @ordered
	 */
	protected double battery = BATTERY_EDEFAULT;

	/**
	 * The default value of the '{@link #getCharging() <em>Charging</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCharging()
	 * @generated
	 * @ordered
	 */
	protected static final double CHARGING_EDEFAULT = 0.88;

	/**
	 * The cached value of the '{@link #getCharging() <em>Charging</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCharging()
	 * @generated
	 * @ordered
	 */
	protected double charging = CHARGING_EDEFAULT;

	/**
	 * The default value of the '{@link #getAuxiliary() <em>Auxiliary</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAuxiliary()
	 * @generated
	 * @ordered
	 */
	protected static final double AUXILIARY_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getAuxiliary() <em>Auxiliary</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAuxiliary()
	 * @generated
	 * @ordered
	 */
	protected double auxiliary = AUXILIARY_EDEFAULT;

	/**
	 * The default value of the '{@link #getMotorRatio() <em>Motor Ratio</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMotorRatio()
	 * @generated
	 * @ordered
	 */
	protected static final double MOTOR_RATIO_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getMotorRatio() <em>Motor Ratio</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMotorRatio()
	 * @generated
	 * @ordered
	 */
	protected double motorRatio = MOTOR_RATIO_EDEFAULT;

	/**
	 * The default value of the '{@link #getMotorCount() <em>Motor Count</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMotorCount()
	 * @generated
	 * @ordered
	 */
	protected static final int MOTOR_COUNT_EDEFAULT = 1;

	/**
	 * The cached value of the '{@link #getMotorCount() <em>Motor Count</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMotorCount()
	 * @generated
	 * @ordered
	 */
	protected int motorCount = MOTOR_COUNT_EDEFAULT;

	/**
	 * The default value of the '{@link #getMotorTorque() <em>Motor Torque</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMotorTorque()
	 * @generated
	 * @ordered
	 */
	protected static final double MOTOR_TORQUE_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getMotorTorque() <em>Motor Torque</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMotorTorque()
	 * @generated
	 * @ordered
	 */
	protected double motorTorque = MOTOR_TORQUE_EDEFAULT;

	/**
	 * The default value of the '{@link #getMotorSpeed() <em>Motor Speed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMotorSpeed()
	 * @generated
	 * @ordered
	 */
	protected static final double MOTOR_SPEED_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getMotorSpeed() <em>Motor Speed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMotorSpeed()
	 * @generated
	 * @ordered
	 */
	protected double motorSpeed = MOTOR_SPEED_EDEFAULT;

	/**
	 * The default value of the '{@link #getMotorCurve() <em>Motor Curve</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMotorCurve()
	 * @generated
	 * @ordered
	 */
	protected static final String MOTOR_CURVE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getMotorCurve() <em>Motor Curve</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMotorCurve()
	 * @generated
	 * @ordered
	 */
	protected String motorCurve = MOTOR_CURVE_EDEFAULT;

	/**
	 * The default value of the '{@link #getMotorColumns() <em>Motor Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMotorColumns()
	 * @generated
	 * @ordered
	 */
	protected static final String MOTOR_COLUMNS_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getMotorColumns() <em>Motor Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMotorColumns()
	 * @generated
	 * @ordered
	 */
	protected String motorColumns = MOTOR_COLUMNS_EDEFAULT;

	/**
	 * The default value of the '{@link #getMotorLosses() <em>Motor Losses</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMotorLosses()
	 * @generated
	 * @ordered
	 */
	protected static final MotorLosses MOTOR_LOSSES_EDEFAULT = MotorLosses.CONSTANT;

	/**
	 * The cached value of the '{@link #getMotorLosses() <em>Motor Losses</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMotorLosses()
	 * @generated
	 * @ordered
	 */
	protected MotorLosses motorLosses = MOTOR_LOSSES_EDEFAULT;

	/**
	 * The default value of the '{@link #getMotorEfficiency() <em>Motor Efficiency</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMotorEfficiency()
	 * @generated
	 * @ordered
	 */
	protected static final double MOTOR_EFFICIENCY_EDEFAULT = 0.94;

	/**
	 * The cached value of the '{@link #getMotorEfficiency() <em>Motor Efficiency</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMotorEfficiency()
	 * @generated
	 * @ordered
	 */
	protected double motorEfficiency = MOTOR_EFFICIENCY_EDEFAULT;

	/**
	 * The default value of the '{@link #getMotorMap() <em>Motor Map</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMotorMap()
	 * @generated
	 * @ordered
	 */
	protected static final String MOTOR_MAP_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getMotorMap() <em>Motor Map</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMotorMap()
	 * @generated
	 * @ordered
	 */
	protected String motorMap = MOTOR_MAP_EDEFAULT;

	/**
	 * The default value of the '{@link #getMotorMapColumns() <em>Motor Map Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMotorMapColumns()
	 * @generated
	 * @ordered
	 */
	protected static final String MOTOR_MAP_COLUMNS_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getMotorMapColumns() <em>Motor Map Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMotorMapColumns()
	 * @generated
	 * @ordered
	 */
	protected String motorMapColumns = MOTOR_MAP_COLUMNS_EDEFAULT;

	/**
	 * The default value of the '{@link #getMotorGearEfficiency() <em>Motor Gear Efficiency</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMotorGearEfficiency()
	 * @generated
	 * @ordered
	 */
	protected static final double MOTOR_GEAR_EFFICIENCY_EDEFAULT = 0.97;

	/**
	 * The cached value of the '{@link #getMotorGearEfficiency() <em>Motor Gear Efficiency</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMotorGearEfficiency()
	 * @generated
	 * @ordered
	 */
	protected double motorGearEfficiency = MOTOR_GEAR_EFFICIENCY_EDEFAULT;

	/**
	 * The default value of the '{@link #getEngineCurve() <em>Engine Curve</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEngineCurve()
	 * @generated
	 * @ordered
	 */
	protected static final String ENGINE_CURVE_EDEFAULT = "rpm,torque\n1000,110\n2000,170\n4500,180\n6200,140";

	/**
	 * The cached value of the '{@link #getEngineCurve() <em>Engine Curve</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEngineCurve()
	 * @generated
	 * @ordered
	 */
	protected String engineCurve = ENGINE_CURVE_EDEFAULT;

	/**
	 * The default value of the '{@link #getEngineColumns() <em>Engine Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEngineColumns()
	 * @generated
	 * @ordered
	 */
	protected static final String ENGINE_COLUMNS_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getEngineColumns() <em>Engine Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEngineColumns()
	 * @generated
	 * @ordered
	 */
	protected String engineColumns = ENGINE_COLUMNS_EDEFAULT;

	/**
	 * The default value of the '{@link #getGears() <em>Gears</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGears()
	 * @generated
	 * @ordered
	 */
	protected static final String GEARS_EDEFAULT = "3.5 2 1.35 1 0.8";

	/**
	 * The cached value of the '{@link #getGears() <em>Gears</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGears()
	 * @generated
	 * @ordered
	 */
	protected String gears = GEARS_EDEFAULT;

	/**
	 * The default value of the '{@link #getFinalDrive() <em>Final Drive</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFinalDrive()
	 * @generated
	 * @ordered
	 */
	protected static final double FINAL_DRIVE_EDEFAULT = 4.0;

	/**
	 * The cached value of the '{@link #getFinalDrive() <em>Final Drive</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFinalDrive()
	 * @generated
	 * @ordered
	 */
	protected double finalDrive = FINAL_DRIVE_EDEFAULT;

	/**
	 * The default value of the '{@link #getShiftTime() <em>Shift Time</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShiftTime()
	 * @generated
	 * @ordered
	 */
	protected static final double SHIFT_TIME_EDEFAULT = 0.3;

	/**
	 * The cached value of the '{@link #getShiftTime() <em>Shift Time</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShiftTime()
	 * @generated
	 * @ordered
	 */
	protected double shiftTime = SHIFT_TIME_EDEFAULT;

	/**
	 * The default value of the '{@link #getGearEfficiency() <em>Gear Efficiency</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGearEfficiency()
	 * @generated
	 * @ordered
	 */
	protected static final double GEAR_EFFICIENCY_EDEFAULT = 0.92;

	/**
	 * The cached value of the '{@link #getGearEfficiency() <em>Gear Efficiency</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGearEfficiency()
	 * @generated
	 * @ordered
	 */
	protected double gearEfficiency = GEAR_EFFICIENCY_EDEFAULT;

	/**
	 * The default value of the '{@link #getEngineInertia() <em>Engine Inertia</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEngineInertia()
	 * @generated
	 * @ordered
	 */
	protected static final double ENGINE_INERTIA_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getEngineInertia() <em>Engine Inertia</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEngineInertia()
	 * @generated
	 * @ordered
	 */
	protected double engineInertia = ENGINE_INERTIA_EDEFAULT;

	/**
	 * The default value of the '{@link #getFuel() <em>Fuel</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFuel()
	 * @generated
	 * @ordered
	 */
	protected static final Fuel FUEL_EDEFAULT = Fuel.PETROL;

	/**
	 * The cached value of the '{@link #getFuel() <em>Fuel</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFuel()
	 * @generated
	 * @ordered
	 */
	protected Fuel fuel = FUEL_EDEFAULT;

	/**
	 * The default value of the '{@link #getTank() <em>Tank</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTank()
	 * @generated
	 * @ordered
	 */
	protected static final double TANK_EDEFAULT = 50.0;

	/**
	 * The cached value of the '{@link #getTank() <em>Tank</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTank()
	 * @generated
	 * @ordered
	 */
	protected double tank = TANK_EDEFAULT;

	/**
	 * The default value of the '{@link #isStopStart() <em>Stop Start</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isStopStart()
	 * @generated
	 * @ordered
	 */
	protected static final boolean STOP_START_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isStopStart() <em>Stop Start</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isStopStart()
	 * @generated
	 * @ordered
	 */
	protected boolean stopStart = STOP_START_EDEFAULT;

	/**
	 * The default value of the '{@link #getEngineLosses() <em>Engine Losses</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEngineLosses()
	 * @generated
	 * @ordered
	 */
	protected static final EngineLosses ENGINE_LOSSES_EDEFAULT = EngineLosses.ESTIMATE;

	/**
	 * The cached value of the '{@link #getEngineLosses() <em>Engine Losses</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEngineLosses()
	 * @generated
	 * @ordered
	 */
	protected EngineLosses engineLosses = ENGINE_LOSSES_EDEFAULT;

	/**
	 * The default value of the '{@link #getDisplacement() <em>Displacement</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDisplacement()
	 * @generated
	 * @ordered
	 */
	protected static final double DISPLACEMENT_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getDisplacement() <em>Displacement</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDisplacement()
	 * @generated
	 * @ordered
	 */
	protected double displacement = DISPLACEMENT_EDEFAULT;

	/**
	 * The default value of the '{@link #getEngineEfficiency() <em>Engine Efficiency</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEngineEfficiency()
	 * @generated
	 * @ordered
	 */
	protected static final double ENGINE_EFFICIENCY_EDEFAULT = 0.38;

	/**
	 * The cached value of the '{@link #getEngineEfficiency() <em>Engine Efficiency</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEngineEfficiency()
	 * @generated
	 * @ordered
	 */
	protected double engineEfficiency = ENGINE_EFFICIENCY_EDEFAULT;

	/**
	 * The default value of the '{@link #getEngineFriction() <em>Engine Friction</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEngineFriction()
	 * @generated
	 * @ordered
	 */
	protected static final double ENGINE_FRICTION_EDEFAULT = 22.0;

	/**
	 * The cached value of the '{@link #getEngineFriction() <em>Engine Friction</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEngineFriction()
	 * @generated
	 * @ordered
	 */
	protected double engineFriction = ENGINE_FRICTION_EDEFAULT;

	/**
	 * The default value of the '{@link #getFuelMap() <em>Fuel Map</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFuelMap()
	 * @generated
	 * @ordered
	 */
	protected static final String FUEL_MAP_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getFuelMap() <em>Fuel Map</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFuelMap()
	 * @generated
	 * @ordered
	 */
	protected String fuelMap = FUEL_MAP_EDEFAULT;

	/**
	 * The default value of the '{@link #getFuelMapColumns() <em>Fuel Map Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFuelMapColumns()
	 * @generated
	 * @ordered
	 */
	protected static final String FUEL_MAP_COLUMNS_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getFuelMapColumns() <em>Fuel Map Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFuelMapColumns()
	 * @generated
	 * @ordered
	 */
	protected String fuelMapColumns = FUEL_MAP_COLUMNS_EDEFAULT;

	/**
	 * The default value of the '{@link #getFuelEnergy() <em>Fuel Energy</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFuelEnergy()
	 * @generated
	 * @ordered
	 */
	protected static final double FUEL_ENERGY_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getFuelEnergy() <em>Fuel Energy</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFuelEnergy()
	 * @generated
	 * @ordered
	 */
	protected double fuelEnergy = FUEL_ENERGY_EDEFAULT;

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
	 * The default value of the '{@link #getBrakeBalance() <em>Brake Balance</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBrakeBalance()
	 * @generated
	 * @ordered
	 */
	protected static final double BRAKE_BALANCE_EDEFAULT = 0.5;

	/**
	 * The cached value of the '{@link #getBrakeBalance() <em>Brake Balance</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBrakeBalance()
	 * @generated
	 * @ordered
	 */
	protected double brakeBalance = BRAKE_BALANCE_EDEFAULT;

	/**
	 * The default value of the '{@link #getParkingTorque() <em>Parking Torque</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getParkingTorque()
	 * @generated
	 * @ordered
	 */
	protected static final double PARKING_TORQUE_EDEFAULT = 1000.0;

	/**
	 * The cached value of the '{@link #getParkingTorque() <em>Parking Torque</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getParkingTorque()
	 * @generated
	 * @ordered
	 */
	protected double parkingTorque = PARKING_TORQUE_EDEFAULT;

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
	public DriveKind getKind() {
		return kind;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setKind(DriveKind newKind) {
		DriveKind oldKind = kind;
		kind = newKind == null ? KIND_EDEFAULT : newKind;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__KIND, oldKind, kind));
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
	public double getDriveBalance() {
		return driveBalance;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setDriveBalance(double newDriveBalance) {
		double oldDriveBalance = driveBalance;
		driveBalance = newDriveBalance;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__DRIVE_BALANCE, oldDriveBalance, driveBalance));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getEfficiency() {
		return efficiency;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setEfficiency(double newEfficiency) {
		double oldEfficiency = efficiency;
		efficiency = newEfficiency;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__EFFICIENCY, oldEfficiency, efficiency));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getRegeneration() {
		return regeneration;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setRegeneration(double newRegeneration) {
		double oldRegeneration = regeneration;
		regeneration = newRegeneration;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__REGENERATION, oldRegeneration, regeneration));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getRegenerationLimit() {
		return regenerationLimit;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setRegenerationLimit(double newRegenerationLimit) {
		double oldRegenerationLimit = regenerationLimit;
		regenerationLimit = newRegenerationLimit;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__REGENERATION_LIMIT, oldRegenerationLimit, regenerationLimit));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getBattery() {
		return battery;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setBattery(double newBattery) {
		double oldBattery = battery;
		battery = newBattery;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__BATTERY, oldBattery, battery));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getCharging() {
		return charging;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setCharging(double newCharging) {
		double oldCharging = charging;
		charging = newCharging;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__CHARGING, oldCharging, charging));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getAuxiliary() {
		return auxiliary;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setAuxiliary(double newAuxiliary) {
		double oldAuxiliary = auxiliary;
		auxiliary = newAuxiliary;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__AUXILIARY, oldAuxiliary, auxiliary));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getMotorRatio() {
		return motorRatio;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setMotorRatio(double newMotorRatio) {
		double oldMotorRatio = motorRatio;
		motorRatio = newMotorRatio;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__MOTOR_RATIO, oldMotorRatio, motorRatio));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public int getMotorCount() {
		return motorCount;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setMotorCount(int newMotorCount) {
		int oldMotorCount = motorCount;
		motorCount = newMotorCount;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__MOTOR_COUNT, oldMotorCount, motorCount));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getMotorTorque() {
		return motorTorque;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setMotorTorque(double newMotorTorque) {
		double oldMotorTorque = motorTorque;
		motorTorque = newMotorTorque;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__MOTOR_TORQUE, oldMotorTorque, motorTorque));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getMotorSpeed() {
		return motorSpeed;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setMotorSpeed(double newMotorSpeed) {
		double oldMotorSpeed = motorSpeed;
		motorSpeed = newMotorSpeed;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__MOTOR_SPEED, oldMotorSpeed, motorSpeed));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String getMotorCurve() {
		return motorCurve;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setMotorCurve(String newMotorCurve) {
		String oldMotorCurve = motorCurve;
		motorCurve = newMotorCurve;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__MOTOR_CURVE, oldMotorCurve, motorCurve));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String getMotorColumns() {
		return motorColumns;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setMotorColumns(String newMotorColumns) {
		String oldMotorColumns = motorColumns;
		motorColumns = newMotorColumns;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__MOTOR_COLUMNS, oldMotorColumns, motorColumns));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public MotorLosses getMotorLosses() {
		return motorLosses;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setMotorLosses(MotorLosses newMotorLosses) {
		MotorLosses oldMotorLosses = motorLosses;
		motorLosses = newMotorLosses == null ? MOTOR_LOSSES_EDEFAULT : newMotorLosses;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__MOTOR_LOSSES, oldMotorLosses, motorLosses));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getMotorEfficiency() {
		return motorEfficiency;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setMotorEfficiency(double newMotorEfficiency) {
		double oldMotorEfficiency = motorEfficiency;
		motorEfficiency = newMotorEfficiency;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__MOTOR_EFFICIENCY, oldMotorEfficiency, motorEfficiency));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String getMotorMap() {
		return motorMap;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setMotorMap(String newMotorMap) {
		String oldMotorMap = motorMap;
		motorMap = newMotorMap;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__MOTOR_MAP, oldMotorMap, motorMap));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String getMotorMapColumns() {
		return motorMapColumns;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setMotorMapColumns(String newMotorMapColumns) {
		String oldMotorMapColumns = motorMapColumns;
		motorMapColumns = newMotorMapColumns;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__MOTOR_MAP_COLUMNS, oldMotorMapColumns, motorMapColumns));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getMotorGearEfficiency() {
		return motorGearEfficiency;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setMotorGearEfficiency(double newMotorGearEfficiency) {
		double oldMotorGearEfficiency = motorGearEfficiency;
		motorGearEfficiency = newMotorGearEfficiency;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__MOTOR_GEAR_EFFICIENCY, oldMotorGearEfficiency, motorGearEfficiency));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String getEngineCurve() {
		return engineCurve;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setEngineCurve(String newEngineCurve) {
		String oldEngineCurve = engineCurve;
		engineCurve = newEngineCurve;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__ENGINE_CURVE, oldEngineCurve, engineCurve));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String getEngineColumns() {
		return engineColumns;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setEngineColumns(String newEngineColumns) {
		String oldEngineColumns = engineColumns;
		engineColumns = newEngineColumns;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__ENGINE_COLUMNS, oldEngineColumns, engineColumns));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String getGears() {
		return gears;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setGears(String newGears) {
		String oldGears = gears;
		gears = newGears;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__GEARS, oldGears, gears));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getFinalDrive() {
		return finalDrive;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setFinalDrive(double newFinalDrive) {
		double oldFinalDrive = finalDrive;
		finalDrive = newFinalDrive;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__FINAL_DRIVE, oldFinalDrive, finalDrive));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getShiftTime() {
		return shiftTime;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setShiftTime(double newShiftTime) {
		double oldShiftTime = shiftTime;
		shiftTime = newShiftTime;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__SHIFT_TIME, oldShiftTime, shiftTime));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getGearEfficiency() {
		return gearEfficiency;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setGearEfficiency(double newGearEfficiency) {
		double oldGearEfficiency = gearEfficiency;
		gearEfficiency = newGearEfficiency;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__GEAR_EFFICIENCY, oldGearEfficiency, gearEfficiency));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getEngineInertia() {
		return engineInertia;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setEngineInertia(double newEngineInertia) {
		double oldEngineInertia = engineInertia;
		engineInertia = newEngineInertia;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__ENGINE_INERTIA, oldEngineInertia, engineInertia));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Fuel getFuel() {
		return fuel;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setFuel(Fuel newFuel) {
		Fuel oldFuel = fuel;
		fuel = newFuel == null ? FUEL_EDEFAULT : newFuel;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__FUEL, oldFuel, fuel));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getTank() {
		return tank;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setTank(double newTank) {
		double oldTank = tank;
		tank = newTank;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__TANK, oldTank, tank));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public boolean isStopStart() {
		return stopStart;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setStopStart(boolean newStopStart) {
		boolean oldStopStart = stopStart;
		stopStart = newStopStart;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__STOP_START, oldStopStart, stopStart));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public EngineLosses getEngineLosses() {
		return engineLosses;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setEngineLosses(EngineLosses newEngineLosses) {
		EngineLosses oldEngineLosses = engineLosses;
		engineLosses = newEngineLosses == null ? ENGINE_LOSSES_EDEFAULT : newEngineLosses;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__ENGINE_LOSSES, oldEngineLosses, engineLosses));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getDisplacement() {
		return displacement;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setDisplacement(double newDisplacement) {
		double oldDisplacement = displacement;
		displacement = newDisplacement;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__DISPLACEMENT, oldDisplacement, displacement));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getEngineEfficiency() {
		return engineEfficiency;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setEngineEfficiency(double newEngineEfficiency) {
		double oldEngineEfficiency = engineEfficiency;
		engineEfficiency = newEngineEfficiency;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__ENGINE_EFFICIENCY, oldEngineEfficiency, engineEfficiency));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getEngineFriction() {
		return engineFriction;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setEngineFriction(double newEngineFriction) {
		double oldEngineFriction = engineFriction;
		engineFriction = newEngineFriction;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__ENGINE_FRICTION, oldEngineFriction, engineFriction));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String getFuelMap() {
		return fuelMap;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setFuelMap(String newFuelMap) {
		String oldFuelMap = fuelMap;
		fuelMap = newFuelMap;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__FUEL_MAP, oldFuelMap, fuelMap));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String getFuelMapColumns() {
		return fuelMapColumns;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setFuelMapColumns(String newFuelMapColumns) {
		String oldFuelMapColumns = fuelMapColumns;
		fuelMapColumns = newFuelMapColumns;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__FUEL_MAP_COLUMNS, oldFuelMapColumns, fuelMapColumns));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getFuelEnergy() {
		return fuelEnergy;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setFuelEnergy(double newFuelEnergy) {
		double oldFuelEnergy = fuelEnergy;
		fuelEnergy = newFuelEnergy;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__FUEL_ENERGY, oldFuelEnergy, fuelEnergy));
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
	public double getBrakeBalance() {
		return brakeBalance;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setBrakeBalance(double newBrakeBalance) {
		double oldBrakeBalance = brakeBalance;
		brakeBalance = newBrakeBalance;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__BRAKE_BALANCE, oldBrakeBalance, brakeBalance));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getParkingTorque() {
		return parkingTorque;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setParkingTorque(double newParkingTorque) {
		double oldParkingTorque = parkingTorque;
		parkingTorque = newParkingTorque;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.POWERTRAIN__PARKING_TORQUE, oldParkingTorque, parkingTorque));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case VoxdragPackage.POWERTRAIN__KIND:
				return getKind();
			case VoxdragPackage.POWERTRAIN__DRIVE_TORQUE:
				return getDriveTorque();
			case VoxdragPackage.POWERTRAIN__POWER:
				return getPower();
			case VoxdragPackage.POWERTRAIN__DRIVE_BALANCE:
				return getDriveBalance();
			case VoxdragPackage.POWERTRAIN__EFFICIENCY:
				return getEfficiency();
			case VoxdragPackage.POWERTRAIN__REGENERATION:
				return getRegeneration();
			case VoxdragPackage.POWERTRAIN__REGENERATION_LIMIT:
				return getRegenerationLimit();
			case VoxdragPackage.POWERTRAIN__BATTERY:
				return getBattery();
			case VoxdragPackage.POWERTRAIN__CHARGING:
				return getCharging();
			case VoxdragPackage.POWERTRAIN__AUXILIARY:
				return getAuxiliary();
			case VoxdragPackage.POWERTRAIN__MOTOR_RATIO:
				return getMotorRatio();
			case VoxdragPackage.POWERTRAIN__MOTOR_COUNT:
				return getMotorCount();
			case VoxdragPackage.POWERTRAIN__MOTOR_TORQUE:
				return getMotorTorque();
			case VoxdragPackage.POWERTRAIN__MOTOR_SPEED:
				return getMotorSpeed();
			case VoxdragPackage.POWERTRAIN__MOTOR_CURVE:
				return getMotorCurve();
			case VoxdragPackage.POWERTRAIN__MOTOR_COLUMNS:
				return getMotorColumns();
			case VoxdragPackage.POWERTRAIN__MOTOR_LOSSES:
				return getMotorLosses();
			case VoxdragPackage.POWERTRAIN__MOTOR_EFFICIENCY:
				return getMotorEfficiency();
			case VoxdragPackage.POWERTRAIN__MOTOR_MAP:
				return getMotorMap();
			case VoxdragPackage.POWERTRAIN__MOTOR_MAP_COLUMNS:
				return getMotorMapColumns();
			case VoxdragPackage.POWERTRAIN__MOTOR_GEAR_EFFICIENCY:
				return getMotorGearEfficiency();
			case VoxdragPackage.POWERTRAIN__ENGINE_CURVE:
				return getEngineCurve();
			case VoxdragPackage.POWERTRAIN__ENGINE_COLUMNS:
				return getEngineColumns();
			case VoxdragPackage.POWERTRAIN__GEARS:
				return getGears();
			case VoxdragPackage.POWERTRAIN__FINAL_DRIVE:
				return getFinalDrive();
			case VoxdragPackage.POWERTRAIN__SHIFT_TIME:
				return getShiftTime();
			case VoxdragPackage.POWERTRAIN__GEAR_EFFICIENCY:
				return getGearEfficiency();
			case VoxdragPackage.POWERTRAIN__ENGINE_INERTIA:
				return getEngineInertia();
			case VoxdragPackage.POWERTRAIN__FUEL:
				return getFuel();
			case VoxdragPackage.POWERTRAIN__TANK:
				return getTank();
			case VoxdragPackage.POWERTRAIN__STOP_START:
				return isStopStart();
			case VoxdragPackage.POWERTRAIN__ENGINE_LOSSES:
				return getEngineLosses();
			case VoxdragPackage.POWERTRAIN__DISPLACEMENT:
				return getDisplacement();
			case VoxdragPackage.POWERTRAIN__ENGINE_EFFICIENCY:
				return getEngineEfficiency();
			case VoxdragPackage.POWERTRAIN__ENGINE_FRICTION:
				return getEngineFriction();
			case VoxdragPackage.POWERTRAIN__FUEL_MAP:
				return getFuelMap();
			case VoxdragPackage.POWERTRAIN__FUEL_MAP_COLUMNS:
				return getFuelMapColumns();
			case VoxdragPackage.POWERTRAIN__FUEL_ENERGY:
				return getFuelEnergy();
			case VoxdragPackage.POWERTRAIN__BRAKE_TORQUE:
				return getBrakeTorque();
			case VoxdragPackage.POWERTRAIN__BRAKE_BALANCE:
				return getBrakeBalance();
			case VoxdragPackage.POWERTRAIN__PARKING_TORQUE:
				return getParkingTorque();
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
			case VoxdragPackage.POWERTRAIN__KIND:
				setKind((DriveKind)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__DRIVE_TORQUE:
				setDriveTorque((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__POWER:
				setPower((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__DRIVE_BALANCE:
				setDriveBalance((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__EFFICIENCY:
				setEfficiency((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__REGENERATION:
				setRegeneration((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__REGENERATION_LIMIT:
				setRegenerationLimit((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__BATTERY:
				setBattery((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__CHARGING:
				setCharging((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__AUXILIARY:
				setAuxiliary((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__MOTOR_RATIO:
				setMotorRatio((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__MOTOR_COUNT:
				setMotorCount((Integer)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__MOTOR_TORQUE:
				setMotorTorque((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__MOTOR_SPEED:
				setMotorSpeed((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__MOTOR_CURVE:
				setMotorCurve((String)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__MOTOR_COLUMNS:
				setMotorColumns((String)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__MOTOR_LOSSES:
				setMotorLosses((MotorLosses)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__MOTOR_EFFICIENCY:
				setMotorEfficiency((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__MOTOR_MAP:
				setMotorMap((String)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__MOTOR_MAP_COLUMNS:
				setMotorMapColumns((String)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__MOTOR_GEAR_EFFICIENCY:
				setMotorGearEfficiency((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__ENGINE_CURVE:
				setEngineCurve((String)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__ENGINE_COLUMNS:
				setEngineColumns((String)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__GEARS:
				setGears((String)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__FINAL_DRIVE:
				setFinalDrive((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__SHIFT_TIME:
				setShiftTime((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__GEAR_EFFICIENCY:
				setGearEfficiency((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__ENGINE_INERTIA:
				setEngineInertia((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__FUEL:
				setFuel((Fuel)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__TANK:
				setTank((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__STOP_START:
				setStopStart((Boolean)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__ENGINE_LOSSES:
				setEngineLosses((EngineLosses)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__DISPLACEMENT:
				setDisplacement((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__ENGINE_EFFICIENCY:
				setEngineEfficiency((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__ENGINE_FRICTION:
				setEngineFriction((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__FUEL_MAP:
				setFuelMap((String)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__FUEL_MAP_COLUMNS:
				setFuelMapColumns((String)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__FUEL_ENERGY:
				setFuelEnergy((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__BRAKE_TORQUE:
				setBrakeTorque((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__BRAKE_BALANCE:
				setBrakeBalance((Double)newValue);
				return;
			case VoxdragPackage.POWERTRAIN__PARKING_TORQUE:
				setParkingTorque((Double)newValue);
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
			case VoxdragPackage.POWERTRAIN__KIND:
				setKind(KIND_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__DRIVE_TORQUE:
				setDriveTorque(DRIVE_TORQUE_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__POWER:
				setPower(POWER_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__DRIVE_BALANCE:
				setDriveBalance(DRIVE_BALANCE_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__EFFICIENCY:
				setEfficiency(EFFICIENCY_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__REGENERATION:
				setRegeneration(REGENERATION_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__REGENERATION_LIMIT:
				setRegenerationLimit(REGENERATION_LIMIT_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__BATTERY:
				setBattery(BATTERY_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__CHARGING:
				setCharging(CHARGING_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__AUXILIARY:
				setAuxiliary(AUXILIARY_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__MOTOR_RATIO:
				setMotorRatio(MOTOR_RATIO_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__MOTOR_COUNT:
				setMotorCount(MOTOR_COUNT_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__MOTOR_TORQUE:
				setMotorTorque(MOTOR_TORQUE_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__MOTOR_SPEED:
				setMotorSpeed(MOTOR_SPEED_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__MOTOR_CURVE:
				setMotorCurve(MOTOR_CURVE_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__MOTOR_COLUMNS:
				setMotorColumns(MOTOR_COLUMNS_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__MOTOR_LOSSES:
				setMotorLosses(MOTOR_LOSSES_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__MOTOR_EFFICIENCY:
				setMotorEfficiency(MOTOR_EFFICIENCY_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__MOTOR_MAP:
				setMotorMap(MOTOR_MAP_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__MOTOR_MAP_COLUMNS:
				setMotorMapColumns(MOTOR_MAP_COLUMNS_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__MOTOR_GEAR_EFFICIENCY:
				setMotorGearEfficiency(MOTOR_GEAR_EFFICIENCY_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__ENGINE_CURVE:
				setEngineCurve(ENGINE_CURVE_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__ENGINE_COLUMNS:
				setEngineColumns(ENGINE_COLUMNS_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__GEARS:
				setGears(GEARS_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__FINAL_DRIVE:
				setFinalDrive(FINAL_DRIVE_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__SHIFT_TIME:
				setShiftTime(SHIFT_TIME_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__GEAR_EFFICIENCY:
				setGearEfficiency(GEAR_EFFICIENCY_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__ENGINE_INERTIA:
				setEngineInertia(ENGINE_INERTIA_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__FUEL:
				setFuel(FUEL_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__TANK:
				setTank(TANK_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__STOP_START:
				setStopStart(STOP_START_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__ENGINE_LOSSES:
				setEngineLosses(ENGINE_LOSSES_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__DISPLACEMENT:
				setDisplacement(DISPLACEMENT_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__ENGINE_EFFICIENCY:
				setEngineEfficiency(ENGINE_EFFICIENCY_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__ENGINE_FRICTION:
				setEngineFriction(ENGINE_FRICTION_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__FUEL_MAP:
				setFuelMap(FUEL_MAP_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__FUEL_MAP_COLUMNS:
				setFuelMapColumns(FUEL_MAP_COLUMNS_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__FUEL_ENERGY:
				setFuelEnergy(FUEL_ENERGY_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__BRAKE_TORQUE:
				setBrakeTorque(BRAKE_TORQUE_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__BRAKE_BALANCE:
				setBrakeBalance(BRAKE_BALANCE_EDEFAULT);
				return;
			case VoxdragPackage.POWERTRAIN__PARKING_TORQUE:
				setParkingTorque(PARKING_TORQUE_EDEFAULT);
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
			case VoxdragPackage.POWERTRAIN__KIND:
				return kind != KIND_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__DRIVE_TORQUE:
				return driveTorque != DRIVE_TORQUE_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__POWER:
				return power != POWER_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__DRIVE_BALANCE:
				return driveBalance != DRIVE_BALANCE_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__EFFICIENCY:
				return efficiency != EFFICIENCY_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__REGENERATION:
				return regeneration != REGENERATION_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__REGENERATION_LIMIT:
				return regenerationLimit != REGENERATION_LIMIT_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__BATTERY:
				return battery != BATTERY_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__CHARGING:
				return charging != CHARGING_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__AUXILIARY:
				return auxiliary != AUXILIARY_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__MOTOR_RATIO:
				return motorRatio != MOTOR_RATIO_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__MOTOR_COUNT:
				return motorCount != MOTOR_COUNT_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__MOTOR_TORQUE:
				return motorTorque != MOTOR_TORQUE_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__MOTOR_SPEED:
				return motorSpeed != MOTOR_SPEED_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__MOTOR_CURVE:
				return MOTOR_CURVE_EDEFAULT == null ? motorCurve != null : !MOTOR_CURVE_EDEFAULT.equals(motorCurve);
			case VoxdragPackage.POWERTRAIN__MOTOR_COLUMNS:
				return MOTOR_COLUMNS_EDEFAULT == null ? motorColumns != null : !MOTOR_COLUMNS_EDEFAULT.equals(motorColumns);
			case VoxdragPackage.POWERTRAIN__MOTOR_LOSSES:
				return motorLosses != MOTOR_LOSSES_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__MOTOR_EFFICIENCY:
				return motorEfficiency != MOTOR_EFFICIENCY_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__MOTOR_MAP:
				return MOTOR_MAP_EDEFAULT == null ? motorMap != null : !MOTOR_MAP_EDEFAULT.equals(motorMap);
			case VoxdragPackage.POWERTRAIN__MOTOR_MAP_COLUMNS:
				return MOTOR_MAP_COLUMNS_EDEFAULT == null ? motorMapColumns != null : !MOTOR_MAP_COLUMNS_EDEFAULT.equals(motorMapColumns);
			case VoxdragPackage.POWERTRAIN__MOTOR_GEAR_EFFICIENCY:
				return motorGearEfficiency != MOTOR_GEAR_EFFICIENCY_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__ENGINE_CURVE:
				return ENGINE_CURVE_EDEFAULT == null ? engineCurve != null : !ENGINE_CURVE_EDEFAULT.equals(engineCurve);
			case VoxdragPackage.POWERTRAIN__ENGINE_COLUMNS:
				return ENGINE_COLUMNS_EDEFAULT == null ? engineColumns != null : !ENGINE_COLUMNS_EDEFAULT.equals(engineColumns);
			case VoxdragPackage.POWERTRAIN__GEARS:
				return GEARS_EDEFAULT == null ? gears != null : !GEARS_EDEFAULT.equals(gears);
			case VoxdragPackage.POWERTRAIN__FINAL_DRIVE:
				return finalDrive != FINAL_DRIVE_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__SHIFT_TIME:
				return shiftTime != SHIFT_TIME_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__GEAR_EFFICIENCY:
				return gearEfficiency != GEAR_EFFICIENCY_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__ENGINE_INERTIA:
				return engineInertia != ENGINE_INERTIA_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__FUEL:
				return fuel != FUEL_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__TANK:
				return tank != TANK_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__STOP_START:
				return stopStart != STOP_START_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__ENGINE_LOSSES:
				return engineLosses != ENGINE_LOSSES_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__DISPLACEMENT:
				return displacement != DISPLACEMENT_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__ENGINE_EFFICIENCY:
				return engineEfficiency != ENGINE_EFFICIENCY_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__ENGINE_FRICTION:
				return engineFriction != ENGINE_FRICTION_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__FUEL_MAP:
				return FUEL_MAP_EDEFAULT == null ? fuelMap != null : !FUEL_MAP_EDEFAULT.equals(fuelMap);
			case VoxdragPackage.POWERTRAIN__FUEL_MAP_COLUMNS:
				return FUEL_MAP_COLUMNS_EDEFAULT == null ? fuelMapColumns != null : !FUEL_MAP_COLUMNS_EDEFAULT.equals(fuelMapColumns);
			case VoxdragPackage.POWERTRAIN__FUEL_ENERGY:
				return fuelEnergy != FUEL_ENERGY_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__BRAKE_TORQUE:
				return brakeTorque != BRAKE_TORQUE_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__BRAKE_BALANCE:
				return brakeBalance != BRAKE_BALANCE_EDEFAULT;
			case VoxdragPackage.POWERTRAIN__PARKING_TORQUE:
				return parkingTorque != PARKING_TORQUE_EDEFAULT;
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
		result.append(", driveTorque: ");
		result.append(driveTorque);
		result.append(", power: ");
		result.append(power);
		result.append(", driveBalance: ");
		result.append(driveBalance);
		result.append(", efficiency: ");
		result.append(efficiency);
		result.append(", regeneration: ");
		result.append(regeneration);
		result.append(", regenerationLimit: ");
		result.append(regenerationLimit);
		result.append(", battery: ");
		result.append(battery);
		result.append(", charging: ");
		result.append(charging);
		result.append(", auxiliary: ");
		result.append(auxiliary);
		result.append(", motorRatio: ");
		result.append(motorRatio);
		result.append(", motorCount: ");
		result.append(motorCount);
		result.append(", motorTorque: ");
		result.append(motorTorque);
		result.append(", motorSpeed: ");
		result.append(motorSpeed);
		result.append(", motorCurve: ");
		result.append(motorCurve);
		result.append(", motorColumns: ");
		result.append(motorColumns);
		result.append(", motorLosses: ");
		result.append(motorLosses);
		result.append(", motorEfficiency: ");
		result.append(motorEfficiency);
		result.append(", motorMap: ");
		result.append(motorMap);
		result.append(", motorMapColumns: ");
		result.append(motorMapColumns);
		result.append(", motorGearEfficiency: ");
		result.append(motorGearEfficiency);
		result.append(", engineCurve: ");
		result.append(engineCurve);
		result.append(", engineColumns: ");
		result.append(engineColumns);
		result.append(", gears: ");
		result.append(gears);
		result.append(", finalDrive: ");
		result.append(finalDrive);
		result.append(", shiftTime: ");
		result.append(shiftTime);
		result.append(", gearEfficiency: ");
		result.append(gearEfficiency);
		result.append(", engineInertia: ");
		result.append(engineInertia);
		result.append(", fuel: ");
		result.append(fuel);
		result.append(", tank: ");
		result.append(tank);
		result.append(", stopStart: ");
		result.append(stopStart);
		result.append(", engineLosses: ");
		result.append(engineLosses);
		result.append(", displacement: ");
		result.append(displacement);
		result.append(", engineEfficiency: ");
		result.append(engineEfficiency);
		result.append(", engineFriction: ");
		result.append(engineFriction);
		result.append(", fuelMap: ");
		result.append(fuelMap);
		result.append(", fuelMapColumns: ");
		result.append(fuelMapColumns);
		result.append(", fuelEnergy: ");
		result.append(fuelEnergy);
		result.append(", brakeTorque: ");
		result.append(brakeTorque);
		result.append(", brakeBalance: ");
		result.append(brakeBalance);
		result.append(", parkingTorque: ");
		result.append(parkingTorque);
		result.append(')');
		return result.toString();
	}

} //PowertrainImpl
