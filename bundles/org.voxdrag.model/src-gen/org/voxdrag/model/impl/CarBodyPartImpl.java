/**
 */
package org.voxdrag.model.impl;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.voxdrag.model.CarBodyPart;
import org.voxdrag.model.VoxdragPackage;

/**
 * <!-- begin-user-doc -->
 * An implementation of the model object '<em><b>Car Body Part</b></em>'.
 * <!-- end-user-doc -->
 * <p>
 * The following features are implemented:
 * </p>
 * <ul>
 *   <li>{@link org.voxdrag.model.impl.CarBodyPartImpl#getLength <em>Length</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.CarBodyPartImpl#getWidth <em>Width</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.CarBodyPartImpl#getHeight <em>Height</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.CarBodyPartImpl#getClearance <em>Clearance</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.CarBodyPartImpl#getEdgeRadius <em>Edge Radius</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.CarBodyPartImpl#getTumblehome <em>Tumblehome</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.CarBodyPartImpl#getNoseRadius <em>Nose Radius</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.CarBodyPartImpl#getBonnetLength <em>Bonnet Length</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.CarBodyPartImpl#getBonnetDrop <em>Bonnet Drop</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.CarBodyPartImpl#getBonnetAngle <em>Bonnet Angle</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.CarBodyPartImpl#getScreenAngle <em>Screen Angle</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.CarBodyPartImpl#getSlantLength <em>Slant Length</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.CarBodyPartImpl#getSlantAngle <em>Slant Angle</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.CarBodyPartImpl#getTailLength <em>Tail Length</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.CarBodyPartImpl#getTailAngle <em>Tail Angle</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.CarBodyPartImpl#getDiffuserLength <em>Diffuser Length</em>}</li>
 *   <li>{@link org.voxdrag.model.impl.CarBodyPartImpl#getDiffuserAngle <em>Diffuser Angle</em>}</li>
 * </ul>
 *
 * @generated
 */
public class CarBodyPartImpl extends PartImpl implements CarBodyPart {
	/**
	 * The default value of the '{@link #getLength() <em>Length</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLength()
	 * @generated
	 * @ordered
	 */
	protected static final double LENGTH_EDEFAULT = 4.2;

	/**
	 * The cached value of the '{@link #getLength() <em>Length</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLength()
	 * @generated
	 * @ordered
	 */
	protected double length = LENGTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getWidth() <em>Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWidth()
	 * @generated
	 * @ordered
	 */
	protected static final double WIDTH_EDEFAULT = 1.76;

	/**
	 * The cached value of the '{@link #getWidth() <em>Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWidth()
	 * @generated
	 * @ordered
	 */
	protected double width = WIDTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getHeight() <em>Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeight()
	 * @generated
	 * @ordered
	 */
	protected static final double HEIGHT_EDEFAULT = 1.3;

	/**
	 * The cached value of the '{@link #getHeight() <em>Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeight()
	 * @generated
	 * @ordered
	 */
	protected double height = HEIGHT_EDEFAULT;

	/**
	 * The default value of the '{@link #getClearance() <em>Clearance</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClearance()
	 * @generated
	 * @ordered
	 */
	protected static final double CLEARANCE_EDEFAULT = 0.16;

	/**
	 * The cached value of the '{@link #getClearance() <em>Clearance</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClearance()
	 * @generated
	 * @ordered
	 */
	protected double clearance = CLEARANCE_EDEFAULT;

	/**
	 * The default value of the '{@link #getEdgeRadius() <em>Edge Radius</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEdgeRadius()
	 * @generated
	 * @ordered
	 */
	protected static final double EDGE_RADIUS_EDEFAULT = 0.13;

	/**
	 * The cached value of the '{@link #getEdgeRadius() <em>Edge Radius</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEdgeRadius()
	 * @generated
	 * @ordered
	 */
	protected double edgeRadius = EDGE_RADIUS_EDEFAULT;

	/**
	 * The default value of the '{@link #getTumblehome() <em>Tumblehome</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTumblehome()
	 * @generated
	 * @ordered
	 */
	protected static final double TUMBLEHOME_EDEFAULT = 17.0;

