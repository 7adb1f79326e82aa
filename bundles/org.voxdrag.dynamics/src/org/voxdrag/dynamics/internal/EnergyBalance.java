package org.voxdrag.dynamics.internal;

import org.voxdrag.dynamics.EnergyAccount;
import org.voxdrag.dynamics.EnergyCause;

/** Sets what a vehicle holds in speed, height and springs against what its ledger has entered since the start. */
public final class EnergyBalance {
    /** The solver's error may add this share to the energy in play, which is at least that of a fall from this height, in m. */
    private static final double MOST_GAIN = 0.01;

    private static final double LEAST_FALL = 0.1;

    private final EnergyLedger ledger;
    private final RigidBody body;
    private final Chassis chassis;
    private final RoadFrame slope;
    private final double mass;
    private final double gravity;
    private double startKinetic;
    private double startPotential;
    private double startSprings;

    public EnergyBalance(EnergyLedger ledger, RigidBody body, Chassis chassis, RoadFrame slope, double gravity) {
        this.ledger = ledger;
        this.body = body;
        this.chassis = chassis;
        this.slope = slope;
        this.gravity = gravity;
        mass = 1 / body.inverseMass;
    }

    /** Starts from here. */
    public void open() {
        ledger.clear();
        startKinetic += kinetic();
        startPotential += potential();
        startSprings += springs();
    }

    /** Goes on from where another stands. What the change of vehicle did to the stores is left out. */
    public void follow(EnergyBalance other) {
        open();
        ledger.copy(other.ledger);
        startKinetic -= other.kinetic();
        startPotential -= other.potential();
        startSprings -= other.springs();
    }

    private double kinetic() {
        return body.kineticEnergy() + chassis.spinEnergy() - startKinetic;
    }

    private double potential() {
        return mass * gravity * slope.height() - startPotential;
    }

    private double springs() {
        return chassis.springEnergy() - startSprings;
    }

    /** The energy that has gone, and that the ledger does not explain. */
    public double missing() {
        return -(kinetic() + potential() + springs() + ledger.net());
    }

    /** Whether the stores hold clearly more than the start, the drive and any wind have given. */
    public boolean hasGained(boolean calm) {
        double kinetic = kinetic();
        double potential = potential();
        double springs = springs();
        double wind = calm ? 0 : Math.max(0, -ledger.spent(EnergyCause.AIR));
        double scale = Math.abs(startKinetic)
                + mass * Math.max(1, gravity) * LEAST_FALL
                + Math.abs(kinetic)
                + Math.abs(potential)
                + Math.abs(springs);
        return !(kinetic + potential + springs - ledger.supplied() - wind <= MOST_GAIN * scale);
    }

    public EnergyAccount account() {
        return ledger.account(mass, kinetic(), potential(), springs());
    }
}
