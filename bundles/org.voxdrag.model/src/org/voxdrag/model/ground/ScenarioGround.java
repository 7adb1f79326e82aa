package org.voxdrag.model.ground;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.voxdrag.base.Finding;
import org.voxdrag.base.InputException;
import org.voxdrag.base.io.Limit;
import org.voxdrag.base.lang.Memo;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.dynamics.Conditions;
import org.voxdrag.dynamics.Ground;
import org.voxdrag.dynamics.Ramp;
import org.voxdrag.dynamics.Road;
import org.voxdrag.dynamics.Terrain;
import org.voxdrag.dynamics.ground.ProvingGround;
import org.voxdrag.dynamics.ground.Roughness;
import org.voxdrag.dynamics.ground.SharpBump;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.GroundKind;
import org.voxdrag.model.RoughnessClass;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.ScenarioType;
import org.voxdrag.model.VoxdragPackage;
import org.voxdrag.model.data.PackedGround;
import org.voxdrag.model.rules.Parameter;
import org.voxdrag.model.rules.Problem;

/**
 * The ground that a scenario's values describe. Placing its triangles and indexing them is slow, so both are remembered by those values, for
 * as long as the ground's file is held: every scenario, vehicle and point of a sweep with the same ground gets the same index.
 */
public final class ScenarioGround {
    /** Of each file, about so many triangles are remembered, in at least two and at most sixteen placings. */
    private static final int REMEMBERED = 4_000_000;

    private static final int MOST_NAMED = 12;

    /** The ground under a ramp is uneven where it rises or falls by more than this share of the ramp's height. */
    private static final double UNEVEN = 0.1;

    private static final Map<PackedGround, Remembered> BY_FILE = Collections.synchronizedMap(new WeakHashMap<>());

    private record Remembered(
            Memo<Object, PlacedGround> placings,
            Memo<Object, OptionalDouble> levels,
            Memo<Object, Terrain> terrains,
            Memo<Object, Ground> reliefs) {
        static Remembered of(PackedGround file) {
            int triangles = file.contents().parts().stream()
                            .mapToInt(part -> part.mesh().triangleCount())
                            .sum()
                    + file.contents()
                            .map()
                            .map(map -> 2 * map.columns() * map.rows())
                            .orElse(0);
            int most = Math.max(2, Math.min(16, REMEMBERED / (triangles + 1)));
            return new Remembered(new Memo<>(most), new Memo<>(16), new Memo<>(most), new Memo<>(16));
        }
    }

    private final Remembered remembered;
    /** All that the placed depends on, beside its file. */
    private final Object placing;

    private final PlacedGround placed;
    private final PartGrips grips;
    private final Optional<Ramp> ramp;
    private final RoughnessClass roughness;
    private final int seed;
    private final boolean used;

    private ScenarioGround(Scenario scenario) {
        used = isUsedIn(scenario);
        GroundKind kind = used ? scenario.getGround() : GroundKind.PLANE;
        PackedGround file = kind == GroundKind.FILE ? scenario.getGroundFile() : PackedGround.NONE;
        remembered = BY_FILE.computeIfAbsent(file, Remembered::of);
        if (kind == GroundKind.FILE) {
            FileGround reading = FileGround.of(scenario);
            PlacedGround.Start start = new PlacedGround.Start(
                    new Vec3(scenario.getStartX(), scenario.getStartY(), scenario.getStartZ()),
                    Math.toRadians(scenario.getStartHeading()),
                    scenario.isGroundPlane());
            placing = List.of(reading, start);
            placed = remembered.placings().get(placing, () -> place(file, reading, start));
        } else if (kind == GroundKind.PROVING_GROUND) {
            ProvingGround.Start start =
                    ProvingGround.Start.valueOf(scenario.getStartArea().name());
            placing = start;
            placed = remembered.placings().get(placing, () -> PlacedGround.ofProvingGround(start));
        } else {
            placing = kind;
            placed = PlacedGround.PLANE;
        }
        try {
            grips = PartGrips.parse(kind == GroundKind.PLANE ? "" : scenario.getGrips());
        } catch (InputException e) {
            throw e.in("Grip of parts");
        }
        ramp = used && scenario.getRampAngle() > 0 ? Optional.of(ramp(scenario)) : Optional.empty();
        roughness = used ? scenario.getRoughness() : RoughnessClass.NONE;
        seed = scenario.getRoughnessSeed();
    }

    /** Fails where the values do not make a ground that the vehicle can start on. */
    public static ScenarioGround of(Scenario scenario) {
        return new ScenarioGround(scenario);
    }

    private static boolean isUsedIn(Scenario scenario) {
        return new Parameter(VoxdragPackage.Literals.SCENARIO__GROUND).appliesTo(scenario);
    }

    private static PlacedGround place(PackedGround file, FileGround reading, PlacedGround.Start start) {
        if (file.isEmpty()) {
            throw new InputException(
                    "its ground is to come from a file, and it has none; import one, or give it as road.mesh");
        }
        try {
            return PlacedGround.ofFile(file.contents(), reading, start);
        } catch (InputException e) {
            throw e.in("ground '" + file + "'");
        }
    }

    private OptionalDouble heightAt(double x) {
        return remembered.levels().get(List.of(placing, x), () -> placed.heightAt(x));
    }

    private Ramp ramp(Scenario scenario) {
        double distance = scenario.getRampDistance();
        double level = heightAt(distance)
                .orElseThrow(() -> new InputException("there is no ground under the ramp's foot, "
                        + Numbers.plain(distance) + " m ahead of the start; ramp.distance moves it"));
        Ramp made = new Ramp(
                Math.toRadians(scenario.getRampAngle()),
                scenario.getRampHeight(),
                new Vec3(distance, 0, level),
                scenario.getRampWidth());
        if (!(made.lip().x() - distance <= 1000.0 * Limit.GROUND_SIZE.most())) {
            throw new InputException(
                    "so flat a ramp is more than " + Limit.GROUND_SIZE.most() + " km long; an angle of 0 gives none");
        }
        return made;
    }

