package org.voxdrag.core.tests;

import java.util.ArrayList;
import java.util.List;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.Conditions;
import org.voxdrag.dynamics.Road;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.Wind;
import org.voxdrag.model.Study;
import org.voxdrag.study.Plan;
import org.voxdrag.study.Request;
import org.voxdrag.study.Workshop;

/** The classic example, nose-heavy and without air, driven the same way here and in PhysX. */
public final class PeerRuns {
    /** One figure from both. */
    public record Pair(String name, double peer, double ours) {}

    private static final double G = 9.81;
    private static final double STEER = Math.toRadians(10);

    private PeerRuns() {}

    public static List<Pair> of(Study classic) {
        Plan plan = Plan.of(
                classic,
                new Request(
                        List.of(),
                        List.of("brake"),
                        List.of(
                                "air.density=0",
                                "cg.x=0.2",
                                "drive.torque=600",
                                "axle.rear.braked=true",
                                "brake.torque=600")));
        VehicleSpec spec =
                new Workshop().assemble(plan.vehicles().get(0), Progress.NONE).spec();
        Conditions conditions = Workshop.scenario(plan.scenarios().get(0)).conditions();
        PhysXCar peer = new PhysXCar(spec, G, STEER, 0.002);
        Simulation ours = new Simulation(spec, conditions, 0);
        List<Pair> pairs = new ArrayList<>();

        // A wheel in the air hangs at its spring's free length.
        Simulation flying = new Simulation(
                spec, new Conditions(0, Wind.CALM, G, new Road(0, 0, 1, -2, 20, 5), conditions.step()), 60);
        drive(flying, 0.25, 0, 0);
        for (int wheel : new int[] {0, 2}) {
            pairs.add(new Pair(
                    "Static sag, " + (wheel == 0 ? "front" : "rear") + " (mm)",
                    1000 * peer.sag(wheel),
                    1000
                            * (ours.state().wheels().get(wheel).hub().z()
                                    - flying.state().wheels().get(wheel).hub().z())));
        }

        peer.drive(3, 1, 0, 0);
        drive(ours, 3, 1, 0);
        pairs.add(new Pair(
                "Launch: distance after 3 s (m)", peer.x(), ours.position().x()));
        peer.drive(10, 1, 0, 0);
        drive(ours, 10, 1, 0);
        pairs.add(new Pair("Launch: speed after 13 s (m/s)", peer.speed(), ours.speed()));

        double start = peer.x();
        Simulation braking = new Simulation(spec, conditions, peer.speed());
        peer.drive(12, 0, 1, 0);
        while (braking.time() < 12) {
            braking.drive(0, 1, 0);
        }
        pairs.add(new Pair(
                "Stop from that speed, limited by torque (m)",
                peer.x() - start,
                braking.position().x()));

        peer.drive(2, 0.7, 0, 1);
        peer.drive(3, 0, 0, 1);
        Simulation turning = new Simulation(spec, conditions, peer.speed());
        drive(turning, 2, 0, STEER);
        pairs.add(new Pair(
                "Radius of a slow turn at 10° (m)",
                peer.speed() / peer.yawRate(),
                turning.speed() / turning.yawRate()));
        return pairs;
    }

    private static void drive(Simulation simulation, double seconds, double throttle, double steerAngle) {
        for (long i = Math.round(seconds / simulation.conditions().step()); i > 0; i--) {
            simulation.drive(throttle, 0, steerAngle);
        }
    }
}
