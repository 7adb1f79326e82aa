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
	FLIGHT(4, "FLIGHT", "flight"),

	/**
	 * The '<em><b>PARK</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #PARK_VALUE
	 * @generated
	 * @ordered
	 */
	PARK(5, "PARK", "park"),

	/**
	 * The '<em><b>CYCLE</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #CYCLE_VALUE
	 * @generated
	 * @ordered
	 */
	CYCLE(6, "CYCLE", "cycle"),

	/**
	 * The '<em><b>LAP</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #LAP_VALUE
	 * @generated
	 * @ordered
	 */
	LAP(7, "LAP", "lap"),

	/**
	 * The '<em><b>CIRCLE</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #CIRCLE_VALUE
	 * @generated
	 * @ordered
	 */
	CIRCLE(8, "CIRCLE", "circle"),

	/**
	 * The '<em><b>STEP STEER</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #STEP_STEER_VALUE
	 * @generated
	 * @ordered
	 */
	STEP_STEER(9, "STEP_STEER", "step-steer"),

	/**
	 * The '<em><b>LANE CHANGE</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #LANE_CHANGE_VALUE
	 * @generated
	 * @ordered
	 */
	LANE_CHANGE(10, "LANE_CHANGE", "lane-change"),

	/**
	 * The '<em><b>CROSSWIND</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #CROSSWIND_VALUE
	 * @generated
	 * @ordered
	 */
	CROSSWIND(11, "CROSSWIND", "crosswind"),

	/**
	 * The '<em><b>INPUTS</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #INPUTS_VALUE
	 * @generated
	 * @ordered
	 */
	INPUTS(12, "INPUTS", "inputs"),

	/**
	 * The '<em><b>PLUG IN</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #PLUG_IN_VALUE
	 * @generated
	 * @ordered
	 */
	PLUG_IN(13, "PLUG_IN", "plug-in"),

	/**
	 * The '<em><b>JUMP</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #JUMP_VALUE
	 * @generated
	 * @ordered
	 */
	JUMP(14, "JUMP", "jump"),

	/**
	 * The '<em><b>CRUISE</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #CRUISE_VALUE
	 * @generated
	 * @ordered
	 */
	CRUISE(15, "CRUISE", "cruise"),

	/**
	 * The '<em><b>SPRINT</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SPRINT_VALUE
	 * @generated
	 * @ordered
	 */
	SPRINT(16, "SPRINT", "sprint"),

	/**
	 * The '<em><b>SKIDPAD</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SKIDPAD_VALUE
	 * @generated
	 * @ordered
	 */
	SKIDPAD(17, "SKIDPAD", "skidpad"),

	/**
	 * The '<em><b>ENDURANCE</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #ENDURANCE_VALUE
	 * @generated
	 * @ordered
	 */
	ENDURANCE(18, "ENDURANCE", "endurance");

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
	 * The '<em><b>PARK</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #PARK
	 * @model literal="park"
	 * @generated
	 * @ordered
	 */
	public static final int PARK_VALUE = 5;

	/**
	 * The '<em><b>CYCLE</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #CYCLE
	 * @model literal="cycle"
	 * @generated
	 * @ordered
	 */
	public static final int CYCLE_VALUE = 6;

	/**
	 * The '<em><b>LAP</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #LAP
	 * @model literal="lap"
	 * @generated
	 * @ordered
	 */
	public static final int LAP_VALUE = 7;

	/**
	 * The '<em><b>CIRCLE</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #CIRCLE
	 * @model literal="circle"
	 * @generated
	 * @ordered
	 */
	public static final int CIRCLE_VALUE = 8;

	/**
	 * The '<em><b>STEP STEER</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #STEP_STEER
	 * @model literal="step-steer"
	 * @generated
	 * @ordered
	 */
	public static final int STEP_STEER_VALUE = 9;

	/**
	 * The '<em><b>LANE CHANGE</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #LANE_CHANGE
	 * @model literal="lane-change"
	 * @generated
	 * @ordered
	 */
	public static final int LANE_CHANGE_VALUE = 10;

	/**
	 * The '<em><b>CROSSWIND</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #CROSSWIND
	 * @model literal="crosswind"
	 * @generated
	 * @ordered
	 */
	public static final int CROSSWIND_VALUE = 11;

	/**
	 * The '<em><b>INPUTS</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #INPUTS
	 * @model literal="inputs"
	 * @generated
	 * @ordered
	 */
	public static final int INPUTS_VALUE = 12;

	/**
	 * The '<em><b>PLUG IN</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #PLUG_IN
	 * @model literal="plug-in"
	 * @generated
	 * @ordered
	 */
	public static final int PLUG_IN_VALUE = 13;

	/**
	 * The '<em><b>JUMP</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #JUMP
	 * @model literal="jump"
	 * @generated
	 * @ordered
	 */
	public static final int JUMP_VALUE = 14;

	/**
	 * The '<em><b>CRUISE</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #CRUISE
	 * @model literal="cruise"
	 * @generated
	 * @ordered
	 */
	public static final int CRUISE_VALUE = 15;

	/**
	 * The '<em><b>SPRINT</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SPRINT
	 * @model literal="sprint"
	 * @generated
	 * @ordered
	 */
	public static final int SPRINT_VALUE = 16;

	/**
	 * The '<em><b>SKIDPAD</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SKIDPAD
	 * @model literal="skidpad"
	 * @generated
	 * @ordered
	 */
	public static final int SKIDPAD_VALUE = 17;

	/**
	 * The '<em><b>ENDURANCE</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #ENDURANCE
	 * @model literal="endurance"
	 * @generated
	 * @ordered
	 */
	public static final int ENDURANCE_VALUE = 18;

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
			PARK,
			CYCLE,
			LAP,
			CIRCLE,
			STEP_STEER,
			LANE_CHANGE,
			CROSSWIND,
			INPUTS,
			PLUG_IN,
			JUMP,
			CRUISE,
			SPRINT,
			SKIDPAD,
			ENDURANCE,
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
			case PARK_VALUE: return PARK;
			case CYCLE_VALUE: return CYCLE;
			case LAP_VALUE: return LAP;
			case CIRCLE_VALUE: return CIRCLE;
			case STEP_STEER_VALUE: return STEP_STEER;
			case LANE_CHANGE_VALUE: return LANE_CHANGE;
			case CROSSWIND_VALUE: return CROSSWIND;
			case INPUTS_VALUE: return INPUTS;
			case PLUG_IN_VALUE: return PLUG_IN;
			case JUMP_VALUE: return JUMP;
			case CRUISE_VALUE: return CRUISE;
			case SPRINT_VALUE: return SPRINT;
			case SKIDPAD_VALUE: return SKIDPAD;
			case ENDURANCE_VALUE: return ENDURANCE;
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