    /** What was assumed about a scenario's ground, what is not used of it, or why there is none. */
    public static List<Problem> problems(Scenario scenario) {
        try {
            return Stream.of(unused(scenario).stream(), of(scenario).findings().stream(), ofBump(scenario).stream())
                    .flatMap(Function.identity())
                    .map(found -> new Problem(scenario, found.message(), false, found.kind(), found.subject()))
                    .toList();
        } catch (InputException e) {
            return List.of(new Problem(scenario, e.getMessage(), true, Finding.Kind.FAILED, "road.mesh"));
        }
    }

    private static Optional<Finding> ofBump(Scenario scenario) {
        return isUsedIn(scenario)
                        && scenario.getGround() != GroundKind.PLANE
                        && SharpBump.isSharp(scenario.getBumpHeight(), scenario.getBumpLength())
                ? Optional.of(
                        new Finding(
                                Finding.Kind.OUTSIDE_VALIDITY,
                                "road.bump.length",
                                "the bump is sharper than a wheel, and only on the plane is it climbed on the rim, so its blow is too hard; make it longer, or part of the mesh"))
                : Optional.empty();
    }

    private static Optional<Finding> unused(Scenario scenario) {
        List<String> given = new ArrayList<>();
        if (scenario.getGround() != GroundKind.PLANE) {
            given.add(
                    scenario.getGround() == GroundKind.FILE
                            ? "the ground '" + scenario.getGroundFile() + "'"
                            : "the proving ground");
        }
        if (scenario.getRampAngle() > 0) {
            given.add("the ramp");
        }
        if (scenario.getRoughness() != RoughnessClass.NONE) {
            given.add("the roughness");
        }
        return given.isEmpty() || isUsedIn(scenario)
                ? Optional.empty()
                : Optional.of(new Finding(
                        Finding.Kind.LEFT_OUT,
                        "road.ground",
                        (scenario.getKind() != ScenarioType.FLIGHT
                                        ? "a lap is worked out on its own track"
                                        : "a flight has no ground")
                                + ", so it does not use " + String.join(" or ", given)));
    }

    private List<Finding> findings() {
        List<Terrain.Part> parts = parts();
        String names = parts.stream()
                        .limit(MOST_NAMED)
                        .map(part -> "'" + part.name() + "'")
                        .collect(Collectors.joining(", "))
                + (parts.size() > MOST_NAMED ? " and " + (parts.size() - MOST_NAMED) + " more" : "");
        return Stream.of(
                        placed.findings().stream(),
                        ramp.flatMap(this::ofSlope).stream(),
                        grips.strangers(parts).stream()
                                .map(name -> new Finding(
                                        Finding.Kind.LEFT_OUT,
                                        "road.grips",
                                        "the ground has no part " + InputException.quote(name)
                                                + ", so its grip is not used; the parts are " + names)))
                .flatMap(Function.identity())
                .toList();
    }

    /** A ramp stands level, so a slope buries it or falls away under it. */
    private Optional<Finding> ofSlope(Ramp own) {
        double above = own.lip().z() - heightAt(own.lip().x()).orElse(own.foot().z());
        if (Math.abs(above - own.height()) <= UNEVEN * own.height()) {
            return Optional.empty();
        }
        return Optional.of(new Finding(
                Finding.Kind.DOUBTFUL,
                "ramp.distance",
                "the ramp stands level on ground that does not, so its lip is " + Numbers.rounded(Math.abs(above), 2)
                        + (above < 0 ? " m under" : " m above") + " the ground; ramp.distance moves it"));
    }

    /** Its parts with the ramp, each with the grip that it has unless the user gives another. */
    public List<Terrain.Part> parts() {
        return Stream.concat(placed.parts().stream(), ramp.map(own -> new Terrain.Part("Ramp", own.mesh(), 1)).stream())
                .toList();
    }

    /** The scenario's own ramp. */
    public Optional<Ramp> ramp() {
        return ramp;
    }

    /** The cones that stand on it, in the road's axes. */
    public List<Vec3> cones() {
        return placed.cones();
    }

    /** The conditions on this ground. On the plane, a sharp bump leaves their road and becomes triangles. The first call for a large ground takes seconds. */
    public Conditions under(Conditions given) {
        Road whole = given.road();
        Optional<Terrain.Part> bump = used && placed.parts().isEmpty() ? SharpBump.of(whole) : Optional.empty();
        Road road = bump.isEmpty() ? whole : new Road(whole.grade(), whole.camber(), whole.grip(), 0, 1, 0);
        Ground relief = roughness == RoughnessClass.NONE
                ? road
                : remembered
                        .reliefs()
                        .get(
                                List.of(road, roughness, seed),
                                () -> new Roughness(road, roughness.ordinal() - RoughnessClass.A.ordinal(), seed));
        if (placed.parts().isEmpty() && ramp.isEmpty() && bump.isEmpty()) {
            return given.on(relief);
        }
        Terrain terrain = remembered
                .terrains()
                .get(
                        List.of(placing, grips, ramp, bump.map(part -> whole)),
                        () -> new Terrain(
                                Stream.concat(
                                                parts().stream()
                                                        .map(part -> new Terrain.Part(
                                                                part.name(), part.mesh(), grips.of(part))),
                                                bump.stream())
                                        .toList(),
                                placed.endless()));
        return new Conditions(
                given.airDensity(),
                given.wind(),
                given.gravity(),
                road,
                given.step(),
                terrain.under(relief),
                given.column());
    }
}
