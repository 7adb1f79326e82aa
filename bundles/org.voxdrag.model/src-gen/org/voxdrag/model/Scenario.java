/**
 */
package org.voxdrag.model;


/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Scenario</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A test, with the air and the road that it runs in.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.voxdrag.model.Scenario#getKind <em>Kind</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getSpeed <em>Speed</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getEndSpeed <em>End Speed</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getDuration <em>Duration</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getStep <em>Step</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getAirDensity <em>Air Density</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getHeadwind <em>Headwind</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getGravity <em>Gravity</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getGrade <em>Grade</em>}</li>
 * </ul>
 *
 * @see org.voxdrag.model.VoxdragPackage#getScenario()
 * @model annotation="urn:voxdrag:parameter label='Scenario'"
 * @generated
 */
public interface Scenario extends Named {
	/**
	 * Returns the value of the '<em><b>Kind</b></em>' attribute.
	 * The default value is <code>"accelerate"</code>.
	 * The literals are from the enumeration {@link org.voxdrag.model.ScenarioType}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * What the driver does, and what is measured.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Kind</em>' attribute.
	 * @see org.voxdrag.model.ScenarioType
	 * @see #setKind(ScenarioType)
	 * @see org.voxdrag.model.VoxdragPackage#getScenario_Kind()
	 * @model default="accelerate"
	 *        annotation="urn:voxdrag:parameter label='Kind' section='General' fixed='true'"
	 * @generated
	 */
	ScenarioType getKind();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Scenario#getKind <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Kind</em>' attribute.
	 * @see org.voxdrag.model.ScenarioType
	 * @see #getKind()
	 * @generated
	 */
	void setKind(ScenarioType value);

	/**
	 * Returns the value of the '<em><b>Speed</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The speed at the start.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Speed</em>' attribute.
	 * @see #setSpeed(double)
	 * @see org.voxdrag.model.VoxdragPackage#getScenario_Speed()
	 * @model default="0.0"
	 *        annotation="urn:voxdrag:parameter label='Start speed' section='Test' key='scenario.speed' unit='m/s' min='0' max='500' display='km/h'"
	 * @generated
	 */
	double getSpeed();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Scenario#getSpeed <em>Speed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Speed</em>' attribute.
	 * @see #getSpeed()
	 * @generated
	 */
	void setSpeed(double value);

	/**
	 * Returns the value of the '<em><b>End Speed</b></em>' attribute.
	 * The default value is <code>"4.166666666666667"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The speed at which a coastdown ends.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>End Speed</em>' attribute.
	 * @see #setEndSpeed(double)
	 * @see org.voxdrag.model.VoxdragPackage#getScenario_EndSpeed()
	 * @model default="4.166666666666667"
	 *        annotation="urn:voxdrag:parameter label='End speed' section='Test' key='scenario.end.speed' unit='m/s' min='0' max='500' display='km/h' when='kind=coastdown'"
	 * @generated
	 */
	double getEndSpeed();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Scenario#getEndSpeed <em>End Speed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>End Speed</em>' attribute.
	 * @see #getEndSpeed()
	 * @generated
	 */
	void setEndSpeed(double value);

	/**
	 * Returns the value of the '<em><b>Duration</b></em>' attribute.
	 * The default value is <code>"120.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The run ends here if it has not finished.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Duration</em>' attribute.
	 * @see #setDuration(double)
	 * @see org.voxdrag.model.VoxdragPackage#getScenario_Duration()
	 * @model default="120.0"
	 *        annotation="urn:voxdrag:parameter label='Time limit' section='Test' key='scenario.duration' unit='s' min='0.01' max='36000'"
	 * @generated
	 */
	double getDuration();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Scenario#getDuration <em>Duration</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Duration</em>' attribute.
	 * @see #getDuration()
	 * @generated
	 */
	void setDuration(double value);

	/**
	 * Returns the value of the '<em><b>Step</b></em>' attribute.
	 * The default value is <code>"0.005"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The solver's time step.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Step</em>' attribute.
	 * @see #setStep(double)
	 * @see org.voxdrag.model.VoxdragPackage#getScenario_Step()
	 * @model default="0.005"
	 *        annotation="urn:voxdrag:parameter label='Step' section='Test' key='step' unit='s' min='0.0001' max='0.05' display='ms'"
	 * @generated
	 */
	double getStep();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Scenario#getStep <em>Step</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Step</em>' attribute.
	 * @see #getStep()
	 * @generated
	 */
	void setStep(double value);

	/**
	 * Returns the value of the '<em><b>Air Density</b></em>' attribute.
	 * The default value is <code>"1.225"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * 1.225 at sea level and 15 °C.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Air Density</em>' attribute.
	 * @see #setAirDensity(double)
	 * @see org.voxdrag.model.VoxdragPackage#getScenario_AirDensity()
	 * @model default="1.225"
	 *        annotation="urn:voxdrag:parameter label='Air density' section='Air and road' key='air.density' unit='kg/m\263' min='0' max='2000'"
	 * @generated
	 */
	double getAirDensity();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Scenario#getAirDensity <em>Air Density</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Air Density</em>' attribute.
	 * @see #getAirDensity()
	 * @generated
	 */
	void setAirDensity(double value);

	/**
	 * Returns the value of the '<em><b>Headwind</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Steady wind against the direction of travel.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Headwind</em>' attribute.
	 * @see #setHeadwind(double)
	 * @see org.voxdrag.model.VoxdragPackage#getScenario_Headwind()
	 * @model default="0.0"
	 *        annotation="urn:voxdrag:parameter label='Headwind' section='Air and road' key='wind.head' unit='m/s' min='-200' max='200'"
	 * @generated
	 */
	double getHeadwind();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Scenario#getHeadwind <em>Headwind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Headwind</em>' attribute.
	 * @see #getHeadwind()
	 * @generated
	 */
	void setHeadwind(double value);

	/**
	 * Returns the value of the '<em><b>Gravity</b></em>' attribute.
	 * The default value is <code>"9.81"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The acceleration of free fall.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Gravity</em>' attribute.
	 * @see #setGravity(double)
	 * @see org.voxdrag.model.VoxdragPackage#getScenario_Gravity()
	 * @model default="9.81"
	 *        annotation="urn:voxdrag:parameter label='Gravity' section='Air and road' key='gravity' unit='m/s\262' min='0' max='100'"
	 * @generated
	 */
	double getGravity();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Scenario#getGravity <em>Gravity</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Gravity</em>' attribute.
	 * @see #getGravity()
	 * @generated
	 */
	void setGravity(double value);

	/**
	 * Returns the value of the '<em><b>Grade</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The slope of the road; positive uphill.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Grade</em>' attribute.
	 * @see #setGrade(double)
	 * @see org.voxdrag.model.VoxdragPackage#getScenario_Grade()
	 * @model default="0.0"
	 *        annotation="urn:voxdrag:parameter label='Grade' section='Air and road' key='road.grade' unit='deg' min='-60' max='60'"
	 * @generated
	 */
	double getGrade();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Scenario#getGrade <em>Grade</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Grade</em>' attribute.
	 * @see #getGrade()
	 * @generated
	 */
	void setGrade(double value);

} // Scenario
