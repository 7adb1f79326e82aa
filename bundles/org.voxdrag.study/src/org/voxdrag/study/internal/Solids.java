package org.voxdrag.study.internal;

import org.voxdrag.base.InputException;
import org.voxdrag.geometry.CarBody;
import org.voxdrag.geometry.Primitive;
import org.voxdrag.geometry.Solid;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.BoxPart;
import org.voxdrag.model.CapsulePart;
import org.voxdrag.model.CarBodyPart;
import org.voxdrag.model.ConePart;
import org.voxdrag.model.CylinderPart;
import org.voxdrag.model.EllipsoidPart;
import org.voxdrag.model.MeshPart;
import org.voxdrag.model.Part;
import org.voxdrag.model.WedgePart;
import org.voxdrag.model.rules.Elements;

/** The geometry of each kind of part. */
public final class Solids {
    private Solids() {}

    public static Solid of(Part part) {
        if (part instanceof BoxPart box) {
            return new Primitive.Box(box.getLength(), box.getWidth(), box.getHeight());
        } else if (part instanceof EllipsoidPart ball) {
            return new Primitive.Ellipsoid(ball.getLength(), ball.getWidth(), ball.getHeight());
        } else if (part instanceof WedgePart wedge) {
            return new Primitive.Wedge(wedge.getLength(), wedge.getWidth(), wedge.getHeight());
        } else if (part instanceof CylinderPart cylinder) {
            return new Primitive.Cylinder(cylinder.getRadius(), cylinder.getLength());
        } else if (part instanceof CapsulePart capsule) {
            return new Primitive.Capsule(capsule.getRadius(), capsule.getLength());
        } else if (part instanceof ConePart cone) {
            return new Primitive.Cone(cone.getRadius(), cone.getLength());
        } else if (part instanceof CarBodyPart body) {
            return carBody(body);
        } else if (part instanceof MeshPart imported && imported.getMesh() != null) {
            return imported.getMesh();
        }
        throw new InputException(Elements.place(part) + ": it has no geometry");
    }

    private static CarBody carBody(CarBodyPart body) {
        return new CarBody(
                new Vec3(body.getLength(), body.getWidth(), body.getHeight()),
                body.getClearance(),
                body.getEdgeRadius(),
                Math.toRadians(body.getTumblehome()),
                new CarBody.Front(
                        body.getNoseRadius(),
                        body.getBonnetLength(),
                        body.getBonnetDrop(),
                        Math.toRadians(body.getBonnetAngle()),
                        Math.toRadians(body.getScreenAngle())),
                new CarBody.Taper(body.getSlantLength(), Math.toRadians(body.getSlantAngle())),
                new CarBody.Taper(body.getTailLength(), Math.toRadians(body.getTailAngle())),
                new CarBody.Taper(body.getDiffuserLength(), Math.toRadians(body.getDiffuserAngle())));
    }
}
