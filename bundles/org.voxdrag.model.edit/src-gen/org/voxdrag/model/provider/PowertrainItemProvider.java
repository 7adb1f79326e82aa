/**
 */
package org.voxdrag.model.provider;


import java.util.Collection;
import java.util.List;

import org.eclipse.emf.common.notify.AdapterFactory;
import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.edit.provider.ComposeableAdapterFactory;
import org.eclipse.emf.edit.provider.IItemPropertyDescriptor;
import org.eclipse.emf.edit.provider.ItemPropertyDescriptor;
import org.eclipse.emf.edit.provider.ViewerNotification;

import org.voxdrag.model.Powertrain;
import org.voxdrag.model.VoxdragPackage;

/**
 * This is the item provider adapter for a {@link org.voxdrag.model.Powertrain} object.
 * <!-- begin-user-doc -->
 * <!-- end-user-doc -->
 * @generated
 */
public class PowertrainItemProvider extends ElementItemProvider {
	/**
	 * This constructs an instance from a factory and a notifier.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public PowertrainItemProvider(AdapterFactory adapterFactory) {
		super(adapterFactory);
	}

	/**
	 * This returns the property descriptors for the adapted class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public List<IItemPropertyDescriptor> getPropertyDescriptors(Object object) {
		if (itemPropertyDescriptors == null) {
			super.getPropertyDescriptors(object);

			addKindPropertyDescriptor(object);
			addDriveTorquePropertyDescriptor(object);
			addPowerPropertyDescriptor(object);
			addDriveBalancePropertyDescriptor(object);
			addEfficiencyPropertyDescriptor(object);
			addRegenerationPropertyDescriptor(object);
			addRegenerationLimitPropertyDescriptor(object);
			addBatteryPropertyDescriptor(object);
			addChargingPropertyDescriptor(object);
			addAuxiliaryPropertyDescriptor(object);
			addMotorRatioPropertyDescriptor(object);
			addMotorCountPropertyDescriptor(object);
			addMotorTorquePropertyDescriptor(object);
			addMotorSpeedPropertyDescriptor(object);
			addMotorCurvePropertyDescriptor(object);
			addMotorColumnsPropertyDescriptor(object);
			addMotorLossesPropertyDescriptor(object);
			addMotorEfficiencyPropertyDescriptor(object);
			addMotorMapPropertyDescriptor(object);
			addMotorMapColumnsPropertyDescriptor(object);
			addMotorGearEfficiencyPropertyDescriptor(object);
			addEngineCurvePropertyDescriptor(object);
			addEngineColumnsPropertyDescriptor(object);
			addGearsPropertyDescriptor(object);
			addFinalDrivePropertyDescriptor(object);
			addShiftTimePropertyDescriptor(object);
			addGearEfficiencyPropertyDescriptor(object);
			addEngineInertiaPropertyDescriptor(object);
			addFuelPropertyDescriptor(object);
			addTankPropertyDescriptor(object);
			addStopStartPropertyDescriptor(object);
			addEngineLossesPropertyDescriptor(object);
			addDisplacementPropertyDescriptor(object);
			addEngineEfficiencyPropertyDescriptor(object);
			addEngineFrictionPropertyDescriptor(object);
			addFuelMapPropertyDescriptor(object);
			addFuelMapColumnsPropertyDescriptor(object);
			addFuelEnergyPropertyDescriptor(object);
			addBrakeTorquePropertyDescriptor(object);
			addBrakeBalancePropertyDescriptor(object);
			addParkingTorquePropertyDescriptor(object);
		}
		return itemPropertyDescriptors;
	}

	/**
	 * This adds a property descriptor for the Kind feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addKindPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_kind_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_kind_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__KIND,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.GENERIC_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Drive Torque feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addDriveTorquePropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_driveTorque_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_driveTorque_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__DRIVE_TORQUE,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Power feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addPowerPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_power_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_power_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__POWER,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Drive Balance feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addDriveBalancePropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_driveBalance_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_driveBalance_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__DRIVE_BALANCE,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Efficiency feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addEfficiencyPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_efficiency_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_efficiency_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__EFFICIENCY,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Regeneration feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addRegenerationPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_regeneration_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_regeneration_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__REGENERATION,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Regeneration Limit feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addRegenerationLimitPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_regenerationLimit_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_regenerationLimit_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__REGENERATION_LIMIT,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Battery feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addBatteryPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_battery_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_battery_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__BATTERY,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Charging feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addChargingPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_charging_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_charging_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__CHARGING,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Auxiliary feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addAuxiliaryPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_auxiliary_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_auxiliary_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__AUXILIARY,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Motor Ratio feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addMotorRatioPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_motorRatio_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_motorRatio_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__MOTOR_RATIO,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Motor Count feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addMotorCountPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_motorCount_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_motorCount_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__MOTOR_COUNT,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.INTEGRAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Motor Torque feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addMotorTorquePropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_motorTorque_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_motorTorque_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__MOTOR_TORQUE,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Motor Speed feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addMotorSpeedPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_motorSpeed_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_motorSpeed_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__MOTOR_SPEED,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Motor Curve feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addMotorCurvePropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_motorCurve_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_motorCurve_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__MOTOR_CURVE,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.GENERIC_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Motor Columns feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addMotorColumnsPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_motorColumns_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_motorColumns_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__MOTOR_COLUMNS,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.GENERIC_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Motor Losses feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addMotorLossesPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_motorLosses_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_motorLosses_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__MOTOR_LOSSES,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.GENERIC_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Motor Efficiency feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addMotorEfficiencyPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_motorEfficiency_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_motorEfficiency_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__MOTOR_EFFICIENCY,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Motor Map feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addMotorMapPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_motorMap_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_motorMap_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__MOTOR_MAP,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.GENERIC_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Motor Map Columns feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addMotorMapColumnsPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_motorMapColumns_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_motorMapColumns_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__MOTOR_MAP_COLUMNS,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.GENERIC_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Motor Gear Efficiency feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addMotorGearEfficiencyPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_motorGearEfficiency_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_motorGearEfficiency_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__MOTOR_GEAR_EFFICIENCY,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Engine Curve feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addEngineCurvePropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_engineCurve_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_engineCurve_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__ENGINE_CURVE,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.GENERIC_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Engine Columns feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addEngineColumnsPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_engineColumns_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_engineColumns_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__ENGINE_COLUMNS,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.GENERIC_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Gears feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addGearsPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_gears_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_gears_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__GEARS,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.GENERIC_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Final Drive feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addFinalDrivePropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_finalDrive_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_finalDrive_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__FINAL_DRIVE,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Shift Time feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addShiftTimePropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_shiftTime_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_shiftTime_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__SHIFT_TIME,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Gear Efficiency feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addGearEfficiencyPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_gearEfficiency_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_gearEfficiency_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__GEAR_EFFICIENCY,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Engine Inertia feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addEngineInertiaPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_engineInertia_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_engineInertia_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__ENGINE_INERTIA,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Fuel feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addFuelPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_fuel_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_fuel_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__FUEL,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.GENERIC_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Tank feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addTankPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_tank_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_tank_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__TANK,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Stop Start feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addStopStartPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_stopStart_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_stopStart_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__STOP_START,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.BOOLEAN_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Engine Losses feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addEngineLossesPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_engineLosses_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_engineLosses_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__ENGINE_LOSSES,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.GENERIC_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Displacement feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addDisplacementPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_displacement_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_displacement_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__DISPLACEMENT,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Engine Efficiency feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addEngineEfficiencyPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_engineEfficiency_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_engineEfficiency_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__ENGINE_EFFICIENCY,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Engine Friction feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addEngineFrictionPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_engineFriction_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_engineFriction_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__ENGINE_FRICTION,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Fuel Map feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addFuelMapPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_fuelMap_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_fuelMap_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__FUEL_MAP,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.GENERIC_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Fuel Map Columns feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addFuelMapColumnsPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_fuelMapColumns_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_fuelMapColumns_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__FUEL_MAP_COLUMNS,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.GENERIC_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Fuel Energy feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addFuelEnergyPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_fuelEnergy_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_fuelEnergy_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__FUEL_ENERGY,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Brake Torque feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addBrakeTorquePropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_brakeTorque_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_brakeTorque_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__BRAKE_TORQUE,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Brake Balance feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addBrakeBalancePropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_brakeBalance_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_brakeBalance_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__BRAKE_BALANCE,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Parking Torque feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addParkingTorquePropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_Powertrain_parkingTorque_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_Powertrain_parkingTorque_feature", "_UI_Powertrain_type"),
				 VoxdragPackage.Literals.POWERTRAIN__PARKING_TORQUE,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This returns Powertrain.gif.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object getImage(Object object) {
		return overlayImage(object, getResourceLocator().getImage("full/obj16/Powertrain"));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected boolean shouldComposeCreationImage() {
		return true;
	}

	/**
	 * This returns the label text for the adapted class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String getText(Object object) {
		String label = ((Powertrain)object).getId();
		return label == null || label.length() == 0 ?
			getString("_UI_Powertrain_type") :
			getString("_UI_Powertrain_type") + " " + label;
	}


	/**
	 * This handles model notifications by calling {@link #updateChildren} to update any cached
	 * children and by creating a viewer notification, which it passes to {@link #fireNotifyChanged}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void notifyChanged(Notification notification) {
		updateChildren(notification);

		switch (notification.getFeatureID(Powertrain.class)) {
			case VoxdragPackage.POWERTRAIN__KIND:
			case VoxdragPackage.POWERTRAIN__DRIVE_TORQUE:
			case VoxdragPackage.POWERTRAIN__POWER:
			case VoxdragPackage.POWERTRAIN__DRIVE_BALANCE:
			case VoxdragPackage.POWERTRAIN__EFFICIENCY:
			case VoxdragPackage.POWERTRAIN__REGENERATION:
			case VoxdragPackage.POWERTRAIN__REGENERATION_LIMIT:
			case VoxdragPackage.POWERTRAIN__BATTERY:
			case VoxdragPackage.POWERTRAIN__CHARGING:
			case VoxdragPackage.POWERTRAIN__AUXILIARY:
			case VoxdragPackage.POWERTRAIN__MOTOR_RATIO:
			case VoxdragPackage.POWERTRAIN__MOTOR_COUNT:
			case VoxdragPackage.POWERTRAIN__MOTOR_TORQUE:
			case VoxdragPackage.POWERTRAIN__MOTOR_SPEED:
			case VoxdragPackage.POWERTRAIN__MOTOR_CURVE:
			case VoxdragPackage.POWERTRAIN__MOTOR_COLUMNS:
			case VoxdragPackage.POWERTRAIN__MOTOR_LOSSES:
			case VoxdragPackage.POWERTRAIN__MOTOR_EFFICIENCY:
			case VoxdragPackage.POWERTRAIN__MOTOR_MAP:
			case VoxdragPackage.POWERTRAIN__MOTOR_MAP_COLUMNS:
			case VoxdragPackage.POWERTRAIN__MOTOR_GEAR_EFFICIENCY:
			case VoxdragPackage.POWERTRAIN__ENGINE_CURVE:
			case VoxdragPackage.POWERTRAIN__ENGINE_COLUMNS:
			case VoxdragPackage.POWERTRAIN__GEARS:
			case VoxdragPackage.POWERTRAIN__FINAL_DRIVE:
			case VoxdragPackage.POWERTRAIN__SHIFT_TIME:
			case VoxdragPackage.POWERTRAIN__GEAR_EFFICIENCY:
			case VoxdragPackage.POWERTRAIN__ENGINE_INERTIA:
			case VoxdragPackage.POWERTRAIN__FUEL:
			case VoxdragPackage.POWERTRAIN__TANK:
			case VoxdragPackage.POWERTRAIN__STOP_START:
			case VoxdragPackage.POWERTRAIN__ENGINE_LOSSES:
			case VoxdragPackage.POWERTRAIN__DISPLACEMENT:
			case VoxdragPackage.POWERTRAIN__ENGINE_EFFICIENCY:
			case VoxdragPackage.POWERTRAIN__ENGINE_FRICTION:
			case VoxdragPackage.POWERTRAIN__FUEL_MAP:
			case VoxdragPackage.POWERTRAIN__FUEL_MAP_COLUMNS:
			case VoxdragPackage.POWERTRAIN__FUEL_ENERGY:
			case VoxdragPackage.POWERTRAIN__BRAKE_TORQUE:
			case VoxdragPackage.POWERTRAIN__BRAKE_BALANCE:
			case VoxdragPackage.POWERTRAIN__PARKING_TORQUE:
				fireNotifyChanged(new ViewerNotification(notification, notification.getNotifier(), false, true));
				return;
		}
		super.notifyChanged(notification);
	}

	/**
	 * This adds {@link org.eclipse.emf.edit.command.CommandParameter}s describing the children
	 * that can be created under this object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected void collectNewChildDescriptors(Collection<Object> newChildDescriptors, Object object) {
		super.collectNewChildDescriptors(newChildDescriptors, object);
	}

}
