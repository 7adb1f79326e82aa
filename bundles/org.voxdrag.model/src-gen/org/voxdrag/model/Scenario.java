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
 *   <li>{@link org.voxdrag.model.Scenario#getAir <em>Air</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getAirDensity <em>Air Density</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getAltitude <em>Altitude</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getTemperature <em>Temperature</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getHeadwind <em>Headwind</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getGravity <em>Gravity</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getGrade <em>Grade</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#isFalls <em>Falls</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getHeight <em>Height</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getCourse <em>Course</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getClimb <em>Climb</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getRoll <em>Roll</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getPitch <em>Pitch</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getYaw <em>Yaw</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getSpinX <em>Spin X</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getSpinY <em>Spin Y</em>}</li>
 *   <li>{@link org.voxdrag.model.Scenario#getSpinZ <em>Spin Z</em>}</li>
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
	 * Returns the value of the '<em><b>Air</b></em>' attribute.
	 * The default value is <code>"typed"</code>.
	 * The literals are from the enumeration {@link org.voxdrag.model.AirSource}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * typed: as given. atmosphere: from the altitude and the temperature.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Air</em>' attribute.
	 * @see org.voxdrag.model.AirSource
	 * @see #setAir(AirSource)
	 * @see org.voxdrag.model.VoxdragPackage#getScenario_Air()
	 * @model default="typed"
	 *        annotation="urn:voxdrag:parameter label='Density from' section='Air and road' key='air.source'"
	 * @generated
	 */
	AirSource getAir();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Scenario#getAir <em>Air</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Air</em>' attribute.
	 * @see org.voxdrag.model.AirSource
	 * @see #getAir()
	 * @generated
	 */
	void setAir(AirSource value);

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
	 *        annotation="urn:voxdrag:parameter label='Air density' section='Air and road' key='air.density' unit='kg/m\263' min='0' max='2000' when='air=typed'"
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
	 * Returns the value of the '<em><b>Altitude</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Above sea level; it sets the pressure, by the standard atmosphere.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Altitude</em>' attribute.
	 * @see #setAltitude(double)
	 * @see org.voxdrag.model.VoxdragPackage#getScenario_Altitude()
	 * @model default="0.0"
	 *        annotation="urn:voxdrag:parameter label='Altitude' section='Air and road' key='air.altitude' unit='m' min='-500' max='11000' when='air=atmosphere'"
	 * @generated
	 */
	double getAltitude();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Scenario#getAltitude <em>Altitude</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Altitude</em>' attribute.
	 * @see #getAltitude()
	 * @generated
	 */
	void setAltitude(double value);

	/**
	 * Returns the value of the '<em><b>Temperature</b></em>' attribute.
	 * The default value is <code>"15.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Of the air, which is taken to be dry.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Temperature</em>' attribute.
	 * @see #setTemperature(double)
	 * @see org.voxdrag.model.VoxdragPackage#getScenario_Temperature()
	 * @model default="15.0"
	 *        annotation="urn:voxdrag:parameter label='Temperature' section='Air and road' key='air.temperature' unit='\260C' min='-90' max='70' when='air=atmosphere'"
	 * @generated
	 */
	double getTemperature();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Scenario#getTemperature <em>Temperature</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Temperature</em>' attribute.
	 * @see #getTemperature()
	 * @generated
	 */
	void setTemperature(double value);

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
	 *        annotation="urn:voxdrag:parameter label='Grade' section='Air and road' key='road.grade' unit='deg' min='-60' max='60' when='kind!=flight'"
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

	/**
	 * Returns the value of the '<em><b>Falls</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Whether the body falls.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Falls</em>' attribute.
	 * @see #setFalls(boolean)
	 * @see org.voxdrag.model.VoxdragPackage#getScenario_Falls()
	 * @model default="true"
	 *        annotation="urn:voxdrag:parameter label='Gravity on' section='Launch' key='flight.gravity' when='kind=flight'"
	 * @generated
	 */
	boolean isFalls();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Scenario#isFalls <em>Falls</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Falls</em>' attribute.
	 * @see #isFalls()
	 * @generated
	 */
	void setFalls(boolean value);

	/**
	 * Returns the value of the '<em><b>Height</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Of the centre of mass at the start. There is no ground.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Height</em>' attribute.
	 * @see #setHeight(double)
	 * @see org.voxdrag.model.VoxdragPackage#getScenario_Height()
	 * @model default="0.0"
	 *        annotation="urn:voxdrag:parameter label='Height' section='Launch' key='flight.height' unit='m' min='-100000' max='100000' when='kind=flight'"
	 * @generated
	 */
	double getHeight();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Scenario#getHeight <em>Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Height</em>' attribute.
	 * @see #getHeight()
	 * @generated
	 */
	void setHeight(double value);

	/**
	 * Returns the value of the '<em><b>Course</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The direction of the throw, to the left of x.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Course</em>' attribute.
	 * @see #setCourse(double)
	 * @see org.voxdrag.model.VoxdragPackage#getScenario_Course()
	 * @model default="0.0"
	 *        annotation="urn:voxdrag:parameter label='Course' section='Launch' key='flight.course' unit='deg' min='-360' max='360' when='kind=flight'"
	 * @generated
	 */
	double getCourse();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Scenario#getCourse <em>Course</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Course</em>' attribute.
	 * @see #getCourse()
	 * @generated
	 */
	void setCourse(double value);

	/**
	 * Returns the value of the '<em><b>Climb</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The direction of the throw, above the horizontal.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Climb</em>' attribute.
	 * @see #setClimb(double)
	 * @see org.voxdrag.model.VoxdragPackage#getScenario_Climb()
	 * @model default="0.0"
	 *        annotation="urn:voxdrag:parameter label='Climb' section='Launch' key='flight.climb' unit='deg' min='-90' max='90' when='kind=flight'"
	 * @generated
	 */
	double getClimb();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Scenario#getClimb <em>Climb</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Climb</em>' attribute.
	 * @see #getClimb()
	 * @generated
	 */
	void setClimb(double value);

	/**
	 * Returns the value of the '<em><b>Roll</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The body's turn about x at the start.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Roll</em>' attribute.
	 * @see #setRoll(double)
	 * @see org.voxdrag.model.VoxdragPackage#getScenario_Roll()
	 * @model default="0.0"
	 *        annotation="urn:voxdrag:parameter label='Roll' section='Launch' key='flight.roll' unit='deg' min='-360' max='360' when='kind=flight'"
	 * @generated
	 */
	double getRoll();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Scenario#getRoll <em>Roll</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Roll</em>' attribute.
	 * @see #getRoll()
	 * @generated
	 */
	void setRoll(double value);

	/**
	 * Returns the value of the '<em><b>Pitch</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The body's turn about y at the start.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Pitch</em>' attribute.
	 * @see #setPitch(double)
	 * @see org.voxdrag.model.VoxdragPackage#getScenario_Pitch()
	 * @model default="0.0"
	 *        annotation="urn:voxdrag:parameter label='Pitch' section='Launch' key='flight.pitch' unit='deg' min='-360' max='360' when='kind=flight'"
	 * @generated
	 */
	double getPitch();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Scenario#getPitch <em>Pitch</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Pitch</em>' attribute.
	 * @see #getPitch()
	 * @generated
	 */
	void setPitch(double value);

	/**
	 * Returns the value of the '<em><b>Yaw</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The body's turn about z at the start.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Yaw</em>' attribute.
	 * @see #setYaw(double)
	 * @see org.voxdrag.model.VoxdragPackage#getScenario_Yaw()
	 * @model default="0.0"
	 *        annotation="urn:voxdrag:parameter label='Yaw' section='Launch' key='flight.yaw' unit='deg' min='-360' max='360' when='kind=flight'"
	 * @generated
	 */
	double getYaw();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Scenario#getYaw <em>Yaw</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Yaw</em>' attribute.
	 * @see #getYaw()
	 * @generated
	 */
	void setYaw(double value);

	/**
	 * Returns the value of the '<em><b>Spin X</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * About the body's own x axis, at the start.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Spin X</em>' attribute.
	 * @see #setSpinX(double)
	 * @see org.voxdrag.model.VoxdragPackage#getScenario_SpinX()
	 * @model default="0.0"
	 *        annotation="urn:voxdrag:parameter label='Spin about x' section='Launch' key='flight.spin.x' unit='rad/s' min='-1000' max='1000' when='kind=flight'"
	 * @generated
	 */
	double getSpinX();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Scenario#getSpinX <em>Spin X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Spin X</em>' attribute.
	 * @see #getSpinX()
	 * @generated
	 */
	void setSpinX(double value);

	/**
	 * Returns the value of the '<em><b>Spin Y</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * About the body's own y axis, at the start.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Spin Y</em>' attribute.
	 * @see #setSpinY(double)
	 * @see org.voxdrag.model.VoxdragPackage#getScenario_SpinY()
	 * @model default="0.0"
	 *        annotation="urn:voxdrag:parameter label='Spin about y' section='Launch' key='flight.spin.y' unit='rad/s' min='-1000' max='1000' when='kind=flight'"
	 * @generated
	 */
	double getSpinY();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Scenario#getSpinY <em>Spin Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Spin Y</em>' attribute.
	 * @see #getSpinY()
	 * @generated
	 */
	void setSpinY(double value);

	/**
	 * Returns the value of the '<em><b>Spin Z</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * About the body's own z axis, at the start.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Spin Z</em>' attribute.
	 * @see #setSpinZ(double)
	 * @see org.voxdrag.model.VoxdragPackage#getScenario_SpinZ()
	 * @model default="0.0"
	 *        annotation="urn:voxdrag:parameter label='Spin about z' section='Launch' key='flight.spin.z' unit='rad/s' min='-1000' max='1000' when='kind=flight'"
	 * @generated
	 */
	double getSpinZ();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Scenario#getSpinZ <em>Spin Z</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Spin Z</em>' attribute.
	 * @see #getSpinZ()
	 * @generated
	 */
	void setSpinZ(double value);

} // Scenario
