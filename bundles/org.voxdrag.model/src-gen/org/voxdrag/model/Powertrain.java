/**
 */
package org.voxdrag.model;


/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Powertrain</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A motor limited by torque and power, and brakes.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.voxdrag.model.Powertrain#getDriveTorque <em>Drive Torque</em>}</li>
 *   <li>{@link org.voxdrag.model.Powertrain#getPower <em>Power</em>}</li>
 *   <li>{@link org.voxdrag.model.Powertrain#getBrakeTorque <em>Brake Torque</em>}</li>
 * </ul>
 *
 * @see org.voxdrag.model.VoxdragPackage#getPowertrain()
 * @model
 * @generated
 */
public interface Powertrain extends Element {
	/**
	 * Returns the value of the '<em><b>Drive Torque</b></em>' attribute.
	 * The default value is <code>"750.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The most torque on each driven wheel.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Drive Torque</em>' attribute.
	 * @see #setDriveTorque(double)
	 * @see org.voxdrag.model.VoxdragPackage#getPowertrain_DriveTorque()
	 * @model default="750.0"
	 *        annotation="urn:voxdrag:parameter label='Drive torque' section='Drive and brakes' key='drive.torque' unit='N\267m' min='0' max='1000000'"
	 * @generated
	 */
	double getDriveTorque();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Powertrain#getDriveTorque <em>Drive Torque</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Drive Torque</em>' attribute.
	 * @see #getDriveTorque()
	 * @generated
	 */
	void setDriveTorque(double value);

	/**
	 * Returns the value of the '<em><b>Power</b></em>' attribute.
	 * The default value is <code>"90000.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The most power at all driven wheels together; 0 for no limit.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Power</em>' attribute.
	 * @see #setPower(double)
	 * @see org.voxdrag.model.VoxdragPackage#getPowertrain_Power()
	 * @model default="90000.0"
	 *        annotation="urn:voxdrag:parameter label='Power' section='Drive and brakes' key='drive.power' unit='W' min='0' max='100000000.0' display='kW'"
	 * @generated
	 */
	double getPower();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Powertrain#getPower <em>Power</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Power</em>' attribute.
	 * @see #getPower()
	 * @generated
	 */
	void setPower(double value);

	/**
	 * Returns the value of the '<em><b>Brake Torque</b></em>' attribute.
	 * The default value is <code>"1200.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The most torque on each braked wheel, before its axle's brake factor.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Brake Torque</em>' attribute.
	 * @see #setBrakeTorque(double)
	 * @see org.voxdrag.model.VoxdragPackage#getPowertrain_BrakeTorque()
	 * @model default="1200.0"
	 *        annotation="urn:voxdrag:parameter label='Brake torque' section='Drive and brakes' key='brake.torque' unit='N\267m' min='0' max='1000000'"
	 * @generated
	 */
	double getBrakeTorque();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Powertrain#getBrakeTorque <em>Brake Torque</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Brake Torque</em>' attribute.
	 * @see #getBrakeTorque()
	 * @generated
	 */
	void setBrakeTorque(double value);

} // Powertrain
