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
        NEITHER
    }
}
