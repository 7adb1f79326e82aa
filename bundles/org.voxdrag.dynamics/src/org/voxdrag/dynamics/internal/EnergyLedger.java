package org.voxdrag.dynamics.internal;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import org.voxdrag.dynamics.EnergyAccount;
import org.voxdrag.dynamics.EnergyCause;

/** Sums energy by cause as a run goes on. */
public final class EnergyLedger {
    /** A vehicle that stands still has no turnover, so the balance is set against at least this, in J/kg: a lift of 1 mm. */
    private static final double LEAST_TURNOVER = 0.01;

    private final double[] spent = new double[EnergyCause.values().length];
    private double driven;
    private double supplied;

    public void add(EnergyCause cause, double joules) {
        spent[cause.ordinal()] += joules;
    }

    /** Enters what the powertrain drew, for the work that it did at the wheels and the work that it took back there. */
    public void draw(double drawn, double work, double regenerated, double auxiliary) {
        supplied += drawn + auxiliary;
        driven += Math.abs(work);
        add(EnergyCause.POWERTRAIN, drawn - work + regenerated);
        add(EnergyCause.AUXILIARY, auxiliary);
    }

    public double spent(EnergyCause cause) {
        return spent[cause.ordinal()];
    }

    public double supplied() {
        return supplied;
    }

    /** What has been spent, less what has been supplied. */
    double net() {
        double sum = -supplied;
        for (double joules : spent) {
            sum += joules;
        }
        return sum;
    }

    void copy(EnergyLedger other) {
        System.arraycopy(other.spent, 0, spent, 0, spent.length);
        driven = other.driven;
        supplied = other.supplied;
    }

    public void clear() {
        Arrays.fill(spent, 0);
        driven = 0;
        supplied = 0;
    }

    /** The account so far, given the rise of each store. */
    public EnergyAccount account(double mass, double kinetic, double potential, double springs) {
        Map<EnergyCause, Double> causes = new EnumMap<>(EnergyCause.class);
        for (EnergyCause cause : EnergyCause.values()) {
            causes.put(cause, spent[cause.ordinal()]);
        }
        causes.putAll(
                Map.of(EnergyCause.KINETIC, kinetic, EnergyCause.POTENTIAL, potential, EnergyCause.SPRINGS, springs));
        double released = causes.values().stream()
                .mapToDouble(joules -> Math.max(0, -joules))
                .sum();
        return new EnergyAccount(supplied, causes, Math.max(LEAST_TURNOVER * mass, driven + released));
    }
}
