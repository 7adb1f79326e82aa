/**
 */
package org.voxdrag.model.impl;

import org.eclipse.emf.ecore.EClass;

import org.voxdrag.model.CapsulePart;
import org.voxdrag.model.VoxdragPackage;

/**
 * <!-- begin-user-doc -->
 * An implementation of the model object '<em><b>Capsule Part</b></em>'.
 * <!-- end-user-doc -->
 *
 * @generated
 */
public class CapsulePartImpl extends RoundPartImpl implements CapsulePart {
	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected CapsulePartImpl() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return VoxdragPackage.Literals.CAPSULE_PART;
	}

} //CapsulePartImpl
