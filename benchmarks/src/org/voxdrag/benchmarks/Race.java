package org.voxdrag.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Times pieces of work in turn, round after round, so that whatever else the machine does falls on them alike. */
final class Race {
    private Race() {}

    /**
     * The median time of each, in ns. The first third of the rounds only warms up.
     *
     * @param entrants each prepares, outside the time, the work of one round
     */
    static double[] medians(int rounds, List<Supplier<Runnable>> entrants) {
        double[][] times = new double[entrants.size()][rounds];
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < times.length; i++) {
                Runnable work = entrants.get(i).get();
                long start = System.nanoTime();
                work.run();
                times[i][round] = System.nanoTime() - start;
            }
        }
        return Arrays.stream(times)
                .map(all -> Arrays.stream(all).skip(rounds / 3).sorted().toArray())
                .mapToDouble(kept -> (kept[kept.length / 2] + kept[(kept.length - 1) / 2]) / 2)
                .toArray();
    }
}
