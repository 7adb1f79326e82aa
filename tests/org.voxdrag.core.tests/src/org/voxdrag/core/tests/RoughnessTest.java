package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.voxdrag.core.tests.Fixtures.assertWithin;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.voxdrag.dynamics.EnergyCause;
import org.voxdrag.dynamics.Ground;
import org.voxdrag.dynamics.Road;
import org.voxdrag.dynamics.ground.Roughness;

/** Against ISO 8608: a density of G (n / 0.1)^-2 from 0.011 cycles/m on, with G = 16e-6 m³ for class A and four times as much for each class after. */
class RoughnessTest {
    private static final double SPACING = 0.05;
    private static final int POINTS = 1 << 16;
    private static final Roughness CLASS_C = new Roughness(Road.LEVEL, 2, 1);

    private static double[] track(Ground ground, double degrees, double left) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        return IntStream.range(0, POINTS)
                .mapToDouble(i -> 20 + i * SPACING)
                .map(s -> ground.height(s * cos - left * sin, s * sin + left * cos))
                .toArray();
    }

    /** The heights' spectral density, from the mean periodogram of their slopes in pieces under a Hann window. */
    private static double density(double[] heights, double frequency) {
        int piece = (int) (4 / frequency / SPACING);
        double sum = 0;
        int pieces = 0;
        for (int from = 0; from + piece < heights.length; from += piece / 2, pieces++) {
            double real = 0;
            double imaginary = 0;
            for (int i = 0; i < piece; i++) {
                double slope = (heights[from + i + 1] - heights[from + i])
                        / SPACING
                        * (1 - Math.cos(2 * Math.PI * i / piece))
                        / 2;
                real += slope * Math.cos(2 * Math.PI * frequency * i * SPACING);
                imaginary += slope * Math.sin(2 * Math.PI * frequency * i * SPACING);
            }
            sum += 2 * SPACING * (real * real + imaginary * imaginary) / (piece * 3 / 8.0);
        }
        return sum / pieces / Math.pow(2 * Math.PI * frequency, 2);
    }

    private static double rms(double[] values) {
        return Math.sqrt(
                Arrays.stream(values).map(value -> value * value).average().orElseThrow());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 90, 137})
    void theSpectrumIsTheStandardsInEveryDirection(double degrees) {
        double[] heights = track(CLASS_C, degrees, 0.75);

        for (double frequency : new double[] {0.05, 0.1, 0.3, 0.7}) {
            assertWithin(15, 256e-6 * Math.pow(frequency / 0.1, -2), density(heights, frequency));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4, 7})
    void theRootMeanSquareIsTheIntegralOfTheSpectrum(int grade) {
        double variance = 16e-6 * Math.pow(4, grade) * 0.01 * (1 / 0.011 - 1 / 2.83);

        assertWithin(8, Math.sqrt(variance), rms(track(new Roughness(Road.LEVEL, grade, grade), 0, 0)));
    }

    @Test
    void wavesNearTheContactLengthAreSmoothedAway() {
        assertTrue(density(track(CLASS_C, 0, 0), 5) < 0.1 * 256e-6 / 2500);
    }

    /** Two unrelated tracks differ by twice the density of each. */
    @Test
    void twoTracksShareTheirLongWavesAndNotTheirShortOnes() {
        double[] left = track(CLASS_C, 0, 0.75);
        double[] right = track(CLASS_C, 0, -0.75);
        double[] gap =
                IntStream.range(0, POINTS).mapToDouble(i -> left[i] - right[i]).toArray();

        assertTrue(density(gap, 0.03) < 0.4 * density(left, 0.03));
        assertWithin(35, 2 * density(left, 1), density(gap, 1));
    }

    @Test
    void aSeedGivesOneRoadWhichIsLevelAtTheStartAndLiesOnTheBump() {
        Road bumped = new Road(0, 0, 0.6, 0.2, 4, 30);
        Roughness again = new Roughness(bumped, 2, 1);
        double[] normal = new double[3];
        again.normal(31, 0.3, normal);

        assertEquals(CLASS_C.height(32, 1) + 0.2, again.height(32, 1), 1e-12);
        assertEquals((again.height(31.01, 0.3) - again.height(31, 0.3)) / 0.01, -normal[0] / normal[2], 0.002);
        assertEquals(0.6, again.grip(32, 1));
        assertEquals(0, again.height(3, -2), 0);
        assertNotEquals(CLASS_C.height(32, 1), new Roughness(Road.LEVEL, 2, 2).height(32, 1));
    }

    /** The suspension is linear on a good road, so four times the density takes four times the energy. */
    @Test
    void theDampersTakeEnergyInProportionToTheClass() {
        double[] taken = Stream.of("b", "C")
                .mapToDouble(grade -> Runs.runOf(
                                "hatchback",
                                "coastdown",
                                "road.roughness=" + grade,
                                "scenario.speed=20",
                                "scenario.duration=10")
                        .energy()
                        .spent(EnergyCause.DAMPERS))
                .toArray();

        assertWithin(10, 4 * taken[0], taken[1]);
    }
}
