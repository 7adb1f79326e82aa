package org.voxdrag.dynamics.scenario;

import java.util.List;
import org.voxdrag.dynamics.Simulation;

/** The driver and the timekeeper of one run. */
interface Procedure {
    /** The throttle axis, from -1 to 1. */
    double throttle();

    /** Looks at the vehicle at the start and after each step; true once the test is over. */
    boolean observe(Simulation simulation);

    /** One reading for each of the kind's metrics. Those that the run did not get to take the given reason. */
    List<Reading> readings(String notReached);
}
