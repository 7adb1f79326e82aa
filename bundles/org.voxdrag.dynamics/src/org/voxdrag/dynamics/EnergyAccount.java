package org.voxdrag.dynamics;

import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The energy of a run, in J. Each loss is summed from its own force and each store is read from the state, so what is left
 * over measures the solver's error.
 *
 * @param supplied by the battery or the fuel, less what went back
 * @param turnover the work of the drive, plus all else that gave energy to the motion
 */
public record EnergyAccount(double supplied, Map<EnergyCause, Double> causes, double turnover) {
    public EnergyAccount {
        causes = Map.copyOf(causes);
    }

    public double spent(EnergyCause cause) {
        return causes.getOrDefault(cause, 0.0);
    }

    /** What no cause accounts for. */
    public double residual() {
        return supplied
                - Arrays.stream(EnergyCause.values()).mapToDouble(this::spent).sum();
    }

    /** The residual as a share of the turnover. */
    public double imbalance() {
        return turnover == 0 ? 0 : Math.abs(residual()) / turnover;
    }

    /** That of so many like runs. */
    public EnergyAccount times(double factor) {
        return new EnergyAccount(factor * supplied, byCause(cause -> factor * spent(cause)), factor * turnover);
    }

    /** What has come since an earlier account of the same run. */
    public EnergyAccount since(EnergyAccount earlier) {
        return new EnergyAccount(
                supplied - earlier.supplied,
                byCause(cause -> spent(cause) - earlier.spent(cause)),
                Math.abs(turnover - earlier.turnover));
    }

    private static Map<EnergyCause, Double> byCause(Function<EnergyCause, Double> joules) {
        return Arrays.stream(EnergyCause.values()).collect(Collectors.toMap(cause -> cause, joules));
    }
}
