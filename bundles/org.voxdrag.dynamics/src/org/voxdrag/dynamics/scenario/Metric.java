package org.voxdrag.dynamics.scenario;

/**
 * A figure that a scenario measures. Tables, JSON and the workbook all derive from this.
 *
 * @param key its name in JSON, which never changes
 */
public record Metric(String key, String label, String unit, Better better) {
    /** The direction in which a figure improves. */
    public enum Better {
        LOWER,
        HIGHER,
        NEITHER;

        /** "better" or "worse" for a relative change; empty where it is too small to show or has no good direction. */
        public String verdict(double change) {
            return this == NEITHER || Math.abs(change) < 0.0005
                    ? ""
                    : change > 0 == (this == HIGHER) ? "better" : "worse";
        }
    }
}
