/**
 */
package org.voxdrag.model.impl;

import org.eclipse.emf.ecore.EClass;

import org.voxdrag.model.VoxdragPackage;
import org.voxdrag.model.WedgePart;

/**
 * <!-- begin-user-doc -->
 * An implementation of the model object '<em><b>Wedge Part</b></em>'.
 * <!-- end-user-doc -->
 *
 * @generated
 */
public class WedgePartImpl extends BlockImpl implements WedgePart {
	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected WedgePartImpl() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return VoxdragPackage.Literals.WEDGE_PART;
	}

} //WedgePartImpl
