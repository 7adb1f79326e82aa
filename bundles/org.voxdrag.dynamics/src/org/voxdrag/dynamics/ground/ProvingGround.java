package org.voxdrag.dynamics.ground;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.voxdrag.dynamics.Ramp;
import org.voxdrag.dynamics.Terrain;
import org.voxdrag.geometry.MeshBuilder;
import org.voxdrag.geometry.Vec3;

/**
 * The built-in ground. Its lanes lie side by side along x in a meadow, and two roads across their ends join them. Lines are painted
 * as the colours of triangles, so nothing lies on top of anything but the ramps.
 */
public final class ProvingGround {
    /** The places to start from, each heading along x. */
    public enum Start {
        STRAIGHT(0, 0),
        SKID_PAD(100, 80),
        SLALOM(0, 32),
        BUMPS(0, -28),
        SMALL_RAMP(0, -52),
        LARGE_RAMP(0, -80),
        HILLS(0, -170);

        private final Vec3 place;

        Start(double x, double y) {
            place = new Vec3(x, y, 0);
        }

        public Vec3 place() {
            return place;
        }
    }

    private static final double GRASS_GRIP = 0.55;
    private static final int ASPHALT = 0x55585E;
    private static final int PALE_ASPHALT = 0x63666C;
    private static final int PAINT = 0xEDEDE6;
    private static final int YELLOW = 0xE3BC3A;
    private static final int GRASS = 0x6C9450;
    private static final int MOWN_GRASS = 0x749C57;

    /** The x at which the lanes start and end, and that at which the straight ends, in m. */
    private static final double NEAR = -20;

    private static final double FAR = 460;
    private static final double END = 1500;
    /** The width of the roads across, and of the meadow around everything. */
    private static final double ACROSS = 30;

    private static final double MARGIN = 100;
    /** The y of the hills' and of the skid pad's outer edges. */
    private static final double RIGHT = -240;

    private static final double LEFT = 300;
    private static final double LINE = 0.25;

    /** The skid pad is a square of twice this size, with circles of these radii. */
    private static final double PAD = 120;

    private static final double[] CIRCLES = {15, 50, 100};

    private static final double CONE_SPACING = 18;

    private final Map<String, MeshBuilder> builders = new LinkedHashMap<>();
    /** The y up to which the ground between the two roads across is laid. */
    private double laid = RIGHT;

    private ProvingGround() {}

    /** Its parts, with their colours. */
    public static List<Terrain.Part> parts() {
        ProvingGround ground = new ProvingGround();
        ground.layLanes();
        ground.laySurroundings();
        List<Terrain.Part> parts = new ArrayList<>();
        ground.builders.forEach((name, builder) ->
                parts.add(new Terrain.Part(name, builder.build(), name.equals("Grass") ? GRASS_GRIP : 1)));
        parts.add(ramp("Small ramp", 8, 0.6, Start.SMALL_RAMP, 100));
        parts.add(ramp("Large ramp", 14, 2.5, Start.LARGE_RAMP, 180));
        return parts;
    }

    /** The slalom's cones. */
    public static List<Vec3> cones() {
        return IntStream.range(0, 16)
                .mapToObj(i -> Start.SLALOM.place.plus(new Vec3(60 + CONE_SPACING * i, 3, 0)))
                .toList();
    }

    private static Terrain.Part ramp(String name, double degrees, double height, Start lane, double distance) {
        return new Terrain.Part(
                name, new Ramp(Math.toRadians(degrees), height, lane.place.plus(Vec3.X.times(distance)), 8).mesh(), 1);
    }

    private void layLanes() {
        hills();
        lane("Ramp lanes", Start.LARGE_RAMP, 10);
        lane("Ramp lanes", Start.SMALL_RAMP, 8);
        bumps();
        lane("Straight", Start.STRAIGHT, 10);
        lane("Slalom", Start.SLALOM, 14);
        skidPad();
    }

