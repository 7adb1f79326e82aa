/**
 */
package org.voxdrag.model.impl;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.voxdrag.model.Aerodynamics;
import org.voxdrag.model.DragSource;
import org.voxdrag.model.VoxdragPackage;

/**
 * <!-- begin-user-doc -->
 * An implementation of the model object '<em><b>Aerodynamics</b></em>'.
 * <!-- end-user-doc -->
 * <p>
 * The following features are implemented:
 * </p>
 * <ul>
 *   <li>{@link org.voxdrag.model.impl.AerodynamicsImpl#getSource <em>Source</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.AerodynamicsImpl#getDragArea <em>Drag Area</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.AerodynamicsImpl#getCalibratedArea <em>Calibrated Area</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.AerodynamicsImpl#isShadows <em>Shadows</em>}</li>
 * </ul>
 *
 * @generated
 */
public class AerodynamicsImpl extends ElementImpl implements Aerodynamics {
	/**
	 * The default value of the '{@link #getSource() <em>Source</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSource()
	 * @generated
	 * @ordered
	 */
	protected static final DragSource SOURCE_EDEFAULT = DragSource.ESTIMATE;

	/**
	 * The cached value of the '{@link #getSource() <em>Source</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSource()
	 * @generated
	 * @ordered
	 */
	protected DragSource source = SOURCE_EDEFAULT;

	/**
	 * The default value of the '{@link #getDragArea() <em>Drag Area</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDragArea()
	 * @generated
	 * @ordered
	 */
	protected static final double DRAG_AREA_EDEFAULT = 0.7;

	/**
	 * The cached value of the '{@link #getDragArea() <em>Drag Area</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDragArea()
	 * @generated
	 * @ordered
	 */
	protected double dragArea = DRAG_AREA_EDEFAULT;

	/**
	 * The default value of the '{@link #getCalibratedArea() <em>Calibrated Area</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCalibratedArea()
	 * @generated
	 * @ordered
	 */
	protected static final double CALIBRATED_AREA_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getCalibratedArea() <em>Calibrated Area</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCalibratedArea()
	 * @generated
	 * @ordered
	 */
	protected double calibratedArea = CALIBRATED_AREA_EDEFAULT;

	/**
	 * The default value of the '{@link #isShadows() <em>Shadows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isShadows()
	 * @generated
	 * @ordered
	 */
	protected static final boolean SHADOWS_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isShadows() <em>Shadows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isShadows()
	 * @generated
	 * @ordered
	 */
	protected boolean shadows = SHADOWS_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected AerodynamicsImpl() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return VoxdragPackage.Literals.AERODYNAMICS;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public DragSource getSource() {
		return source;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setSource(DragSource newSource) {
		DragSource oldSource = source;
		source = newSource == null ? SOURCE_EDEFAULT : newSource;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.AERODYNAMICS__SOURCE, oldSource, source));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getDragArea() {
		return dragArea;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setDragArea(double newDragArea) {
		double oldDragArea = dragArea;
		dragArea = newDragArea;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.AERODYNAMICS__DRAG_AREA, oldDragArea, dragArea));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getCalibratedArea() {
		return calibratedArea;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setCalibratedArea(double newCalibratedArea) {
		double oldCalibratedArea = calibratedArea;
		calibratedArea = newCalibratedArea;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.AERODYNAMICS__CALIBRATED_AREA, oldCalibratedArea, calibratedArea));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public boolean isShadows() {
		return shadows;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setShadows(boolean newShadows) {
		boolean oldShadows = shadows;
		shadows = newShadows;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.AERODYNAMICS__SHADOWS, oldShadows, shadows));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case VoxdragPackage.AERODYNAMICS__SOURCE:
				return getSource();
			case VoxdragPackage.AERODYNAMICS__DRAG_AREA:
				return getDragArea();
			case VoxdragPackage.AERODYNAMICS__CALIBRATED_AREA:
				return getCalibratedArea();
			case VoxdragPackage.AERODYNAMICS__SHADOWS:
				return isShadows();
		}
		return super.eGet(featureID, resolve, coreType);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void eSet(int featureID, Object newValue) {
		switch (featureID) {
			case VoxdragPackage.AERODYNAMICS__SOURCE:
				setSource((DragSource)newValue);
				return;
			case VoxdragPackage.AERODYNAMICS__DRAG_AREA:
				setDragArea((Double)newValue);
				return;
			case VoxdragPackage.AERODYNAMICS__CALIBRATED_AREA:
				setCalibratedArea((Double)newValue);
				return;
			case VoxdragPackage.AERODYNAMICS__SHADOWS:
				setShadows((Boolean)newValue);
				return;
		}
		super.eSet(featureID, newValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void eUnset(int featureID) {
		switch (featureID) {
			case VoxdragPackage.AERODYNAMICS__SOURCE:
				setSource(SOURCE_EDEFAULT);
				return;
			case VoxdragPackage.AERODYNAMICS__DRAG_AREA:
				setDragArea(DRAG_AREA_EDEFAULT);
				return;
			case VoxdragPackage.AERODYNAMICS__CALIBRATED_AREA:
				setCalibratedArea(CALIBRATED_AREA_EDEFAULT);
				return;
			case VoxdragPackage.AERODYNAMICS__SHADOWS:
				setShadows(SHADOWS_EDEFAULT);
				return;
		}
		super.eUnset(featureID);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public boolean eIsSet(int featureID) {
		switch (featureID) {
			case VoxdragPackage.AERODYNAMICS__SOURCE:
				return source != SOURCE_EDEFAULT;
			case VoxdragPackage.AERODYNAMICS__DRAG_AREA:
				return dragArea != DRAG_AREA_EDEFAULT;
			case VoxdragPackage.AERODYNAMICS__CALIBRATED_AREA:
				return calibratedArea != CALIBRATED_AREA_EDEFAULT;
			case VoxdragPackage.AERODYNAMICS__SHADOWS:
				return shadows != SHADOWS_EDEFAULT;
		}
		return super.eIsSet(featureID);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String toString() {
		if (eIsProxy()) return super.toString();

		StringBuilder result = new StringBuilder(super.toString());
		result.append(" (source: ");
		result.append(source);
		result.append(", dragArea: ");
		result.append(dragArea);
		result.append(", calibratedArea: ");
		result.append(calibratedArea);
		result.append(", shadows: ");
		result.append(shadows);
		result.append(')');
		return result.toString();
	}

} //AerodynamicsImpl
