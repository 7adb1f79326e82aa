/**
 */
package org.voxdrag.model;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

import org.eclipse.emf.common.util.Enumerator;

/**
 * <!-- begin-user-doc -->
 * A representation of the literals of the enumeration '<em><b>Scenario Type</b></em>',
 * and utility methods for working with them.
 * <!-- end-user-doc -->
 * <!-- begin-model-doc -->
 * The kinds of test.
 * <!-- end-model-doc -->
 * @see org.voxdrag.model.VoxdragPackage#getScenarioType()
 * @model
 * @generated
 */
public enum ScenarioType implements Enumerator {
	/**
	 * The '<em><b>ACCELERATE</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #ACCELERATE_VALUE
	 * @generated
	 * @ordered
	 */
	ACCELERATE(0, "ACCELERATE", "accelerate"),

	/**
	 * The '<em><b>TOP SPEED</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #TOP_SPEED_VALUE
	 * @generated
	 * @ordered
	 */
	TOP_SPEED(1, "TOP_SPEED", "top-speed"),

	/**
	 * The '<em><b>BRAKE</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #BRAKE_VALUE
	 * @generated
	 * @ordered
	 */
	BRAKE(2, "BRAKE", "brake"),

	/**
	 * The '<em><b>COASTDOWN</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #COASTDOWN_VALUE
	 * @generated
	 * @ordered
	 */
	COASTDOWN(3, "COASTDOWN", "coastdown"),

	/**
	 * The '<em><b>FLIGHT</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #FLIGHT_VALUE
	 * @generated
	 * @ordered
	 */
	FLIGHT(4, "FLIGHT", "flight");

	/**
	 * The '<em><b>ACCELERATE</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #ACCELERATE
	 * @model literal="accelerate"
	 * @generated
	 * @ordered
	 */
	public static final int ACCELERATE_VALUE = 0;

	/**
	 * The '<em><b>TOP SPEED</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #TOP_SPEED
	 * @model literal="top-speed"
	 * @generated
	 * @ordered
	 */
	public static final int TOP_SPEED_VALUE = 1;

	/**
	 * The '<em><b>BRAKE</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #BRAKE
	 * @model literal="brake"
	 * @generated
	 * @ordered
	 */
	public static final int BRAKE_VALUE = 2;

	/**
	 * The '<em><b>COASTDOWN</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #COASTDOWN
	 * @model literal="coastdown"
	 * @generated
	 * @ordered
	 */
	public static final int COASTDOWN_VALUE = 3;

	/**
	 * The '<em><b>FLIGHT</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #FLIGHT
	 * @model literal="flight"
	 * @generated
	 * @ordered
	 */
	public static final int FLIGHT_VALUE = 4;

	/**
	 * An array of all the '<em><b>Scenario Type</b></em>' enumerators.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private static final ScenarioType[] VALUES_ARRAY =
		new ScenarioType[] {
			ACCELERATE,
			TOP_SPEED,
			BRAKE,
			COASTDOWN,
			FLIGHT,
		};

	/**
	 * A public read-only list of all the '<em><b>Scenario Type</b></em>' enumerators.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final List<ScenarioType> VALUES = Collections.unmodifiableList(Arrays.asList(VALUES_ARRAY));

	/**
	 * Returns the '<em><b>Scenario Type</b></em>' literal with the specified literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param literal the literal.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static ScenarioType get(String literal) {
		for (int i = 0; i < VALUES_ARRAY.length; ++i) {
			ScenarioType result = VALUES_ARRAY[i];
			if (result.toString().equals(literal)) {
				return result;
			}
		}
		return null;
	}

	/**
	 * Returns the '<em><b>Scenario Type</b></em>' literal with the specified name.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param name the name.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static ScenarioType getByName(String name) {
		for (int i = 0; i < VALUES_ARRAY.length; ++i) {
			ScenarioType result = VALUES_ARRAY[i];
			if (result.getName().equals(name)) {
				return result;
			}
		}
		return null;
	}

	/**
	 * Returns the '<em><b>Scenario Type</b></em>' literal with the specified integer value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the integer value.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static ScenarioType get(int value) {
		switch (value) {
			case ACCELERATE_VALUE: return ACCELERATE;
			case TOP_SPEED_VALUE: return TOP_SPEED;
			case BRAKE_VALUE: return BRAKE;
			case COASTDOWN_VALUE: return COASTDOWN;
			case FLIGHT_VALUE: return FLIGHT;
		}
		return null;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private final int value;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private final String name;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private final String literal;

	/**
	 * Only this class can construct instances.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private ScenarioType(int value, String name, String literal) {
		this.value = value;
		this.name = name;
		this.literal = literal;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public int getValue() {
	  return value;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String getName() {
	  return name;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String getLiteral() {
	  return literal;
	}

	/**
	 * Returns the literal value of the enumerator, which is its string representation.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String toString() {
		return literal;
	}
	
} //ScenarioType
