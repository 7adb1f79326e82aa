/**
 */
package org.voxdrag.model;


/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Aerodynamics</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * How much drag the layout is scaled to.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.voxdrag.model.Aerodynamics#getSource <em>Source</em>}</li>
 *   <li>{@link org.voxdrag.model.Aerodynamics#getDragArea <em>Drag Area</em>}</li>
 *   <li>{@link org.voxdrag.model.Aerodynamics#getCalibratedArea <em>Calibrated Area</em>}</li>
 *   <li>{@link org.voxdrag.model.Aerodynamics#isShadows <em>Shadows</em>}</li>
 * </ul>
 *
 * @see org.voxdrag.model.VoxdragPackage#getAerodynamics()
 * @model
 * @generated
 */
public interface Aerodynamics extends Element {
	/**
	 * Returns the value of the '<em><b>Source</b></em>' attribute.
	 * The default value is <code>"estimate"</code>.
	 * The literals are from the enumeration {@link org.voxdrag.model.DragSource}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * raw: the coefficients as typed. known: a measured drag area. estimate: from the shape, good to about 25 % on cars, and unable to rank similar shapes.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Source</em>' attribute.
	 * @see org.voxdrag.model.DragSource
	 * @see #setSource(DragSource)
	 * @see org.voxdrag.model.VoxdragPackage#getAerodynamics_Source()
	 * @model default="estimate"
	 *        annotation="urn:voxdrag:parameter label='Drag source' section='Aerodynamics' key='aero.source'"
	 * @generated
	 */
	DragSource getSource();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Aerodynamics#getSource <em>Source</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Source</em>' attribute.
	 * @see org.voxdrag.model.DragSource
	 * @see #getSource()
	 * @generated
	 */
	void setSource(DragSource value);

	/**
	 * Returns the value of the '<em><b>Drag Area</b></em>' attribute.
	 * The default value is <code>"0.7"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Cd times frontal area. Setting it calibrates the layout to it.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Drag Area</em>' attribute.
	 * @see #setDragArea(double)
	 * @see org.voxdrag.model.VoxdragPackage#getAerodynamics_DragArea()
	 * @model default="0.7"
	 *        annotation="urn:voxdrag:parameter label='Known drag area' section='Aerodynamics' key='aero.cda' unit='m\262' min='1e-06' max='100000' when='source=known'"
	 * @generated
	 */
	double getDragArea();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Aerodynamics#getDragArea <em>Drag Area</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Drag Area</em>' attribute.
	 * @see #getDragArea()
	 * @generated
	 */
	void setDragArea(double value);

	/**
	 * Returns the value of the '<em><b>Calibrated Area</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The layout's own drag area when it was calibrated, so that later edits show. With 0, each run calibrates anew.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Calibrated Area</em>' attribute.
	 * @see #setCalibratedArea(double)
	 * @see org.voxdrag.model.VoxdragPackage#getAerodynamics_CalibratedArea()
	 * @model default="0.0"
	 *        annotation="urn:voxdrag:parameter label='Raw area when calibrated' section='Aerodynamics' unit='m\262' min='0' max='1000000000.0' fixed='true' when='source=known'"
	 * @generated
	 */
	double getCalibratedArea();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Aerodynamics#getCalibratedArea <em>Calibrated Area</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Calibrated Area</em>' attribute.
	 * @see #getCalibratedArea()
	 * @generated
	 */
	void setCalibratedArea(double value);

	/**
	 * Returns the value of the '<em><b>Shadows</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Whether the shape hides the voxels that lie behind it.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Shadows</em>' attribute.
	 * @see #setShadows(boolean)
	 * @see org.voxdrag.model.VoxdragPackage#getAerodynamics_Shadows()
	 * @model default="true"
	 *        annotation="urn:voxdrag:parameter label='Shadows' section='Aerodynamics' key='aero.shadows'"
	 * @generated
	 */
	boolean isShadows();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Aerodynamics#isShadows <em>Shadows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Shadows</em>' attribute.
	 * @see #isShadows()
	 * @generated
	 */
	void setShadows(boolean value);

} // Aerodynamics
