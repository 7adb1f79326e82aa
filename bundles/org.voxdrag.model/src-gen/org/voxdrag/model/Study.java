/**
 */
package org.voxdrag.model;

import org.eclipse.emf.common.util.EList;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Study</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Everything that one file holds.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.voxdrag.model.Study#getFormatVersion <em>Format Version</em>}</li>
 *   <li>{@link org.voxdrag.model.Study#getAuthor <em>Author</em>}</li>
 *   <li>{@link org.voxdrag.model.Study#getNotes <em>Notes</em>}</li>
 *   <li>{@link org.voxdrag.model.Study#getBaseline <em>Baseline</em>}</li>
 *   <li>{@link org.voxdrag.model.Study#getShapes <em>Shapes</em>}</li>
 *   <li>{@link org.voxdrag.model.Study#getLayouts <em>Layouts</em>}</li>
 *   <li>{@link org.voxdrag.model.Study#getDesigns <em>Designs</em>}</li>
 *   <li>{@link org.voxdrag.model.Study#getScenarios <em>Scenarios</em>}</li>
 *   <li>{@link org.voxdrag.model.Study#getSweeps <em>Sweeps</em>}</li>
 * </ul>
 *
 * @see org.voxdrag.model.VoxdragPackage#getStudy()
 * @model annotation="urn:voxdrag:parameter label='Study'"
 * @generated
 */
public interface Study extends Named {
	/**
	 * Returns the value of the '<em><b>Format Version</b></em>' attribute.
	 * The default value is <code>"0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The version of the file format.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Format Version</em>' attribute.
	 * @see #setFormatVersion(int)
	 * @see org.voxdrag.model.VoxdragPackage#getStudy_FormatVersion()
	 * @model default="0"
	 * @generated
	 */
	int getFormatVersion();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Study#getFormatVersion <em>Format Version</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Format Version</em>' attribute.
	 * @see #getFormatVersion()
	 * @generated
	 */
	void setFormatVersion(int value);

	/**
	 * Returns the value of the '<em><b>Author</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Who made the study; shown in the report.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Author</em>' attribute.
	 * @see #setAuthor(String)
	 * @see org.voxdrag.model.VoxdragPackage#getStudy_Author()
	 * @model default=""
	 *        annotation="urn:voxdrag:parameter label='Author' section='General'"
	 * @generated
	 */
	String getAuthor();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Study#getAuthor <em>Author</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Author</em>' attribute.
	 * @see #getAuthor()
	 * @generated
	 */
	void setAuthor(String value);

	/**
	 * Returns the value of the '<em><b>Notes</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Free text; shown in the report.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Notes</em>' attribute.
	 * @see #setNotes(String)
	 * @see org.voxdrag.model.VoxdragPackage#getStudy_Notes()
	 * @model default=""
	 *        annotation="urn:voxdrag:parameter label='Notes' section='General' lines='4'"
	 * @generated
	 */
	String getNotes();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Study#getNotes <em>Notes</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Notes</em>' attribute.
	 * @see #getNotes()
	 * @generated
	 */
	void setNotes(String value);

	/**
	 * Returns the value of the '<em><b>Baseline</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * What the other vehicles and configurations are compared with.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Baseline</em>' reference.
	 * @see #setBaseline(Design)
	 * @see org.voxdrag.model.VoxdragPackage#getStudy_Baseline()
	 * @model resolveProxies="false"
	 *        annotation="urn:voxdrag:parameter label='Baseline' section='General'"
	 * @generated
	 */
	Design getBaseline();

	/**
	 * Sets the value of the '{@link org.voxdrag.model.Study#getBaseline <em>Baseline</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Baseline</em>' reference.
	 * @see #getBaseline()
	 * @generated
	 */
	void setBaseline(Design value);

	/**
	 * Returns the value of the '<em><b>Shapes</b></em>' containment reference list.
	 * The list contents are of type {@link org.voxdrag.model.Shape}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The bodies that the air meets.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Shapes</em>' containment reference list.
	 * @see org.voxdrag.model.VoxdragPackage#getStudy_Shapes()
	 * @model containment="true"
	 * @generated
	 */
	EList<Shape> getShapes();

	/**
	 * Returns the value of the '<em><b>Layouts</b></em>' containment reference list.
	 * The list contents are of type {@link org.voxdrag.model.Layout}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The sets of voxels.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Layouts</em>' containment reference list.
	 * @see org.voxdrag.model.VoxdragPackage#getStudy_Layouts()
	 * @model containment="true"
	 * @generated
	 */
	EList<Layout> getLayouts();

	/**
	 * Returns the value of the '<em><b>Designs</b></em>' containment reference list.
	 * The list contents are of type {@link org.voxdrag.model.Design}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The vehicles and their configurations, in the order of the results.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Designs</em>' containment reference list.
	 * @see org.voxdrag.model.VoxdragPackage#getStudy_Designs()
	 * @model containment="true"
	 * @generated
	 */
	EList<Design> getDesigns();

	/**
	 * Returns the value of the '<em><b>Scenarios</b></em>' containment reference list.
	 * The list contents are of type {@link org.voxdrag.model.Scenario}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The tests that each design is run through.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Scenarios</em>' containment reference list.
	 * @see org.voxdrag.model.VoxdragPackage#getStudy_Scenarios()
	 * @model containment="true"
	 * @generated
	 */
	EList<Scenario> getScenarios();

	/**
	 * Returns the value of the '<em><b>Sweeps</b></em>' containment reference list.
	 * The list contents are of type {@link org.voxdrag.model.Sweep}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Grids of runs over parameters.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Sweeps</em>' containment reference list.
	 * @see org.voxdrag.model.VoxdragPackage#getStudy_Sweeps()
	 * @model containment="true"
	 * @generated
	 */
	EList<Sweep> getSweeps();

} // Study
