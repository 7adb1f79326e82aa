package org.voxdrag.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * A car body from a few measures, with its origin on the ground below its middle. Lengths are in metres and angles in
 * radians. Measures that do not fit each other are cut back, so that there is always a body.
 *
 * @param size the length, the width, and the height from floor to roof
 * @param edgeRadius rounds the edges that run along the body
 * @param tumblehome how far the sides lean in above the bonnet
 * @param slant the rear slant, whose length is measured along its surface
 */
public record CarBody(
        Vec3 size,
        double clearance,
        double edgeRadius,
        double tumblehome,
        Front front,
        Taper slant,
        Taper tail,
        Taper diffuser)
        implements Solid {
    private static final int NOSE_STEPS = 24;
    private static final int EDGE_STEPS = 8;
    /** No taper leaves less than this share of the width or the height. */
    private static final double THINNEST = 0.02;

    /** The nose, the bonnet, and the screen whose foot lies {@code bonnetDrop} below the roof. */
    public record Front(
            double noseRadius, double bonnetLength, double bonnetDrop, double bonnetAngle, double screenAngle) {}

    /** A stretch at the rear where one side of the body turns inward. */
    public record Taper(double length, double angle) {
        public static final Taper NONE = new Taper(0, 0);

        double inset(double fromTail) {
            return Math.max(0, length - fromTail) * Math.tan(angle);
        }
    }

    /** The Ahmed reference body, with its rear slant at the given angle. */
    public static CarBody ahmed(double slantAngle) {
        Front front = new Front(0.1, 0, 0, 0, Math.PI / 4);
        return new CarBody(
                new Vec3(1.044, 0.389, 0.288), 0.05, 0, 0, front, new Taper(0.222, slantAngle), Taper.NONE, Taper.NONE);
    }

    @Override
    public Mesh mesh() {
        SortedSet<Double> stations = new TreeSet<>();
        for (int i = 0; i <= NOSE_STEPS; i++) {
            stations.add(noseRadius() * (1 - Math.cos(Math.PI / 2 * i / NOSE_STEPS)));
        }
        if (drop() > 0) {
            // The side bends where the screen rises out of the bonnet, which takes more than two stations.
            for (int i = 0; i <= EDGE_STEPS; i++) {
                stations.add(front.bonnetLength() + drop() / Math.tan(front.screenAngle()) * i / EDGE_STEPS);
                stations.add(size.x() - slantRun().length() * i / EDGE_STEPS);
            }
        }
        for (Taper taper : List.of(slantRun(), tail, diffuser, Taper.NONE)) {
            stations.add(size.x() - taper.length());
        }
        return new MeshBuilder()
                .loft(stations.stream()
                        .filter(s -> s >= 0 && s <= size.x())
                        .map(this::section)
                        .toList())
                .build();
    }

    private Taper slantRun() {
        return new Taper(slant.length() * Math.cos(slant.angle()), slant.angle());
    }

    private double drop() {
        return Math.min(front.bonnetDrop(), 0.9 * size.z());
    }

    private double noseRadius() {
        return Math.min(Math.min(front.noseRadius(), size.x()), 0.49 * Math.min(size.y(), frontHeight(0)));
    }

    /** The height of the bonnet, the screen or the roof above the floor. */
    private double frontHeight(double fromNose) {
        if (drop() == 0) {
            return size.z();
        }
        double past = fromNose - front.bonnetLength();
        double rise = past * Math.tan(past < 0 ? front.bonnetAngle() : front.screenAngle());
        return Math.max(THINNEST * size.z(), Math.min(size.z(), size.z() - drop() + rise));
    }

    /** The outline of the body at a distance behind its nose: up the left side and down the right. */
    private List<Vec3> section(double fromNose) {
        double fromTail = size.x() - fromNose;
        double nose = noseRadius();
        double ahead = Math.max(0, nose - fromNose);
        double inset = nose - Math.sqrt(nose * nose - ahead * ahead);
        double half = Math.max(THINNEST * size.y() / 2, size.y() / 2 - inset - tail.inset(fromTail));
        double thinnest = THINNEST * size.z();
        double bottom = Math.min(size.z() - thinnest, inset + diffuser.inset(fromTail));
        double top = Math.min(frontHeight(fromNose), size.z() - slantRun().inset(fromTail)) - inset;
        top = Math.max(top, bottom + thinnest);
        double radius = Math.min(edgeRadius, 0.49 * Math.min(half, top - bottom));
        double belt = Math.max(bottom + radius, Math.min(size.z() - drop() - radius, top - radius));
        double lean = Math.min((top - radius - belt) * Math.tan(tumblehome), half / 2);

        double x = size.x() / 2 - fromNose;
        List<Vec3> ring = new ArrayList<>();
        for (int i = 0; i <= EDGE_STEPS; i++) {
            double angle = Math.PI / 2 * i / EDGE_STEPS;
            ring.add(new Vec3(
                    x, half - radius * (1 - Math.sin(angle)), clearance + bottom + radius * (1 - Math.cos(angle))));
        }
        ring.add(new Vec3(x, half, clearance + belt));
        for (int i = 0; i <= EDGE_STEPS; i++) {
            double angle = Math.PI / 2 * i / EDGE_STEPS;
            ring.add(new Vec3(
                    x, half - lean - radius * (1 - Math.cos(angle)), clearance + top - radius * (1 - Math.sin(angle))));
        }
        for (int i = ring.size() - 1; i >= 0; i--) {
            ring.add(new Vec3(x, -ring.get(i).y(), ring.get(i).z()));
        }
        return ring;
    }
}
