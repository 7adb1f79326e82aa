/**
 */
package org.voxdrag.model;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

import org.eclipse.emf.common.util.Enumerator;

/**
 * <!-- begin-user-doc -->
 * A representation of the literals of the enumeration '<em><b>Start Area</b></em>',
 * and utility methods for working with them.
 * <!-- end-user-doc -->
 * <!-- begin-model-doc -->
 * The places to start on the proving ground.
 * <!-- end-model-doc -->
 * @see org.voxdrag.model.VoxdragPackage#getStartArea()
 * @model
 * @generated
 */
public enum StartArea implements Enumerator {
	/**
	 * The '<em><b>STRAIGHT</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #STRAIGHT_VALUE
	 * @generated
	 * @ordered
	 */
	STRAIGHT(0, "STRAIGHT", "straight"),

	/**
	 * The '<em><b>SKID PAD</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SKID_PAD_VALUE
	 * @generated
	 * @ordered
	 */
	SKID_PAD(1, "SKID_PAD", "skid-pad"),

	/**
	 * The '<em><b>SLALOM</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SLALOM_VALUE
	 * @generated
	 * @ordered
	 */
	SLALOM(2, "SLALOM", "slalom"),

	/**
	 * The '<em><b>BUMPS</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #BUMPS_VALUE
	 * @generated
	 * @ordered
	 */
	BUMPS(3, "BUMPS", "bumps"),

	/**
	 * The '<em><b>SMALL RAMP</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SMALL_RAMP_VALUE
	 * @generated
	 * @ordered
	 */
	SMALL_RAMP(4, "SMALL_RAMP", "small-ramp"),

	/**
	 * The '<em><b>LARGE RAMP</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #LARGE_RAMP_VALUE
	 * @generated
	 * @ordered
	 */
	LARGE_RAMP(5, "LARGE_RAMP", "large-ramp"),

	/**
	 * The '<em><b>HILLS</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #HILLS_VALUE
	 * @generated
	 * @ordered
	 */
	HILLS(6, "HILLS", "hills");

	/**
	 * The '<em><b>STRAIGHT</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #STRAIGHT
	 * @model literal="straight"
	 * @generated
	 * @ordered
	 */
	public static final int STRAIGHT_VALUE = 0;

	/**
	 * The '<em><b>SKID PAD</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SKID_PAD
	 * @model literal="skid-pad"
	 * @generated
	 * @ordered
	 */
	public static final int SKID_PAD_VALUE = 1;

	/**
	 * The '<em><b>SLALOM</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SLALOM
	 * @model literal="slalom"
	 * @generated
	 * @ordered
	 */
	public static final int SLALOM_VALUE = 2;

	/**
	 * The '<em><b>BUMPS</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #BUMPS
	 * @model literal="bumps"
	 * @generated
	 * @ordered
	 */
	public static final int BUMPS_VALUE = 3;

	/**
	 * The '<em><b>SMALL RAMP</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SMALL_RAMP
	 * @model literal="small-ramp"
	 * @generated
	 * @ordered
	 */
	public static final int SMALL_RAMP_VALUE = 4;

	/**
	 * The '<em><b>LARGE RAMP</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #LARGE_RAMP
	 * @model literal="large-ramp"
	 * @generated
	 * @ordered
	 */
	public static final int LARGE_RAMP_VALUE = 5;

	/**
	 * The '<em><b>HILLS</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #HILLS
	 * @model literal="hills"
	 * @generated
	 * @ordered
	 */
	public static final int HILLS_VALUE = 6;

	/**
	 * An array of all the '<em><b>Start Area</b></em>' enumerators.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private static final StartArea[] VALUES_ARRAY =
		new StartArea[] {
			STRAIGHT,
			SKID_PAD,
			SLALOM,
			BUMPS,
			SMALL_RAMP,
			LARGE_RAMP,
			HILLS,
		};

	/**
	 * A public read-only list of all the '<em><b>Start Area</b></em>' enumerators.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final List<StartArea> VALUES = Collections.unmodifiableList(Arrays.asList(VALUES_ARRAY));

	/**
	 * Returns the '<em><b>Start Area</b></em>' literal with the specified literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param literal the literal.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static StartArea get(String literal) {
		for (int i = 0; i < VALUES_ARRAY.length; ++i) {
			StartArea result = VALUES_ARRAY[i];
			if (result.toString().equals(literal)) {
				return result;
			}
		}
		return null;
	}

	/**
	 * Returns the '<em><b>Start Area</b></em>' literal with the specified name.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param name the name.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static StartArea getByName(String name) {
		for (int i = 0; i < VALUES_ARRAY.length; ++i) {
			StartArea result = VALUES_ARRAY[i];
			if (result.getName().equals(name)) {
				return result;
			}
		}
		return null;
	}

	/**
	 * Returns the '<em><b>Start Area</b></em>' literal with the specified integer value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the integer value.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static StartArea get(int value) {
		switch (value) {
			case STRAIGHT_VALUE: return STRAIGHT;
			case SKID_PAD_VALUE: return SKID_PAD;
			case SLALOM_VALUE: return SLALOM;
			case BUMPS_VALUE: return BUMPS;
			case SMALL_RAMP_VALUE: return SMALL_RAMP;
			case LARGE_RAMP_VALUE: return LARGE_RAMP;
			case HILLS_VALUE: return HILLS;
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
	private StartArea(int value, String name, String literal) {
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
	
} //StartArea
