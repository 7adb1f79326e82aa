/**
 */
package org.voxdrag.model.provider;


import java.util.Collection;
import java.util.List;

import org.eclipse.emf.common.notify.AdapterFactory;
import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.edit.provider.ComposeableAdapterFactory;
import org.eclipse.emf.edit.provider.IItemPropertyDescriptor;
import org.eclipse.emf.edit.provider.ItemPropertyDescriptor;
import org.eclipse.emf.edit.provider.ViewerNotification;

import org.voxdrag.model.CarBodyPart;
import org.voxdrag.model.VoxdragPackage;

/**
 * This is the item provider adapter for a {@link org.voxdrag.model.CarBodyPart} object.
 * <!-- begin-user-doc -->
 * <!-- end-user-doc -->
 * @generated
 */
public class CarBodyPartItemProvider extends PartItemProvider {
	/**
	 * This constructs an instance from a factory and a notifier.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public CarBodyPartItemProvider(AdapterFactory adapterFactory) {
		super(adapterFactory);
	}

	/**
	 * This returns the property descriptors for the adapted class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public List<IItemPropertyDescriptor> getPropertyDescriptors(Object object) {
		if (itemPropertyDescriptors == null) {
			super.getPropertyDescriptors(object);

			addLengthPropertyDescriptor(object);
			addWidthPropertyDescriptor(object);
			addHeightPropertyDescriptor(object);
			addClearancePropertyDescriptor(object);
			addEdgeRadiusPropertyDescriptor(object);
			addTumblehomePropertyDescriptor(object);
			addNoseRadiusPropertyDescriptor(object);
			addBonnetLengthPropertyDescriptor(object);
			addBonnetDropPropertyDescriptor(object);
			addBonnetAnglePropertyDescriptor(object);
			addScreenAnglePropertyDescriptor(object);
			addSlantLengthPropertyDescriptor(object);
			addSlantAnglePropertyDescriptor(object);
			addTailLengthPropertyDescriptor(object);
			addTailAnglePropertyDescriptor(object);
			addDiffuserLengthPropertyDescriptor(object);
			addDiffuserAnglePropertyDescriptor(object);
		}
		return itemPropertyDescriptors;
	}

	/**
	 * This adds a property descriptor for the Length feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addLengthPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_CarBodyPart_length_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_CarBodyPart_length_feature", "_UI_CarBodyPart_type"),
				 VoxdragPackage.Literals.CAR_BODY_PART__LENGTH,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Width feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addWidthPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_CarBodyPart_width_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_CarBodyPart_width_feature", "_UI_CarBodyPart_type"),
				 VoxdragPackage.Literals.CAR_BODY_PART__WIDTH,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Height feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addHeightPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_CarBodyPart_height_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_CarBodyPart_height_feature", "_UI_CarBodyPart_type"),
				 VoxdragPackage.Literals.CAR_BODY_PART__HEIGHT,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Clearance feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addClearancePropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_CarBodyPart_clearance_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_CarBodyPart_clearance_feature", "_UI_CarBodyPart_type"),
				 VoxdragPackage.Literals.CAR_BODY_PART__CLEARANCE,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Edge Radius feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addEdgeRadiusPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_CarBodyPart_edgeRadius_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_CarBodyPart_edgeRadius_feature", "_UI_CarBodyPart_type"),
				 VoxdragPackage.Literals.CAR_BODY_PART__EDGE_RADIUS,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Tumblehome feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addTumblehomePropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_CarBodyPart_tumblehome_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_CarBodyPart_tumblehome_feature", "_UI_CarBodyPart_type"),
				 VoxdragPackage.Literals.CAR_BODY_PART__TUMBLEHOME,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Nose Radius feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addNoseRadiusPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_CarBodyPart_noseRadius_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_CarBodyPart_noseRadius_feature", "_UI_CarBodyPart_type"),
				 VoxdragPackage.Literals.CAR_BODY_PART__NOSE_RADIUS,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Bonnet Length feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addBonnetLengthPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_CarBodyPart_bonnetLength_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_CarBodyPart_bonnetLength_feature", "_UI_CarBodyPart_type"),
				 VoxdragPackage.Literals.CAR_BODY_PART__BONNET_LENGTH,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Bonnet Drop feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addBonnetDropPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_CarBodyPart_bonnetDrop_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_CarBodyPart_bonnetDrop_feature", "_UI_CarBodyPart_type"),
				 VoxdragPackage.Literals.CAR_BODY_PART__BONNET_DROP,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Bonnet Angle feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addBonnetAnglePropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_CarBodyPart_bonnetAngle_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_CarBodyPart_bonnetAngle_feature", "_UI_CarBodyPart_type"),
				 VoxdragPackage.Literals.CAR_BODY_PART__BONNET_ANGLE,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Screen Angle feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addScreenAnglePropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_CarBodyPart_screenAngle_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_CarBodyPart_screenAngle_feature", "_UI_CarBodyPart_type"),
				 VoxdragPackage.Literals.CAR_BODY_PART__SCREEN_ANGLE,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Slant Length feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addSlantLengthPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_CarBodyPart_slantLength_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_CarBodyPart_slantLength_feature", "_UI_CarBodyPart_type"),
				 VoxdragPackage.Literals.CAR_BODY_PART__SLANT_LENGTH,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Slant Angle feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addSlantAnglePropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_CarBodyPart_slantAngle_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_CarBodyPart_slantAngle_feature", "_UI_CarBodyPart_type"),
				 VoxdragPackage.Literals.CAR_BODY_PART__SLANT_ANGLE,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Tail Length feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addTailLengthPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_CarBodyPart_tailLength_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_CarBodyPart_tailLength_feature", "_UI_CarBodyPart_type"),
				 VoxdragPackage.Literals.CAR_BODY_PART__TAIL_LENGTH,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Tail Angle feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addTailAnglePropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_CarBodyPart_tailAngle_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_CarBodyPart_tailAngle_feature", "_UI_CarBodyPart_type"),
				 VoxdragPackage.Literals.CAR_BODY_PART__TAIL_ANGLE,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Diffuser Length feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addDiffuserLengthPropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_CarBodyPart_diffuserLength_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_CarBodyPart_diffuserLength_feature", "_UI_CarBodyPart_type"),
				 VoxdragPackage.Literals.CAR_BODY_PART__DIFFUSER_LENGTH,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This adds a property descriptor for the Diffuser Angle feature.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void addDiffuserAnglePropertyDescriptor(Object object) {
		itemPropertyDescriptors.add
			(createItemPropertyDescriptor
				(((ComposeableAdapterFactory)adapterFactory).getRootAdapterFactory(),
				 getResourceLocator(),
				 getString("_UI_CarBodyPart_diffuserAngle_feature"),
				 getString("_UI_PropertyDescriptor_description", "_UI_CarBodyPart_diffuserAngle_feature", "_UI_CarBodyPart_type"),
				 VoxdragPackage.Literals.CAR_BODY_PART__DIFFUSER_ANGLE,
				 true,
				 false,
				 false,
				 ItemPropertyDescriptor.REAL_VALUE_IMAGE,
				 null,
				 null));
	}

	/**
	 * This returns CarBodyPart.gif.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object getImage(Object object) {
		return overlayImage(object, getResourceLocator().getImage("full/obj16/CarBodyPart"));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected boolean shouldComposeCreationImage() {
		return true;
	}

	/**
	 * This returns the label text for the adapted class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String getText(Object object) {
		String label = ((CarBodyPart)object).getName();
		return label == null || label.length() == 0 ?
			getString("_UI_CarBodyPart_type") :
			getString("_UI_CarBodyPart_type") + " " + label;
	}


	/**
	 * This handles model notifications by calling {@link #updateChildren} to update any cached
	 * children and by creating a viewer notification, which it passes to {@link #fireNotifyChanged}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void notifyChanged(Notification notification) {
		updateChildren(notification);

		switch (notification.getFeatureID(CarBodyPart.class)) {
			case VoxdragPackage.CAR_BODY_PART__LENGTH:
			case VoxdragPackage.CAR_BODY_PART__WIDTH:
			case VoxdragPackage.CAR_BODY_PART__HEIGHT:
			case VoxdragPackage.CAR_BODY_PART__CLEARANCE:
			case VoxdragPackage.CAR_BODY_PART__EDGE_RADIUS:
			case VoxdragPackage.CAR_BODY_PART__TUMBLEHOME:
			case VoxdragPackage.CAR_BODY_PART__NOSE_RADIUS:
			case VoxdragPackage.CAR_BODY_PART__BONNET_LENGTH:
			case VoxdragPackage.CAR_BODY_PART__BONNET_DROP:
			case VoxdragPackage.CAR_BODY_PART__BONNET_ANGLE:
			case VoxdragPackage.CAR_BODY_PART__SCREEN_ANGLE:
			case VoxdragPackage.CAR_BODY_PART__SLANT_LENGTH:
			case VoxdragPackage.CAR_BODY_PART__SLANT_ANGLE:
			case VoxdragPackage.CAR_BODY_PART__TAIL_LENGTH:
			case VoxdragPackage.CAR_BODY_PART__TAIL_ANGLE:
			case VoxdragPackage.CAR_BODY_PART__DIFFUSER_LENGTH:
			case VoxdragPackage.CAR_BODY_PART__DIFFUSER_ANGLE:
				fireNotifyChanged(new ViewerNotification(notification, notification.getNotifier(), false, true));
				return;
		}
		super.notifyChanged(notification);
	}

	/**
	 * This adds {@link org.eclipse.emf.edit.command.CommandParameter}s describing the children
	 * that can be created under this object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected void collectNewChildDescriptors(Collection<Object> newChildDescriptors, Object object) {
		super.collectNewChildDescriptors(newChildDescriptors, object);
	}

}
