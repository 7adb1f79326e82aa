package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.voxdrag.core.tests.Fixtures.assertRefused;
import static org.voxdrag.core.tests.Fixtures.assertWithin;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.eclipse.jdt.annotation.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.Ground;
import org.voxdrag.formats.heights.HeightMapFile;
import org.voxdrag.geometry.HeightMap;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.ground.GroundFiles;
import org.voxdrag.model.rules.Problem;
import org.voxdrag.model.rules.Validation;
import org.voxdrag.study.Workshop;

/** Each map is a plane that rises along x and twice as fast along y, so that a flip or a swap shows. */
class HeightMapTest {
    private final Path folder;

    HeightMapTest(@TempDir Path folder) {
        this.folder = folder;
    }

    private static void assertSlopes(double alongX, Scenario scenario) {
        Ground ground = Workshop.scenario(scenario).conditions().ground();
        assertEquals(0, ground.height(0, 0), 1e-4);
        assertEquals(3 * alongX, ground.height(3, 0), 1e-4);
        assertEquals(2 * 2.5 * alongX, ground.height(0, 2.5), 1e-4);
    }

    private Path image(int type, int side, int perPixel) throws IOException {
        BufferedImage image = new BufferedImage(side, side, type);
        for (int i = 0; i < side * side; i++) {
            int shade = perPixel * (i % side + 2 * (side - 1 - i / side));
            image.getRaster().setPixel(i % side, i / side, new int[] {shade, shade, shade});
        }
        Path file = folder.resolve("map.png");
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    @ParameterizedTest
    @CsvSource({
        BufferedImage.TYPE_BYTE_GRAY + ", 255",
        BufferedImage.TYPE_USHORT_GRAY + ", 65535",
        BufferedImage.TYPE_INT_RGB + ", 255"
    })
    void anImagesShadesAreHeights(int type, int white) throws IOException {
        Scenario scenario = Grounds.scenario(
                "road.mesh=" + image(type, 11, white / 51), "road.map.length=20", "road.map.height=5.1");

        assertSlopes(0.05, scenario);
        assertEquals(List.of(), Validation.of(scenario));
    }

    @Test
    void aSizeThatIsNotGivenIsNamed() throws IOException {
        Scenario scenario = Grounds.scenario("road.mesh=" + image(BufferedImage.TYPE_BYTE_GRAY, 11, 5));

        assertSlopes(0.5 * 5 / 255, scenario);
        assertEquals(
                List.of("road.map.length", "road.map.height"),
                Validation.of(scenario).stream().map(Problem::topic).toList());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRawFileHasEitherByteOrderAndStartsAtTheSmallestY(boolean mac) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(2 * 33 * 33).order(mac ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, 33 * 33).forEach(i -> bytes.putChar((char) (300 * (i % 33 + 2 * (i / 33)))));
        Path file = Files.write(folder.resolve("terrain.RAW"), bytes.array());

        assertSlopes(0.03, Grounds.scenario("road.mesh=" + file, "road.map.length=32", "road.map.height=6.5535"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2,2.5,3\n1,1.5,2\n0,0.5,1\n",
                "2,2.5,3,\n1,1.5,2,\n0,0.5,1,\n",
                "# made by hand\r\n2;2,5;3\r\n1;1,5;2\r\n\r\n0;0,5;1",
                "2\t2.5\t3\n1\t1.5\t2\n0\t0.5\t1\n",
                "  2  2.5 3\n 1 1.5 2\n 0 5e-1 1\n"
            })
    void aGridsNumbersAreMetres(String text) throws IOException {
        assertSlopes(
                0.1,
                Grounds.scenario(
                        "road.mesh=" + Files.writeString(folder.resolve("grid.csv"), text), "road.map.length=10"));
    }

    @Test
    void anEsriRasterGivesItsSizeAndItsHoles() throws IOException {
        Path file = Files.writeString(
                folder.resolve("dem.asc"),
                "NCOLS 3\nnrows 3\nxllcorner 378922\nyllcorner 4072345\ncellsize 5\nNODATA_value -1\n302 302.5 303 301\n301.5 302 -1 300.5 301\n");
        Scenario scenario = Grounds.scenario("road.mesh=" + file);

        assertSlopes(0.1, scenario);
        assertTrue(
                Double.isNaN(Workshop.scenario(scenario).conditions().ground().height(-4, -4)));
        assertTrue(Validation.of(scenario).get(0).message().contains("holes"));
    }

    /** A second of arc is 30.9 m from south to north, and half of that from west to east at 60° of latitude. */
    @Test
    void aCellSizeInDegreesBecomesMetres() throws IOException {
        Path file = Files.writeString(
                folder.resolve("dem.asc"),
                "ncols 2\nnrows 2\nxllcenter 10\nyllcenter 60\ncellsize 0.000277778\n1 2\n3 4\n");
        HeightMap map = HeightMapFile.read(file, Progress.NONE).map();

        assertWithin(0.1, 15.44, map.length());
        assertWithin(0.1, 30.89, map.width());
    }

    @Slow
    @Test
    void aLargeMapIsThinnedAndKeepsItsShape() throws IOException {
        HeightMapFile read = HeightMapFile.read(image(BufferedImage.TYPE_USHORT_GRAY, 1100, 10), Progress.NONE);
        HeightMap map = read.map();

        assertEquals(List.of(550, 1099.0), List.of(map.columns(), map.length()));
        assertEquals(10 * 1099 * (100 + 2 * 349) / 549.0, map.value(100, 200), 0.01);
        assertTrue(read.findings().get(0).message().contains("thinned"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.csv||the file is empty",
                "a.csv|1,2,3,4~1,2,3|line 2: it has 3 numbers",
                "a.csv|1,2~1,x|line 2: 'x' is not a number",
                "a.csv|#REF!,2~1,2~3,4|line 1: '#REF!' is not a number",
                "a.csv|1,2,3|at least two rows",
                "a.txt|nan nan~nan nan|none of its points",
                "a.asc|ncols 2~nrows 2~cellsize 1~1 2 3|promises 2 rows of 2",
                "a.asc|ncols 90000~nrows 2~cellsize 1~1 2 3|the limit is 4,097",
                "a.asc|ncols 2~nrows 2~1 2 3 4|cellsize",
                "a.raw|12345|not a square",
                "a.png|no picture|not a PNG, BMP or JPEG image",
                "a.tif|anything|must end in"
            })
    void aFaultNamesTheFileAndTheCause(String name, @Nullable String text, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text == null ? "" : text.replace('~', '\n'));

        assertRefused(() -> GroundFiles.read(file, Progress.NONE), name, cause);
    }
}
