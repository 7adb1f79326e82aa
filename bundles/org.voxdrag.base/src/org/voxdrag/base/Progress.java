package org.voxdrag.base;

import java.util.concurrent.CancellationException;

/** Hears how far long work has come. It cancels the work by throwing {@link CancellationException}. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (task, fraction) -> {};

    /** May be called from several threads; the fraction runs from 0 to 1. */
    void report(String task, double fraction);

    /** The progress of a step that fills the given stretch of this work. */
    default Progress slice(double from, double to) {
        return (task, fraction) -> report(task, from + (to - from) * fraction);
    }
}
