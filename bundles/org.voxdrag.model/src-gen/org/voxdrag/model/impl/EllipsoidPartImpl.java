/**
 */
package org.voxdrag.model.impl;

import org.eclipse.emf.ecore.EClass;

import org.voxdrag.model.EllipsoidPart;
import org.voxdrag.model.VoxdragPackage;

/**
 * <!-- begin-user-doc -->
 * An implementation of the model object '<em><b>Ellipsoid Part</b></em>'.
 * <!-- end-user-doc -->
 *
 * @generated
 */
public class EllipsoidPartImpl extends BlockImpl implements EllipsoidPart {
	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected EllipsoidPartImpl() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return VoxdragPackage.Literals.ELLIPSOID_PART;
	}

} //EllipsoidPartImpl
