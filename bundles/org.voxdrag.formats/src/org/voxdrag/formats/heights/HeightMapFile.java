package org.voxdrag.formats.heights;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import org.voxdrag.base.Finding;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Progress;
import org.voxdrag.base.io.Limit;
import org.voxdrag.base.io.TextFile;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.geometry.HeightMap;

/**
 * A height map as it was read from an image, a RAW file or a grid of numbers.
 *
 * @param findings what was assumed or left out
 */
public record HeightMapFile(HeightMap map, List<Finding> findings) {
    public static final List<String> EXTENSIONS =
            List.of("png", "bmp", "jpg", "jpeg", "raw", "r16", "asc", "csv", "tsv", "txt");

    /** A map of more points than this is thinned. */
    private static final int MOST_POINTS = 1025 * 1025;

    public static boolean isOne(Path file) {
        return EXTENSIONS.contains(extension(file));
    }

    private static String extension(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.substring(name.lastIndexOf('.') + 1);
    }

    public static HeightMapFile read(Path file, Progress progress) {
        String task = "Reading " + file.getFileName();
        DoubleConsumer done = fraction -> progress.report(task, fraction);
        List<Finding> findings = new ArrayList<>();
        try {
            if (Files.isRegularFile(file) && Files.size(file) == 0) {
                throw new InputException("the file is empty");
            }
            HeightMap map = switch (extension(file)) {
                case "png", "bmp", "jpg", "jpeg" -> GreyImage.read(file, findings, done);
                case "raw", "r16" -> RawHeights.read(file, findings);
                default -> NumberGrid.read(TextFile.read(file, Limit.LARGE_TEXT), findings, done);
            };
            return new HeightMapFile(checked(map, findings), List.copyOf(findings));
        } catch (IOException e) {
            throw InputException.of(file, "read", e);
        } catch (InputException e) {
            throw e.in(file.toString());
        }
    }

    private static HeightMap checked(HeightMap map, List<Finding> findings) {
        long points = (long) map.columns() * map.rows();
        long holes = points - map.range().getCount();
        if (holes == points) {
            throw new InputException("none of its points has a height");
        }
        if (holes > 0) {
            findings.add(finding(
                    Finding.Kind.LEFT_OUT,
                    "the ground has holes where points have no height: " + Numbers.count(holes) + " of "
                            + Numbers.count(points)));
        }
        if (points <= MOST_POINTS) {
            return map;
        }
        HeightMap thinned = map.thinned((int) Math.ceil(Math.sqrt((double) points / MOST_POINTS)));
        findings.add(finding(
                Finding.Kind.LEFT_OUT,
                "its " + map.columns() + " by " + map.rows() + " points were thinned to " + thinned.columns() + " by "
                        + thinned.rows() + "; cut out a part of the map to keep its detail"));
        return thinned;
    }

    /** Refuses a size before the points are read. */
    static void requireSize(long columns, long rows) {
        Limit.MAP_SIDE.requireClaim(Math.max(columns, rows));
        if (Math.min(columns, rows) < 2) {
            throw new InputException("a height map needs at least two rows and two columns of numbers");
        }
    }

    /** A map whose file does not give its size. */
    static HeightMap unsized(int columns, float[] values, int white) {
        int rows = values.length / columns;
        return new HeightMap(columns, values, columns - 1, rows - 1, false, white);
    }

    static Finding finding(Finding.Kind kind, String message) {
        return new Finding(kind, "road.mesh", message);
    }
}