	/**
	 * The cached value of the '{@link #getTumblehome() <em>Tumblehome</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTumblehome()
	 * @generated
	 * @ordered
	 */
	protected double tumblehome = TUMBLEHOME_EDEFAULT;

	/**
	 * The default value of the '{@link #getNoseRadius() <em>Nose Radius</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNoseRadius()
	 * @generated
	 * @ordered
	 */
	protected static final double NOSE_RADIUS_EDEFAULT = 0.3;

	/**
	 * The cached value of the '{@link #getNoseRadius() <em>Nose Radius</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNoseRadius()
	 * @generated
	 * @ordered
	 */
	protected double noseRadius = NOSE_RADIUS_EDEFAULT;

	/**
	 * The default value of the '{@link #getBonnetLength() <em>Bonnet Length</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBonnetLength()
	 * @generated
	 * @ordered
	 */
	protected static final double BONNET_LENGTH_EDEFAULT = 1.05;

	/**
	 * The cached value of the '{@link #getBonnetLength() <em>Bonnet Length</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBonnetLength()
	 * @generated
	 * @ordered
	 */
	protected double bonnetLength = BONNET_LENGTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getBonnetDrop() <em>Bonnet Drop</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBonnetDrop()
	 * @generated
	 * @ordered
	 */
	protected static final double BONNET_DROP_EDEFAULT = 0.5;

	/**
	 * The cached value of the '{@link #getBonnetDrop() <em>Bonnet Drop</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBonnetDrop()
	 * @generated
	 * @ordered
	 */
	protected double bonnetDrop = BONNET_DROP_EDEFAULT;

	/**
	 * The default value of the '{@link #getBonnetAngle() <em>Bonnet Angle</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBonnetAngle()
	 * @generated
	 * @ordered
	 */
	protected static final double BONNET_ANGLE_EDEFAULT = 8.0;

	/**
	 * The cached value of the '{@link #getBonnetAngle() <em>Bonnet Angle</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBonnetAngle()
	 * @generated
	 * @ordered
	 */
	protected double bonnetAngle = BONNET_ANGLE_EDEFAULT;

	/**
	 * The default value of the '{@link #getScreenAngle() <em>Screen Angle</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getScreenAngle()
	 * @generated
	 * @ordered
	 */
	protected static final double SCREEN_ANGLE_EDEFAULT = 30.0;

	/**
	 * The cached value of the '{@link #getScreenAngle() <em>Screen Angle</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getScreenAngle()
	 * @generated
	 * @ordered
	 */
	protected double screenAngle = SCREEN_ANGLE_EDEFAULT;

	/**
	 * The default value of the '{@link #getSlantLength() <em>Slant Length</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSlantLength()
	 * @generated
	 * @ordered
	 */
	protected static final double SLANT_LENGTH_EDEFAULT = 0.75;

	/**
	 * The cached value of the '{@link #getSlantLength() <em>Slant Length</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSlantLength()
	 * @generated
	 * @ordered
	 */
	protected double slantLength = SLANT_LENGTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getSlantAngle() <em>Slant Angle</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSlantAngle()
	 * @generated
	 * @ordered
	 */
	protected static final double SLANT_ANGLE_EDEFAULT = 35.0;

	/**
	 * The cached value of the '{@link #getSlantAngle() <em>Slant Angle</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSlantAngle()
	 * @generated
	 * @ordered
	 */
	protected double slantAngle = SLANT_ANGLE_EDEFAULT;

	/**
	 * The default value of the '{@link #getTailLength() <em>Tail Length</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTailLength()
	 * @generated
	 * @ordered
	 */
	protected static final double TAIL_LENGTH_EDEFAULT = 0.55;

	/**
	 * The cached value of the '{@link #getTailLength() <em>Tail Length</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTailLength()
	 * @generated
	 * @ordered
	 */
	protected double tailLength = TAIL_LENGTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getTailAngle() <em>Tail Angle</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTailAngle()
	 * @generated
	 * @ordered
	 */
	protected static final double TAIL_ANGLE_EDEFAULT = 9.0;

