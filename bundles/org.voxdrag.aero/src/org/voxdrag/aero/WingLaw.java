package org.voxdrag.aero;

/**
 * What a wing's aspect ratio makes of its section's lift slope. With σ as the sine of the angle of attack, its lift coefficient is
 * {@code slope σ cos α} and that of its induced drag {@code induced σ²}, until it stalls.
 *
 * @param slope for each radian
 * @param stall the σ at which the flow starts to separate; at twice that, only a flat plate's drag is left
 */
public record WingLaw(double slope, double induced, double stall) {
    /** Between that of an elliptic wing, 1, and that of a long rectangular one, 0.9. */
    private static final double SPAN_EFFICIENCY = 0.94;

    /** A thin plate starts to stall at this lift coefficient, and a very short one at this σ. */
    private static final double STALL_LIFT = 1;

    private static final double LATEST_STALL = 0.45;

    /** A wing is taken to be no shorter than this, which keeps its figures finite. */
    private static final double LEAST_ASPECT = 1e-3;

    public static WingLaw of(double sectionSlope, double aspect) {
        double ratio = Math.max(LEAST_ASPECT, aspect);
        double slope = helmbold(sectionSlope, ratio);
        return new WingLaw(
                slope,
                slope * slope / (Math.PI * SPAN_EFFICIENCY * ratio),
                Math.min(LATEST_STALL, STALL_LIFT / helmbold(Voxel.THIN_PLATE, ratio)));
    }

    /** Helmbold's formula, which meets lifting-line theory on long wings and slender-wing theory on short ones. */
    private static double helmbold(double sectionSlope, double aspect) {
        double downwash = sectionSlope / (Math.PI * aspect);
        return sectionSlope / (Math.hypot(1, downwash) + downwash);
    }

    /** The angle of attack at which it starts to stall, in rad. */
    public double stallAngle() {
        return Math.asin(stall);
    }
}