    private void laySurroundings() {
        double back = NEAR - ACROSS;
        double beyond = FAR + ACROSS;
        rectangle("Roads", PALE_ASPHALT, back, NEAR, RIGHT, LEFT);
        rectangle("Roads", PALE_ASPHALT, FAR, beyond, RIGHT, LEFT);
        road("Straight", beyond, END, 0, 10);
        rectangle("Roads", PALE_ASPHALT, END, END + 2 * ACROSS, -ACROSS, ACROSS);
        grass(back - MARGIN, back, RIGHT, LEFT);
        grass(beyond, END, RIGHT, -10);
        grass(beyond, END, 10, LEFT);
        grass(END, END + 2 * ACROSS, RIGHT, -ACROSS);
        grass(END, END + 2 * ACROSS, ACROSS, LEFT);
        grass(END + 2 * ACROSS, END + 2 * MARGIN, RIGHT, LEFT);
        grass(back - MARGIN, END + 2 * MARGIN, RIGHT - MARGIN, RIGHT);
        grass(back - MARGIN, END + 2 * MARGIN, LEFT, LEFT + MARGIN);
    }

    /** Lays grass up to a strip, which the caller then fills. */
    private void reserve(double right, double left) {
        grass(NEAR, FAR, laid, right);
        laid = left;
    }

    private void lane(String name, Start start, double halfWidth) {
        double y = start.place.y();
        reserve(y - halfWidth, y + halfWidth);
        road(name, NEAR, FAR, y, halfWidth);
    }

    /** With lines along its edges, and dashes along its middle that start at each tenth metre. */
    private void road(String name, double from, double to, double y, double halfWidth) {
        for (double x = from; x < to; x += 10) {
            for (int side = -1; side <= 1; side += 2) {
                rectangle(name, PAINT, x, x + 10, y + side * (halfWidth - LINE), y + side * halfWidth);
                rectangle(
                        name,
                        Math.floor(x / 100) % 2 == 0 ? ASPHALT : PALE_ASPHALT,
                        x,
                        x + 10,
                        y + side * LINE / 2,
                        y + side * (halfWidth - LINE));
            }
            rectangle(name, PAINT, x, x + 4, y - LINE / 2, y + LINE / 2);
            rectangle(name, ASPHALT, x + 4, x + 10, y - LINE / 2, y + LINE / 2);
        }
    }

    /** Mown in stripes, which show speed. */
    private void grass(double from, double to, double right, double left) {
        for (double x = from; x < to; ) {
            double stripe = Math.floor(x / 20);
            double next = Math.min(to, 20 * (stripe + 1));
            rectangle("Grass", stripe % 2 == 0 ? GRASS : MOWN_GRASS, x, next, right, left);
            x = next;
        }
    }

    private MeshBuilder part(String name, int colour) {
        return builders.computeIfAbsent(name, absent -> new MeshBuilder()).colour(colour);
    }

    private void rectangle(String name, int colour, double from, double to, double oneY, double otherY) {
        cell(name, colour, from, to, Math.min(oneY, otherY), Math.max(oneY, otherY), (x, y) -> 0);
    }

    private void cell(
            String name, int colour, double from, double to, double right, double left, DoubleBinaryOperator height) {
        part(name, colour)
                .quad(
                        new Vec3(from, right, height.applyAsDouble(from, right)),
                        new Vec3(to, right, height.applyAsDouble(to, right)),
                        new Vec3(to, left, height.applyAsDouble(to, left)),
                        new Vec3(from, left, height.applyAsDouble(from, left)));
    }

    /** One wave of a cosine, from 0 at both ends of a stretch to 1 in its middle. */
    private static double hump(double at, double from, double length) {
        return at <= from || at >= from + length ? 0 : (1 - Math.cos(2 * Math.PI * (at - from) / length)) / 2;
    }

    /** Three speed humps, a washboard, humps for the left and the right wheels in turn, and long waves. */
    private static double bump(double x, double across) {
        double humps = 0.08 * (hump(x, 40, 4) + hump(x, 60, 4) + hump(x, 80, 4));
        double washboard = x > 120 && x < 160 ? 0.025 * hump(x % 2, 0, 2) : 0;
        double side = Math.max(0, Math.min(1, 0.5 + (x % 16 < 8 ? across : -across)));
        double twist = x > 192 && x < 256 ? 0.1 * side * hump(x % 8, 0, 4) : 0;
        double waves = x > 300 && x < 400 ? 0.3 * hump(x % 20, 0, 20) : 0;
        return (humps + washboard + twist + waves) * Math.min(1, (7 - Math.abs(across)) / 2);
    }