	/**
	 * The cached value of the '{@link #getTailAngle() <em>Tail Angle</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTailAngle()
	 * @generated
	 * @ordered
	 */
	protected double tailAngle = TAIL_ANGLE_EDEFAULT;

	/**
	 * The default value of the '{@link #getDiffuserLength() <em>Diffuser Length</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDiffuserLength()
	 * @generated
	 * @ordered
	 */
	protected static final double DIFFUSER_LENGTH_EDEFAULT = 0.5;

	/**
	 * The cached value of the '{@link #getDiffuserLength() <em>Diffuser Length</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDiffuserLength()
	 * @generated
	 * @ordered
	 */
	protected double diffuserLength = DIFFUSER_LENGTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getDiffuserAngle() <em>Diffuser Angle</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDiffuserAngle()
	 * @generated
	 * @ordered
	 */
	protected static final double DIFFUSER_ANGLE_EDEFAULT = 12.0;

	/**
	 * The cached value of the '{@link #getDiffuserAngle() <em>Diffuser Angle</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDiffuserAngle()
	 * @generated
	 * @ordered
	 */
	protected double diffuserAngle = DIFFUSER_ANGLE_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected CarBodyPartImpl() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return VoxdragPackage.Literals.CAR_BODY_PART;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getLength() {
		return length;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setLength(double newLength) {
		double oldLength = length;
		length = newLength;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CAR_BODY_PART__LENGTH, oldLength, length));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getWidth() {
		return width;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setWidth(double newWidth) {
		double oldWidth = width;
		width = newWidth;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CAR_BODY_PART__WIDTH, oldWidth, width));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getHeight() {
		return height;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setHeight(double newHeight) {
		double oldHeight = height;
		height = newHeight;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CAR_BODY_PART__HEIGHT, oldHeight, height));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getClearance() {
		return clearance;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setClearance(double newClearance) {
		double oldClearance = clearance;
		clearance = newClearance;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CAR_BODY_PART__CLEARANCE, oldClearance, clearance));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getEdgeRadius() {
		return edgeRadius;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setEdgeRadius(double newEdgeRadius) {
		double oldEdgeRadius = edgeRadius;
		edgeRadius = newEdgeRadius;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CAR_BODY_PART__EDGE_RADIUS, oldEdgeRadius, edgeRadius));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getTumblehome() {
		return tumblehome;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setTumblehome(double newTumblehome) {
		double oldTumblehome = tumblehome;
		tumblehome = newTumblehome;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CAR_BODY_PART__TUMBLEHOME, oldTumblehome, tumblehome));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getNoseRadius() {
		return noseRadius;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setNoseRadius(double newNoseRadius) {
		double oldNoseRadius = noseRadius;
		noseRadius = newNoseRadius;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CAR_BODY_PART__NOSE_RADIUS, oldNoseRadius, noseRadius));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getBonnetLength() {
		return bonnetLength;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setBonnetLength(double newBonnetLength) {
		double oldBonnetLength = bonnetLength;
		bonnetLength = newBonnetLength;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CAR_BODY_PART__BONNET_LENGTH, oldBonnetLength, bonnetLength));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getBonnetDrop() {
		return bonnetDrop;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setBonnetDrop(double newBonnetDrop) {
		double oldBonnetDrop = bonnetDrop;
		bonnetDrop = newBonnetDrop;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CAR_BODY_PART__BONNET_DROP, oldBonnetDrop, bonnetDrop));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getBonnetAngle() {
		return bonnetAngle;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setBonnetAngle(double newBonnetAngle) {
		double oldBonnetAngle = bonnetAngle;
		bonnetAngle = newBonnetAngle;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CAR_BODY_PART__BONNET_ANGLE, oldBonnetAngle, bonnetAngle));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getScreenAngle() {
		return screenAngle;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setScreenAngle(double newScreenAngle) {
		double oldScreenAngle = screenAngle;
		screenAngle = newScreenAngle;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CAR_BODY_PART__SCREEN_ANGLE, oldScreenAngle, screenAngle));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getSlantLength() {
		return slantLength;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setSlantLength(double newSlantLength) {
		double oldSlantLength = slantLength;
		slantLength = newSlantLength;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CAR_BODY_PART__SLANT_LENGTH, oldSlantLength, slantLength));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getSlantAngle() {
		return slantAngle;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setSlantAngle(double newSlantAngle) {
		double oldSlantAngle = slantAngle;
		slantAngle = newSlantAngle;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CAR_BODY_PART__SLANT_ANGLE, oldSlantAngle, slantAngle));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getTailLength() {
		return tailLength;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setTailLength(double newTailLength) {
		double oldTailLength = tailLength;
		tailLength = newTailLength;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CAR_BODY_PART__TAIL_LENGTH, oldTailLength, tailLength));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getTailAngle() {
		return tailAngle;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setTailAngle(double newTailAngle) {
		double oldTailAngle = tailAngle;
		tailAngle = newTailAngle;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CAR_BODY_PART__TAIL_ANGLE, oldTailAngle, tailAngle));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getDiffuserLength() {
		return diffuserLength;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setDiffuserLength(double newDiffuserLength) {
		double oldDiffuserLength = diffuserLength;
		diffuserLength = newDiffuserLength;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CAR_BODY_PART__DIFFUSER_LENGTH, oldDiffuserLength, diffuserLength));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public double getDiffuserAngle() {
		return diffuserAngle;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void setDiffuserAngle(double newDiffuserAngle) {
		double oldDiffuserAngle = diffuserAngle;
		diffuserAngle = newDiffuserAngle;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, VoxdragPackage.CAR_BODY_PART__DIFFUSER_ANGLE, oldDiffuserAngle, diffuserAngle));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case VoxdragPackage.CAR_BODY_PART__LENGTH:
				return getLength();
			case VoxdragPackage.CAR_BODY_PART__WIDTH:
				return getWidth();
			case VoxdragPackage.CAR_BODY_PART__HEIGHT:
				return getHeight();
			case VoxdragPackage.CAR_BODY_PART__CLEARANCE:
				return getClearance();
			case VoxdragPackage.CAR_BODY_PART__EDGE_RADIUS:
				return getEdgeRadius();
			case VoxdragPackage.CAR_BODY_PART__TUMBLEHOME:
				return getTumblehome();
			case VoxdragPackage.CAR_BODY_PART__NOSE_RADIUS:
				return getNoseRadius();
			case VoxdragPackage.CAR_BODY_PART__BONNET_LENGTH:
				return getBonnetLength();
			case VoxdragPackage.CAR_BODY_PART__BONNET_DROP:
				return getBonnetDrop();
			case VoxdragPackage.CAR_BODY_PART__BONNET_ANGLE:
				return getBonnetAngle();
			case VoxdragPackage.CAR_BODY_PART__SCREEN_ANGLE:
				return getScreenAngle();
			case VoxdragPackage.CAR_BODY_PART__SLANT_LENGTH:
				return getSlantLength();
			case VoxdragPackage.CAR_BODY_PART__SLANT_ANGLE:
				return getSlantAngle();
			case VoxdragPackage.CAR_BODY_PART__TAIL_LENGTH:
				return getTailLength();
			case VoxdragPackage.CAR_BODY_PART__TAIL_ANGLE:
				return getTailAngle();
			case VoxdragPackage.CAR_BODY_PART__DIFFUSER_LENGTH:
				return getDiffuserLength();
			case VoxdragPackage.CAR_BODY_PART__DIFFUSER_ANGLE:
				return getDiffuserAngle();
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
			case VoxdragPackage.CAR_BODY_PART__LENGTH:
				setLength((Double)newValue);
				return;
			case VoxdragPackage.CAR_BODY_PART__WIDTH:
				setWidth((Double)newValue);
				return;
			case VoxdragPackage.CAR_BODY_PART__HEIGHT:
				setHeight((Double)newValue);
				return;
			case VoxdragPackage.CAR_BODY_PART__CLEARANCE:
				setClearance((Double)newValue);
				return;
			case VoxdragPackage.CAR_BODY_PART__EDGE_RADIUS:
				setEdgeRadius((Double)newValue);
				return;
			case VoxdragPackage.CAR_BODY_PART__TUMBLEHOME:
				setTumblehome((Double)newValue);
				return;
			case VoxdragPackage.CAR_BODY_PART__NOSE_RADIUS:
				setNoseRadius((Double)newValue);
				return;
			case VoxdragPackage.CAR_BODY_PART__BONNET_LENGTH:
				setBonnetLength((Double)newValue);
				return;
			case VoxdragPackage.CAR_BODY_PART__BONNET_DROP:
				setBonnetDrop((Double)newValue);
				return;
			case VoxdragPackage.CAR_BODY_PART__BONNET_ANGLE:
				setBonnetAngle((Double)newValue);
				return;
			case VoxdragPackage.CAR_BODY_PART__SCREEN_ANGLE:
				setScreenAngle((Double)newValue);
				return;
			case VoxdragPackage.CAR_BODY_PART__SLANT_LENGTH:
				setSlantLength((Double)newValue);
				return;
			case VoxdragPackage.CAR_BODY_PART__SLANT_ANGLE:
				setSlantAngle((Double)newValue);
				return;
			case VoxdragPackage.CAR_BODY_PART__TAIL_LENGTH:
				setTailLength((Double)newValue);
				return;
			case VoxdragPackage.CAR_BODY_PART__TAIL_ANGLE:
				setTailAngle((Double)newValue);
				return;
			case VoxdragPackage.CAR_BODY_PART__DIFFUSER_LENGTH:
				setDiffuserLength((Double)newValue);
				return;
			case VoxdragPackage.CAR_BODY_PART__DIFFUSER_ANGLE:
				setDiffuserAngle((Double)newValue);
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
			case VoxdragPackage.CAR_BODY_PART__LENGTH:
				setLength(LENGTH_EDEFAULT);
				return;
			case VoxdragPackage.CAR_BODY_PART__WIDTH:
				setWidth(WIDTH_EDEFAULT);
				return;
			case VoxdragPackage.CAR_BODY_PART__HEIGHT:
				setHeight(HEIGHT_EDEFAULT);
				return;
			case VoxdragPackage.CAR_BODY_PART__CLEARANCE:
				setClearance(CLEARANCE_EDEFAULT);
				return;
			case VoxdragPackage.CAR_BODY_PART__EDGE_RADIUS:
				setEdgeRadius(EDGE_RADIUS_EDEFAULT);
				return;
			case VoxdragPackage.CAR_BODY_PART__TUMBLEHOME:
				setTumblehome(TUMBLEHOME_EDEFAULT);
				return;
			case VoxdragPackage.CAR_BODY_PART__NOSE_RADIUS:
				setNoseRadius(NOSE_RADIUS_EDEFAULT);
				return;
			case VoxdragPackage.CAR_BODY_PART__BONNET_LENGTH:
				setBonnetLength(BONNET_LENGTH_EDEFAULT);
				return;
			case VoxdragPackage.CAR_BODY_PART__BONNET_DROP:
				setBonnetDrop(BONNET_DROP_EDEFAULT);
				return;
			case VoxdragPackage.CAR_BODY_PART__BONNET_ANGLE:
				setBonnetAngle(BONNET_ANGLE_EDEFAULT);
				return;
			case VoxdragPackage.CAR_BODY_PART__SCREEN_ANGLE:
				setScreenAngle(SCREEN_ANGLE_EDEFAULT);
				return;
			case VoxdragPackage.CAR_BODY_PART__SLANT_LENGTH:
				setSlantLength(SLANT_LENGTH_EDEFAULT);
				return;
			case VoxdragPackage.CAR_BODY_PART__SLANT_ANGLE:
				setSlantAngle(SLANT_ANGLE_EDEFAULT);
				return;
			case VoxdragPackage.CAR_BODY_PART__TAIL_LENGTH:
				setTailLength(TAIL_LENGTH_EDEFAULT);
				return;
			case VoxdragPackage.CAR_BODY_PART__TAIL_ANGLE:
				setTailAngle(TAIL_ANGLE_EDEFAULT);
				return;
			case VoxdragPackage.CAR_BODY_PART__DIFFUSER_LENGTH:
				setDiffuserLength(DIFFUSER_LENGTH_EDEFAULT);
				return;
			case VoxdragPackage.CAR_BODY_PART__DIFFUSER_ANGLE:
				setDiffuserAngle(DIFFUSER_ANGLE_EDEFAULT);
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
			case VoxdragPackage.CAR_BODY_PART__LENGTH:
				return length != LENGTH_EDEFAULT;
			case VoxdragPackage.CAR_BODY_PART__WIDTH:
				return width != WIDTH_EDEFAULT;
			case VoxdragPackage.CAR_BODY_PART__HEIGHT:
				return height != HEIGHT_EDEFAULT;
			case VoxdragPackage.CAR_BODY_PART__CLEARANCE:
				return clearance != CLEARANCE_EDEFAULT;
			case VoxdragPackage.CAR_BODY_PART__EDGE_RADIUS:
				return edgeRadius != EDGE_RADIUS_EDEFAULT;
			case VoxdragPackage.CAR_BODY_PART__TUMBLEHOME:
				return tumblehome != TUMBLEHOME_EDEFAULT;
			case VoxdragPackage.CAR_BODY_PART__NOSE_RADIUS:
				return noseRadius != NOSE_RADIUS_EDEFAULT;
			case VoxdragPackage.CAR_BODY_PART__BONNET_LENGTH:
				return bonnetLength != BONNET_LENGTH_EDEFAULT;
			case VoxdragPackage.CAR_BODY_PART__BONNET_DROP:
				return bonnetDrop != BONNET_DROP_EDEFAULT;
			case VoxdragPackage.CAR_BODY_PART__BONNET_ANGLE:
				return bonnetAngle != BONNET_ANGLE_EDEFAULT;
			case VoxdragPackage.CAR_BODY_PART__SCREEN_ANGLE:
				return screenAngle != SCREEN_ANGLE_EDEFAULT;
			case VoxdragPackage.CAR_BODY_PART__SLANT_LENGTH:
				return slantLength != SLANT_LENGTH_EDEFAULT;
			case VoxdragPackage.CAR_BODY_PART__SLANT_ANGLE:
				return slantAngle != SLANT_ANGLE_EDEFAULT;
			case VoxdragPackage.CAR_BODY_PART__TAIL_LENGTH:
				return tailLength != TAIL_LENGTH_EDEFAULT;
			case VoxdragPackage.CAR_BODY_PART__TAIL_ANGLE:
				return tailAngle != TAIL_ANGLE_EDEFAULT;
			case VoxdragPackage.CAR_BODY_PART__DIFFUSER_LENGTH:
				return diffuserLength != DIFFUSER_LENGTH_EDEFAULT;
			case VoxdragPackage.CAR_BODY_PART__DIFFUSER_ANGLE:
				return diffuserAngle != DIFFUSER_ANGLE_EDEFAULT;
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
		result.append(" (length: ");
		result.append(length);
		result.append(", width: ");
		result.append(width);
		result.append(", height: ");
		result.append(height);
		result.append(", clearance: ");
		result.append(clearance);
		result.append(", edgeRadius: ");
		result.append(edgeRadius);
		result.append(", tumblehome: ");
		result.append(tumblehome);
		result.append(", noseRadius: ");
		result.append(noseRadius);
		result.append(", bonnetLength: ");
		result.append(bonnetLength);
		result.append(", bonnetDrop: ");
		result.append(bonnetDrop);
		result.append(", bonnetAngle: ");
		result.append(bonnetAngle);
		result.append(", screenAngle: ");
		result.append(screenAngle);
		result.append(", slantLength: ");
		result.append(slantLength);
		result.append(", slantAngle: ");
		result.append(slantAngle);
		result.append(", tailLength: ");
		result.append(tailLength);
		result.append(", tailAngle: ");
		result.append(tailAngle);
		result.append(", diffuserLength: ");
		result.append(diffuserLength);
		result.append(", diffuserAngle: ");
		result.append(diffuserAngle);
		result.append(')');
		return result.toString();
	}

} //CarBodyPartImpl
