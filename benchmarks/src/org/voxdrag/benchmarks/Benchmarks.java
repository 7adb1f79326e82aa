package org.voxdrag.benchmarks;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.voxdrag.aero.AeroSolver;

/** Runs the benchmarks, and prints each time against that of the plain loop. */
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] args) throws RunnerException {
        if (List.of(args).contains("editing")) {
            EditingBenchmark.run();
            return;
        }
        requireSameAnswers();
        Options options = new OptionsBuilder()
                .include(KernelBenchmark.class.getName())
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(2)
                .warmupIterations(3)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(4)
                .measurementTime(TimeValue.seconds(1))
                .shouldFailOnError(true)
                .build();
        Map<String, Double> times = new HashMap<>();
        for (RunResult result : new Runner(options).run()) {
            times.put(
                    result.getPrimaryResult().getLabel(),
                    result.getPrimaryResult().getScore() / KernelBenchmark.VOXELS);
        }
        System.out.printf(
                Locale.ROOT,
                "%n%,d voxels; kernel: %s; Java %d%n",
                KernelBenchmark.VOXELS,
                AeroSolver.kernelName(),
                Runtime.version().feature());
        for (String name : List.of("objects", "scalar", "vector")) {
            System.out.printf(
                    Locale.ROOT,
                    "%-8s %6.3f ns a voxel  %5.1f times the plain loop%n",
                    name,
                    times.get(name),
                    times.get("objects") / times.get(name));
        }
    }

    private static void requireSameAnswers() {
        KernelBenchmark benchmark = new KernelBenchmark();
        double[] expected = benchmark.objects().clone();
        for (double[] found :
                List.of(benchmark.scalar().clone(), benchmark.vector().clone())) {
            for (int i = 0; i < expected.length; i++) {
                if (Math.abs(found[i] - expected[i]) > 1e-5 * Math.abs(expected[0])) {
                    throw new IllegalStateException("the kernels do not agree, so their times cannot be compared");
                }
            }
        }
    }
}
