package org.voxdrag.aero.wing;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.voxdrag.aero.Voxel;
import org.voxdrag.geometry.Vec3;

/** The voxels of a sheet between two places along its span, summed. */
final class Strip {
    /** A voxel within this share of a strip's width of its edge is shared with the next, so that rounding favours neither side. */
    private static final double ON_EDGE = 1e-3;

    private final WingSheet sheet;
    private double area;
    private Vec3 place = Vec3.ZERO;
    private Vec3 normal = Vec3.ZERO;
    private double drag;
    private double pressure;
    private double lift;

    /** The area of the voxels that have a typed chord, and its sum times that chord. */
    private double typedArea;

    private double typedChord;

    // The second moments of the area about the sheet's centre.
    private double chordSquares;
    private double spanSquares;
    private double products;

    private Strip(WingSheet sheet) {
        this.sheet = sheet;
    }

    /** A sheet as so many strips of equal width, some of which may be empty. */
    static List<Strip> cut(WingSheet sheet, int count) {
        List<Strip> strips =
                Stream.generate(() -> new Strip(sheet)).limit(count).toList();
        sheet.voxels().forEach(voxel -> {
            strips.get(index(sheet, voxel, count, -ON_EDGE)).addHalf(voxel);
            strips.get(index(sheet, voxel, count, ON_EDGE)).addHalf(voxel);
        });
        return strips;
    }

    /** The strips that hold the two halves of a voxel, which are nearly always the same. */
    static int[] holding(WingSheet sheet, Voxel voxel, int count) {
        return new int[] {index(sheet, voxel, count, -ON_EDGE), index(sheet, voxel, count, ON_EDGE)};
    }

    private static int index(WingSheet sheet, Voxel voxel, int count, double shift) {
        Extent across = sheet.across;
        double share = (voxel.position().minus(sheet.centre).dot(sheet.spanwise) - across.from())
                / (across.to() - across.from());
        return Math.max(0, Math.min(count - 1, (int) (share * count + shift)));
    }

    private void addHalf(Voxel voxel) {
        double half = sheet.counted(voxel) / 2;
        Vec3 offset = voxel.position().minus(sheet.centre);
        double forward = offset.dot(sheet.chordwise);
        double sideways = offset.dot(sheet.spanwise);
        area += half;
        place = place.plus(offset.times(half));
        normal = normal.plus(sheet.normalOf(voxel).times(half));
        drag += half * voxel.drag();
        pressure += half * voxel.pressure();
        lift += half * voxel.lift();
        typedArea += voxel.chord() > 0 ? half : 0;
        typedChord += half * voxel.chord();
        chordSquares += half * forward * forward;
        spanSquares += half * sideways * sideways;
        products += half * forward * sideways;
    }

    double area() {
        return area;
    }

    /** The rms distance of its voxels from a line along its span, which may be swept. It is in proportion to the chord. */
    double depth() {
        double forward = place.dot(sheet.chordwise) / area;
        double sideways = place.dot(sheet.spanwise) / area;
        double covariance = products / area - forward * sideways;
        double across = spanSquares / area - sideways * sideways + 0.01 * sheet.width * sheet.width;
        return Math.sqrt(Math.max(0, chordSquares / area - forward * forward - covariance * covariance / across));
    }

    /**
     * The voxel that acts as it does; empty where it has no area.
     *
     * @param chord that of the wing, which holds unless its voxels have one typed
     */
    Optional<Voxel> panel(double chord, double aspect) {
        if (!(normal.length() > 0)) {
            return Optional.empty();
        }
        Voxel plate = new Voxel(
                sheet.centre.plus(place.times(1 / area)),
                normal.unit(),
                Math.min(normal.length(), Voxel.MOST_AREA),
                mean(drag),
                mean(pressure));
        return Optional.of(plate.withLift(mean(lift), aspect)
                .withChord(Math.min(Voxel.MOST_CHORD, typedArea > 0 ? typedChord / typedArea : chord)));
    }

    /** Rounding must not take a mean past a coefficient's limit. */
    private double mean(double sum) {
        return Math.min(Voxel.MOST_COEFFICIENT, sum / area);
    }
}