    private void bumps() {
        double middle = Start.BUMPS.place.y();
        double[] edges = {-7, -5, -0.5, 0.5, 5, 7};
        reserve(middle - 7, middle + 7);
        for (double x = NEAR; x < FAR; x += 0.25) {
            for (int i = 1; i < edges.length; i++) {
                boolean raised = bump(x + 0.125, (edges[i - 1] + edges[i]) / 2) > (x < 300 ? 0.012 : 0.29);
                cell(
                        "Bumps",
                        raised ? YELLOW : ASPHALT,
                        x,
                        x + 0.25,
                        middle + edges[i - 1],
                        middle + edges[i],
                        (a, b) -> bump(a, b - middle));
            }
        }
    }

    /** Three crests along the road, and knolls beside it. All of it comes down to the level at its edges. */
    private static double hill(double x, double across) {
        double crests = 3 * hump(x, 30, 110) + 7 * hump(x, 130, 180) + 2.5 * hump(x, 320, 100);
        double knolls =
                3 * hump(Math.abs(across), 12, 58) * hump(x, NEAR, FAR - NEAR) * (1 + Math.sin(x / 17 + across / 23));
        double side = Math.abs(across) < 12 ? 1 : hump(Math.abs(across), 12 - 58, 2 * 58);
        return crests * side + knolls;
    }

    private void hills() {
        double middle = Start.HILLS.place.y();
        reserve(middle - 70, middle + 70);
        for (double x = NEAR; x < FAR; x += 2) {
            boolean even = Math.floor(x / 20) % 2 == 0;
            for (double across = -70; across < 70; across += 3.5) {
                boolean paved = across >= -7 && across < 7;
                int colour = paved ? even ? ASPHALT : PALE_ASPHALT : even ? GRASS : MOWN_GRASS;
                cell(
                        paved ? "Hill road" : "Grass",
                        colour,
                        x,
                        x + 2,
                        middle + across,
                        middle + across + 3.5,
                        (a, b) -> hill(a, b - middle));
            }
        }
    }

    private void skidPad() {
        Vec3 centre = new Vec3(NEAR + PAD, LEFT - PAD, 0);
        reserve(LEFT - 2 * PAD, LEFT);
        grass(NEAR + 2 * PAD, FAR, LEFT - 2 * PAD, LEFT);
        int sectors = 120;
        for (int i = 0; i < sectors; i++) {
            Vec3 from = bearing(i, sectors);
            Vec3 to = bearing(i + 1, sectors);
            int asphalt = i / 5 % 2 == 0 ? ASPHALT : PALE_ASPHALT;
            double inner = 0;
            for (double radius : CIRCLES) {
                sector(
                        asphalt,
                        centre,
                        from.times(inner),
                        to.times(inner),
                        from.times(radius - LINE),
                        to.times(radius - LINE));
                inner = radius + LINE;
                sector(
                        PAINT,
                        centre,
                        from.times(radius - LINE),
                        to.times(radius - LINE),
                        from.times(inner),
                        to.times(inner));
            }
            sector(asphalt, centre, from.times(inner), to.times(inner), onSquare(from), onSquare(to));
        }
    }

    private static Vec3 bearing(int sector, int sectors) {
        double angle = 2 * Math.PI * (sector % sectors) / sectors;
        return new Vec3(Math.cos(angle), Math.sin(angle), 0);
    }

    private static Vec3 onSquare(Vec3 bearing) {
        return bearing.times(PAD / Math.max(Math.abs(bearing.x()), Math.abs(bearing.y())));
    }

    private void sector(int colour, Vec3 centre, Vec3 innerFrom, Vec3 innerTo, Vec3 outerFrom, Vec3 outerTo) {
        part("Skid pad", colour)
                .quad(centre.plus(innerFrom), centre.plus(outerFrom), centre.plus(outerTo), centre.plus(innerTo));
    }
}
