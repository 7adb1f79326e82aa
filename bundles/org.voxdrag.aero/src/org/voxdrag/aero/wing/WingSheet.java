package org.voxdrag.aero.wing;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.voxdrag.aero.Voxel;
import org.voxdrag.geometry.Vec3;

/** Lifting voxels that lie in about one plane, on one face of it or on both, with the measures of their planform. */
final class WingSheet {
    /** A face with under this share of the other's area is only partly covered, and then the other alone gives the planform. */
    private static final double WHOLE_FACE = 0.8;

    /** The smaller face lies behind the other where this share of its voxels have one at their back, within this share of a width. */
    private static final double BACKED = 0.6;

    private static final double BEHIND = 0.95;
    private static final int SAMPLE = 24;

    final List<Voxel> all;

    /** The numbers of its voxels among them all. */
    final int[] members;

    final Vec3 normal;

    /** Forward, in its plane. */
    final Vec3 chordwise;

    final Vec3 spanwise;
    final Vec3 centre;
    final Extent along;
    final Extent across;

    /** Of its planform, in m². */
    final double area;

    /** Whether its voxels cover both faces. */
    final boolean twoFaced;

    /** The width of a voxel, if it were square. */
    final double width;

    /** What counts of the area of a voxel that faces along the normal, and of one that faces against it. */
    private final double[] shares = {1, 1};

    /** @param all with unit normals, and areas above 0 */
    WingSheet(List<Voxel> all, int[] members) {
        this.all = all;
        this.members = members;
        Vec3 largest = voxels().max(Comparator.comparingDouble(Voxel::area))
                .orElseThrow()
                .normal();
        normal = upright(sum(voxel -> voxel.normal()
                        .times(Math.copySign(voxel.area(), voxel.normal().dot(largest))))
                .unit());
        WingAxes axes = WingAxes.of(normal);
        spanwise = axes.spanwise();
        chordwise = axes.chordwise();
        double[] faces = new double[2];
        voxels().forEach(voxel ->
                faces[face(voxel)] += voxel.area() * Math.abs(voxel.normal().dot(normal)));
        int larger = faces[0] >= faces[1] ? 0 : 1;
        twoFaced = faces[1 - larger] > 0 && isBacked(1 - larger);
        if (twoFaced && faces[1 - larger] < WHOLE_FACE * faces[larger]) {
            shares[1 - larger] = 0;
        } else if (twoFaced) {
            Arrays.fill(shares, faces[larger] / (faces[0] + faces[1]));
        }
        area = shares[0] * faces[0] + shares[1] * faces[1];
        centre = sum(voxel -> voxel.position().times(counted(voxel)))
                .times(1 / voxels().mapToDouble(this::counted).sum());
        width = Math.sqrt(voxels().mapToDouble(Voxel::area).average().orElseThrow());
        double[] areas = voxels().mapToDouble(this::counted).toArray();
        Extent chords = Extent.of(places(chordwise), areas, width);
        Extent spans = Extent.of(places(spanwise), areas, width);
        across = spans.orAbout(chords.length() > 0 ? area / chords.length() : Math.sqrt(area));
        along = chords.orAbout(area / across.length());
    }

    /** The one of a normal's two senses that is up, or else to the left, so that parallel sheets agree. */
    private static Vec3 upright(Vec3 normal) {
        return normal.dot(new Vec3(0.013, 0.11, 1)) < 0 ? Vec3.ZERO.minus(normal) : normal;
    }

    Stream<Voxel> voxels() {
        return IntStream.of(members).mapToObj(all::get);
    }

    private Vec3 sum(Function<Voxel, Vec3> term) {
        return voxels().map(term).reduce(Vec3.ZERO, Vec3::plus);
    }

    private double[] places(Vec3 axis) {
        return voxels().mapToDouble(voxel -> voxel.position().minus(centre).dot(axis))
                .toArray();
    }

    private int face(Voxel voxel) {
        return voxel.normal().dot(normal) >= 0 ? 0 : 1;
    }

    private boolean isBacked(int face) {
        List<Voxel> own = voxels().filter(voxel -> face(voxel) == face).toList();
        int tried = Math.min(SAMPLE, own.size());
        long backed = IntStream.range(0, tried)
                .mapToObj(k -> own.get((int) ((long) k * own.size() / tried)))
                .filter(voxel -> voxels().anyMatch(other -> face(other) != face
                        && other.position()
                                        .minus(voxel.position())
                                        .cross(normal)
                                        .length()
                                < BEHIND * Math.sqrt(other.area())))
                .count();
        return backed >= BACKED * tried;
    }

    /** The area with which one of its voxels counts toward the planform. */
    double counted(Voxel voxel) {
        return shares[face(voxel)] * voxel.area();
    }

    /** A voxel's normal, turned to the sheet's side. */
    Vec3 normalOf(Voxel voxel) {
        return face(voxel) == 0 ? voxel.normal() : voxel.normal().times(-1);
    }

    double span() {
        return across.length();
    }

    double meanChord() {
        return area / span();
    }

    /** The middle of the rectangle around it. */
    Vec3 middle() {
        return centre.plus(chordwise.times(along.middle())).plus(spanwise.times(across.middle()));
    }
}
