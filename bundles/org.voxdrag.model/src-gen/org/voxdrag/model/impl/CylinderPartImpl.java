/**
 */
package org.voxdrag.model.impl;

import org.eclipse.emf.ecore.EClass;

import org.voxdrag.model.CylinderPart;
import org.voxdrag.model.VoxdragPackage;

/**
 * <!-- begin-user-doc -->
 * An implementation of the model object '<em><b>Cylinder Part</b></em>'.
 * <!-- end-user-doc -->
 *
 * @generated
 */
public class CylinderPartImpl extends RoundPartImpl implements CylinderPart {
	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected CylinderPartImpl() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return VoxdragPackage.Literals.CYLINDER_PART;
	}

} //CylinderPartImpl
