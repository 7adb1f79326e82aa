package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.voxdrag.core.tests.Fixtures.assertWithin;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.CrossForce;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.VoxelLayout;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.Conditions;
import org.voxdrag.dynamics.EnergyCause;
import org.voxdrag.dynamics.Launch;
import org.voxdrag.dynamics.MassSpec;
import org.voxdrag.dynamics.Road;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.Wind;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.Vehicle;
import org.voxdrag.study.Templates;
import org.voxdrag.study.Workshop;

/** The air's step on bodies that lift. */
class AirborneStepTest {
    private static final Launch LEVEL = new Launch(0, Vec3.ZERO, Vec3.X, Vec3.ZERO);

    private static AeroBody areas(double drag, double lift) {
        return new AeroBody(VoxelLayout.byHand(List.of()), Mesh.EMPTY)
                .with(List.of(new CrossForce.Areas(Vec3.ZERO, drag, lift)));
    }

    private static Simulation flight(
            AeroBody aero, double mass, double gravity, double step, double speed, Launch launch) {
        return new Simulation(
                FlightTest.body(aero, new MassSpec(mass, Vec3.ZERO, new Vec3(0.02, 0.01, 0.03).times(mass), Vec3.ZERO)),
                new Conditions(1.2, Wind.CALM, gravity, Road.LEVEL, step),
                speed,
                launch);
    }

    private static Simulation after(double time, Simulation flight) {
        while (flight.time() < time - 1e-9) {
            flight.step(0, 0);
        }
        return flight;
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.005, 0.02})
    void liftThatEqualsTheWeightHoldsABodyUp(double step) {
        Simulation flight = after(5, flight(areas(0, 9.81 / (0.6 * 100)), 1, 9.81, step, 10, LEVEL));
        assertEquals(0, flight.position().z(), 1e-3);
        assertWithin(0.001, 10, flight.speed());
    }

    /** Dropped from rest, it sinks at v tanh(g t / v). */
    @Test
    void halvingTheStepQuartersTheError() {
        double terminal = Math.sqrt(9.81 / 0.6);
        double drop = terminal * terminal / 9.81 * Math.log(Math.cosh(9.81 * 0.8 / terminal));
        DoubleUnaryOperator error = step -> after(0.8, flight(areas(1, 0), 1, 9.81, step, 0, LEVEL))
                        .position()
                        .z()
                + drop;
        assertEquals(4, error.applyAsDouble(0.04) / error.applyAsDouble(0.02), 0.5);
    }

    @Slow
    @Test
    void aWingOfAnyLightnessNeverGainsEnergy() {
        Random random = new Random(17);
        List<Voxel> voxels = new ArrayList<>(WingSamples.grid(Vec3.ZERO, 0.1, 0.6, 2, 8));
        voxels.addAll(WingSamples.grid(new Vec3(-0.3, 0, 0), 0.05, 0.2, 1, 4));
        AeroBody wings = WingSamples.body(voxels);
        for (int i = 0; i < 40; i++) {
            double mass = Math.pow(10, -5 * random.nextDouble());
            Vec3 any = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
            Simulation flight = flight(
                    wings,
                    mass,
                    9.81,
                    i % 2 == 0 ? 0.005 : 0.05,
                    50 * random.nextDouble(),
                    new Launch(0, any.times(i % 3), Vec3.X, any));
            double before = 0;
            for (int step = 0; step < 100; step++) {
                flight.step(0, 0);
                double energy = flight.energy().spent(EnergyCause.KINETIC)
                        + flight.energy().spent(EnergyCause.POTENTIAL);
                assertTrue(energy <= before + 1e-9 * mass, "flight " + i + ", step " + step);
                before = energy;
            }
        }
    }

    @Slow
    @Test
    void aCarInAJumpKeepsAllItsLift() {
        VehicleSpec car = new Workshop()
                .assemble(
                        Templates.study("").getDesigns().stream()
                                .map(Vehicle.class::cast)
                                .findFirst()
                                .orElseThrow(),
                        Progress.NONE)
                .spec();
        double mass = car.mass().mass();
        AeroBody wing = new AeroBody(VoxelLayout.byHand(List.of()), Mesh.EMPTY)
                .with(List.of(new CrossForce.Areas(car.mass().centre(), 0, mass * 9.81 / (0.6 * 900))));
        VehicleSpec winged =
                new VehicleSpec(car.mass(), wing, car.outline(), car.wheels(), car.powertrain(), car.controller());
        Simulation jump = after(
                2,
                Simulation.thrown(
                        winged,
                        new Conditions(1.2, Wind.CALM, 9.81, Road.LEVEL, 0.02),
                        30,
                        new Launch(10, Vec3.ZERO, Vec3.X, Vec3.ZERO)));
        assertEquals(10, jump.position().z(), 0.01);
    }
}
