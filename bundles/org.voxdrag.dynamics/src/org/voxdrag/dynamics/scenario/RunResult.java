package org.voxdrag.dynamics.scenario;

import java.util.List;

/**
 * What came of one run.
 *
 * @param status {@link #OK}, or why the run failed
 */
public record RunResult(String status, List<Reading> readings, List<String> warnings, Trace trace) {
    public static final String OK = "ok";

    public boolean isOk() {
        return status.equals(OK);
    }

    /** The reading of the metric with this key. */
    public Reading reading(String key) {
        return readings.stream()
                .filter(reading -> reading.metric().key().equals(key))
                .findFirst()
                .orElseThrow();
    }
}
