/**
 */
package org.voxdrag.model.impl;

import org.eclipse.emf.ecore.EClass;

import org.voxdrag.model.BoxPart;
import org.voxdrag.model.VoxdragPackage;

/**
 * <!-- begin-user-doc -->
 * An implementation of the model object '<em><b>Box Part</b></em>'.
 * <!-- end-user-doc -->
 *
 * @generated
 */
public class BoxPartImpl extends BlockImpl implements BoxPart {
	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected BoxPartImpl() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return VoxdragPackage.Literals.BOX_PART;
	}

} //BoxPartImpl
