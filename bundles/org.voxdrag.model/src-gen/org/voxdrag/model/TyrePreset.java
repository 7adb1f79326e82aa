/**
 */
package org.voxdrag.model;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

import org.eclipse.emf.common.util.Enumerator;

/**
 * <!-- begin-user-doc -->
 * A representation of the literals of the enumeration '<em><b>Tyre Preset</b></em>',
 * and utility methods for working with them.
 * <!-- end-user-doc -->
 * <!-- begin-model-doc -->
 * The kinds of tyre that are built in.
 * <!-- end-model-doc -->
 * @see org.voxdrag.model.VoxdragPackage#getTyrePreset()
 * @model
 * @generated
 */
public enum TyrePreset implements Enumerator {
	/**
	 * The '<em><b>ROAD</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #ROAD_VALUE
	 * @generated
	 * @ordered
	 */
	ROAD(0, "ROAD", "road"),

	/**
	 * The '<em><b>ECO</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #ECO_VALUE
	 * @generated
	 * @ordered
	 */
	ECO(1, "ECO", "eco"),

	/**
	 * The '<em><b>SPORT</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SPORT_VALUE
	 * @generated
	 * @ordered
	 */
	SPORT(2, "SPORT", "sport"),

	/**
	 * The '<em><b>SLICK</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SLICK_VALUE
	 * @generated
	 * @ordered
	 */
	SLICK(3, "SLICK", "slick"),

	/**
	 * The '<em><b>VAN</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #VAN_VALUE
	 * @generated
	 * @ordered
	 */
	VAN(4, "VAN", "van");

	/**
	 * The '<em><b>ROAD</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #ROAD
	 * @model literal="road"
	 * @generated
	 * @ordered
	 */
	public static final int ROAD_VALUE = 0;

	/**
	 * The '<em><b>ECO</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #ECO
	 * @model literal="eco"
	 * @generated
	 * @ordered
	 */
	public static final int ECO_VALUE = 1;

	/**
	 * The '<em><b>SPORT</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SPORT
	 * @model literal="sport"
	 * @generated
	 * @ordered
	 */
	public static final int SPORT_VALUE = 2;

	/**
	 * The '<em><b>SLICK</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SLICK
	 * @model literal="slick"
	 * @generated
	 * @ordered
	 */
	public static final int SLICK_VALUE = 3;

	/**
	 * The '<em><b>VAN</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #VAN
	 * @model literal="van"
	 * @generated
	 * @ordered
	 */
	public static final int VAN_VALUE = 4;

	/**
	 * An array of all the '<em><b>Tyre Preset</b></em>' enumerators.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private static final TyrePreset[] VALUES_ARRAY =
		new TyrePreset[] {
			ROAD,
			ECO,
			SPORT,
			SLICK,
			VAN,
		};

	/**
	 * A public read-only list of all the '<em><b>Tyre Preset</b></em>' enumerators.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final List<TyrePreset> VALUES = Collections.unmodifiableList(Arrays.asList(VALUES_ARRAY));

	/**
	 * Returns the '<em><b>Tyre Preset</b></em>' literal with the specified literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param literal the literal.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static TyrePreset get(String literal) {
		for (int i = 0; i < VALUES_ARRAY.length; ++i) {
			TyrePreset result = VALUES_ARRAY[i];
			if (result.toString().equals(literal)) {
				return result;
			}
		}
		return null;
	}

	/**
	 * Returns the '<em><b>Tyre Preset</b></em>' literal with the specified name.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param name the name.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static TyrePreset getByName(String name) {
		for (int i = 0; i < VALUES_ARRAY.length; ++i) {
			TyrePreset result = VALUES_ARRAY[i];
			if (result.getName().equals(name)) {
				return result;
			}
		}
		return null;
	}

	/**
	 * Returns the '<em><b>Tyre Preset</b></em>' literal with the specified integer value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the integer value.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static TyrePreset get(int value) {
		switch (value) {
			case ROAD_VALUE: return ROAD;
			case ECO_VALUE: return ECO;
			case SPORT_VALUE: return SPORT;
			case SLICK_VALUE: return SLICK;
			case VAN_VALUE: return VAN;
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
	private TyrePreset(int value, String name, String literal) {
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
	
} //TyrePreset
